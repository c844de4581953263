import { useObserved } from '../../base/observable';
import { usualStart } from '../../core/lines';
import { known } from '../../data/documents/known';
import { EXPLORED_RULES, type ExploredRules, linkToExplorer } from '../../data/explorer-file';
import { to } from '../../data/routes';
import { LineThumbnail } from '../../game/board/thumbnail';
import { messages, words } from '../../messages/study';
import { SIDES, type Side } from '../../terms';
import { DECK_SIZES, knownIn } from '../explorer/cards';

function Drill({ rules, side }: { rules: ExploredRules; side: Side }) {
  const size = DECK_SIZES[rules][side];
  const count = Math.min(knownIn(useObserved(known), rules, side), size);
  const text = words.drill;
  return (
    <a class="row drill" href={to('explore', 'drill', rules, side)}>
      <i class={`drill-stone ${side}`} style={{ '--known': `${(100 * count) / size}%` }} />
      <span>
        <span class="unseen">{words.rules[rules]}:</span> {text.offer(side)}{' '}
        <span class="aside">{text.known(count, size)}</span>
      </span>
    </a>
  );
}

/** Each start leads to its explorer, and has a drill for either side. */
export function Openings() {
  return (
    <section>
      <h2>{messages.screens.explore}</h2>
      <p class="aside">{words.explorer.note}</p>
      <ul class="starts">
        {EXPLORED_RULES.map((rules) => (
          <li key={rules} class="tile">
            <a class="start" href={linkToExplorer(usualStart(rules))}>
              <LineThumbnail line={usualStart(rules)} />
              <b>{words.rules[rules]}</b>
            </a>
            {SIDES.map((side) => (
              <Drill key={side} rules={rules} side={side} />
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}
