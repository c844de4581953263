import { useEffect, useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { type Identity, identity } from '../../data/player/identity';
import { followPublicName, shownAs } from '../../data/player/public-name';
import { HAS_SERVER } from '../../data/server/online-api';
import { OWNER } from '../../data/store/owners';
import { Avatar } from '../../game/player/avatar';
import { NameDialog } from '../../game/player/name-dialog';
import { words } from '../../messages/study';
import { Button } from '../../ui/button';
import { IconButton } from '../../ui/icon';

function standingOf({ name, account, unsent, refused }: Identity, number?: string) {
  const text = words.family;
  if (!name) return HAS_SERVER ? text.guestOnSite : text.guestHere;
  if (unsent !== undefined) return text.unsent;
  if (refused !== undefined) return text.refused(refused);
  if (!account) return text.onlyHere;
  // The panel of devices says what has happened, and what can be done.
  if (account.lost) return undefined;
  return number ? text.withheld(number) : text.onSite;
}

export function WhoIAm() {
  const who = useObserved(identity);
  const { name, account, unsent, refused } = who;
  const [isNaming, setNaming] = useState(false);
  useEffect(() => void followPublicName(), [name, unsent, account?.id]);
  const close = () => setNaming(false);
  const text = words.family;
  const mayJoinSite = HAS_SERVER && !account && unsent === undefined && refused === undefined;
  const isNameWanted = !name || mayJoinSite;
  const ask = () => setNaming(true);
  return (
    <section class="column tile who-i-am">
      <div class="row">
        <Avatar owner={OWNER} name={name} />
        <h2 dir="auto">{name || text.guest}</h2>
        {!account?.lost && !isNameWanted && (
          <IconButton icon="edit" label={text.rename} onClick={ask} />
        )}
      </div>
      <p role="status" class={refused === undefined ? 'aside' : 'fault'}>
        {standingOf(who, useObserved(shownAs))}
      </p>
      {!account?.lost && isNameWanted && (
        <Button label={name ? text.joinSite : text.choose} look="primary" onClick={ask} />
      )}
      {isNaming && <NameDialog onNamed={close} onClose={close} />}
    </section>
  );
}
