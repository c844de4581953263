import { addressOf, IS_AT_LOOPBACK, isAddressLocal, typedAddress } from '../../base/address';
import { useObserved } from '../../base/observable';
import { IS_CLASSROOM } from '../../data/server/classroom';
import {
  chooseNetworkAddress,
  type NetworkAddress,
  networkAddresses,
} from '../../data/server/network';
import { HAS_SERVER } from '../../data/server/online-api';
import { messages, words } from '../../messages/study';
import { Button } from '../../ui/button';
import { Page } from '../../ui/page';
import { QrCode } from '../../ui/shared-link';

function toggleFullScreen(): void {
  const toggled = document.fullscreenElement
    ? document.exitFullscreen()
    : document.querySelector('main')?.requestFullscreen();
  toggled?.catch(() => {});
}

function NetworkChoice({ all }: { all: NetworkAddress[] }) {
  const text = words.projector;
  return (
    <label class="stacked">
      {text.otherAddress}
      <select
        value={addressOf('')}
        onChange={({ currentTarget }) => chooseNetworkAddress(currentTarget.value)}
      >
        {all.map(({ address, kind }) => (
          <option key={address} value={address}>
            {text.kinds[kind]} · {typedAddress(address)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The site's address, to be read or scanned from the back of a room. */
export function ProjectorScreen() {
  const text = words.projector;
  const all = useObserved(networkAddresses);
  if (!HAS_SERVER || isAddressLocal()) {
    const why =
      !HAS_SERVER || all === null ? text.notListening : all ? text.noNetwork : text.looking;
    return (
      <Page title={messages.screens.projector}>
        <p role="status" class="lead">
          {why}
        </p>
      </Page>
    );
  }
  const address = addressOf('');
  const isVirtual = all?.some((one) => one.address === address && one.kind === 'virtual');
  const isNearby = IS_CLASSROOM || IS_AT_LOOPBACK;
  const shown = typedAddress();
  return (
    <main class="projector">
      <h1 tabIndex={-1}>{text.title}</h1>
      <QrCode text={address} />
      <ol>
        {isNearby && (
          <li>
            {text.joinWifi}
            <small>{text.mobileData}</small>
          </li>
        )}
        <li>
          {text.scan}
          <b translate={false} style={{ '--letters': shown.length }}>
            {shown}
          </b>
        </li>
        <li>{text.signIn}</li>
      </ol>
      <footer class="actions start">
        {isVirtual && <p class="fault">{text.outOfReach}</p>}
        {all && all.length > 1 && <NetworkChoice all={all} />}
        {document.fullscreenEnabled && (
          <Button label={text.fullScreen} onClick={toggleFullScreen} />
        )}
      </footer>
    </main>
  );
}
