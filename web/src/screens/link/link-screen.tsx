import { useLayoutEffect, useMemo } from 'preact/hooks';
import { HAS_ADDRESS } from '../../base/address';
import { useObserved } from '../../base/observable';
import { WasmError } from '../../core/calls';
import { games, playOf, storeGame } from '../../data/documents/games';
import {
  addresseeOf,
  addressOfGame,
  idOfLinkGame,
  linkGameOf,
  openLinkGame,
  readGameLink,
  standingOf,
} from '../../data/documents/link-games';
import { useRoute } from '../../data/route';
import { Notice } from '../../game/remote/arrival';
import { words } from '../../messages/study';
import { SIDES } from '../../terms';
import { Button, ButtonLink } from '../../ui/button';
import { LinkForm, NoLinks } from './link-form';
import { LinkView } from './link-view';

function Opened({ id, link }: { id: string; link: string }) {
  const gameId = idOfLinkGame(id);
  const stored = useObserved(games).get(gameId);
  const known = stored && linkGameOf({ ...stored, id: gameId });
  const come = useMemo(() => readGameLink(link), [link]);
  const read = useMemo(() => known && readGameLink(known.link), [known?.link]);
  const own = known && read && !(read instanceof WasmError) ? { game: known, read } : undefined;
  const accept = (side = known?.side) =>
    come instanceof WasmError || openLinkGame({ id, link, side: side ?? addresseeOf(come) });
  // The link may be the player's own or their friend's, and the side went with the game.
  const wasDeleted = !stored && games.documents.has(gameId);
  const standing =
    come instanceof WasmError
      ? 'other'
      : !own
        ? 'reply'
        : own.game.link === link
          ? 'old'
          : standingOf(come, own.read, own.game.side);
  // It is decided once for each address, as the player's own turn changes the game before the address.
  const decided = useMemo(() => standing, [link]);
  useLayoutEffect(() => {
    if (decided === 'reply' && !wasDeleted) accept();
    else if (decided === 'old' && own) location.replace(addressOfGame(own.game));
  }, [link]);

  if (come instanceof WasmError)
    return <Notice screen="link" text={words.open.badLink(words.cause(come.cause))} />;
  if (wasDeleted)
    return (
      <Notice screen="link" text={words.link.deleted}>
        {SIDES.map((side) => (
          <Button key={side} label={words.sides[side]} onClick={() => accept(side)} />
        ))}
      </Notice>
    );
  if (!own) return null;
  if (decided !== 'other' || own.game.link === link) return <LinkView {...own} />;
  return (
    <Notice screen="link" text={words.link.differs}>
      <ButtonLink label={words.link.keepOwn} look="primary" href={addressOfGame(own.game)} />
      <Button
        label={words.link.useLink}
        onClick={() => {
          // The turns that it replaces go on as a game of their own.
          storeGame(gameId, { forks: stored && [playOf(stored)] });
          accept();
        }}
      />
    </Notice>
  );
}

/** `#/link/ID/GAME`, where the id tells apart games that have begun alike. */
export function LinkScreen() {
  const [, id = '', ...parts] = useRoute();
  if (!HAS_ADDRESS) return <NoLinks />;
  if (!id || id === 'new') return <LinkForm />;
  return <Opened key={id} id={id} link={parts.join('/')} />;
}
