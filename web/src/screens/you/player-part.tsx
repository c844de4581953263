import { useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { playerName } from '../../data/player/account';
import { NameDialog } from '../../game/player/name-dialog';
import { words } from '../../messages/study';
import { Button } from '../../ui/button';

function WhoIAm() {
  const name = useObserved(playerName);
  const [isNaming, setNaming] = useState(false);
  const close = () => setNaming(false);
  return (
    <section class="column tile">
      <h2>{name || words.family.guest}</h2>
      <Button
        label={name ? words.family.rename : words.family.choose}
        onClick={() => setNaming(true)}
      />
      {isNaming && <NameDialog onNamed={close} onClose={close} />}
    </section>
  );
}

export function PlayerPart() {
  return (
    <div class="player-part">
      <WhoIAm />
      {/* SyncPanel */}

      {/* DevicesPanel */}
    </div>
  );
}
