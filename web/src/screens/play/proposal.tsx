// Play, when an address proposes a game. That game takes the streak's place at the top.

import { usualStart } from '../../core/lines';
import type { Opponent } from '../../data/documents/games';
import { useLadder } from '../../data/documents/results';
import { LineThumbnail } from '../../game/board/thumbnail';
import { Face } from '../../game/faces/face';
import { startGame } from '../../game/play/start-game';
import { useChoices } from '../../game/widgets/choices-line';
import { levelName } from '../../game/widgets/level-name';
import { messages, words } from '../../messages/study';
import { LEVELS, type RulesName, type View } from '../../terms';
import { Button } from '../../ui/button';
import { Feature } from './feature';
import { aboutLevel } from './ladder';
import { ALL_CHOICES, Opponents } from './opponents';

interface Props {
  level?: number | undefined;
  rules?: RulesName | undefined;
  /** The position to start from, which settles the rules. */
  from?: View;
}

export function Proposal({ from, ...wanted }: Props) {
  const choices = useChoices(
    from
      ? { offers: ['side', 'clock', 'names'], given: { rules: from.line.rules, side: from.side } }
      : { offers: ALL_CHOICES, given: wanted.rules && { rules: wanted.rules } },
  );
  const { rules } = choices.chosen;
  const { next = LEVELS } = useLadder();
  const level = wanted.level ?? next;
  // Back then leads to whatever made the proposal.
  const start = (opponent: Opponent) =>
    location.replace(startGame(opponent, choices.chosen, from?.line.start));
  return (
    <main class="page column play-place">
      <div class="column foremost">
        <div class="actions spread">
          <h1 tabIndex={-1}>{from ? words.match.fromHere : words.rules[rules]}</h1>
          {from && <Button label={messages.cancel} look="quiet" onClick={() => history.back()} />}
        </div>
        <section class="tile feature-card">
          <div class="feature proposed">
            <Feature
              board={<LineThumbnail line={from?.line ?? usualStart(rules)} />}
              face={<Face level={level} mood="pleased" />}
            >
              <h2>{levelName(level)}</h2>
              <p>
                {from
                  ? `${words.rules[rules]} · ${words.prompt.step(from.side)}`
                  : aboutLevel(level, rules)}
              </p>
              <Button label={words.setup.start} onClick={() => start({ kind: 'level', level })} />
            </Feature>
          </div>
        </section>
      </div>
      <Opponents choices={choices} isUsualStart={!from} onPick={start} />
    </main>
  );
}
