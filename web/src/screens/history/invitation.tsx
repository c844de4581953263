import { useLadder } from '../../data/documents/results';
import { to } from '../../data/routes';
import { Face } from '../../game/faces/face';
import { levelName } from '../../game/widgets/level-name';
import { words } from '../../messages/study';
import { LEVELS } from '../../terms';
import { Places } from '../../ui/places';

/** With no results to show, the next animal on the ladder offers a game. */
export function Invitation({ note }: { note: string }) {
  const { next: level = LEVELS } = useLadder();
  const place = {
    href: to('play', 'new', level),
    picture: <Face level={level} mood="pleased" />,
    name: words.you.play(levelName(level)),
    note,
    alive: true,
  };
  return (
    <div class="first-game">
      <Places places={[place]} />
    </div>
  );
}
