import { words } from '../../messages/study';
import { InkBoard, startingStones } from './ink-board';
import { Sheet } from './printing';

export const PRINTED_BOARDS = ['traditional', 'dimy', 'telo'] as const;

export type PrintedBoard = (typeof PRINTED_BOARDS)[number];

/** A board to play on with pebbles. The long one lies along the page. */
export function BoardSheet({ rules }: { rules: PrintedBoard }) {
  const text = words.paper.board;
  const stones = startingStones(rules);
  return (
    <Sheet class={rules === 'traditional' ? 'board-sheet lengthwise' : 'board-sheet'}>
      <div>
        <h1>{text.names[rules]}</h1>
        <InkBoard rules={rules} stones={stones} use="play" />
        <p>{rules === 'telo' ? words.paper.rules.telo : text.setOut(stones.white.length)}</p>
      </div>
    </Sheet>
  );
}
