import { useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { isOpenToAll, owners, switchTo } from '../../data/player/household';
import { hasUnstoredWork } from '../../data/player/other-tabs';
import { OWNER } from '../../data/store/owners';
import { Avatar } from '../../game/player/avatar';
import { words } from '../../messages/study';
import { FaultLine } from '../../ui/fault-line';

/** Everyone who shares this browser. One tap on another makes it their turn with it. */
export function Switcher() {
  const all = useObserved(owners).filter((one) => one.id === OWNER || isOpenToAll(one));
  const [hasFailed, setFailed] = useState(false);
  if (all.length < 2) return null;
  const text = words.family;
  return (
    <div class="switcher">
      <ul class="row" aria-label={text.whoPlays}>
        {all.map(({ id, name }) => (
          <li key={id}>
            <button
              type="button"
              class="row"
              aria-current={id === OWNER || undefined}
              onClick={() => id !== OWNER && setFailed(hasUnstoredWork() || !switchTo(id))}
            >
              <Avatar owner={id} name={name} />
              <bdi>{name || text.guest}</bdi>
            </button>
          </li>
        ))}
      </ul>
      <FaultLine text={hasFailed && text.cannotSwitch} />
    </div>
  );
}
