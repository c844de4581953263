import { useEffect, useMemo, useRef } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { joinings, type Seat, seats } from '../../data/documents/seats';
import { search, stopSearch } from '../../data/online/search';
import { claimSeat, seatIn } from '../../data/online/seating';
import { useRoute } from '../../data/route';
import { type GameState, HAS_SERVER, isWord } from '../../data/server/online-api';
import { absenceText, Claim, Notice } from '../../game/remote/arrival';
import { words } from '../../messages/study';
import { LinkForm } from '../link/link-form';
import { Challenge } from './challenge';
import { addressOfNext } from './game-result';
import { GameView } from './game-view';
import { Invitation, InviteForm, JoinForm } from './invitation';
import { Lobby } from './lobby';
import { OnlineGame } from './online-game';
import { OpponentFound } from './opponent-found';

/** Why a game that nobody joined is over. */
function absenceOf({ invited, reason }: GameState, seat?: Seat): string {
  if (!invited) return words.online.withdrawn;
  return seat && reason === 'declined'
    ? words.online.declined(invited.name)
    : words.seek.challengeOver;
}

function GameScreen({ id }: { id: string }) {
  useObserved(seats);
  const joining = useObserved(joinings).get(id);
  const seat = seatIn(id);
  const game = useMemo(() => new OnlineGame(id, seat), [seat?.token]);
  useEffect(() => game.start(), [game]);
  const news = useObserved(game.feed);
  const { state } = news;

  // The answer to a join may have been lost.
  const mayHaveJoined =
    !seat && joining !== undefined && state !== undefined && state.stage !== 'waiting';
  useEffect(() => void (mayHaveJoined && claimSeat(joining)), [mayHaveJoined, news.at]);

  const hadNext = useRef<boolean>(undefined);
  useEffect(() => {
    if (state?.next && hadNext.current === false) location.replace(addressOfNext(state, seat));
    hadNext.current = state && state.next !== null;
  }, [state]);

  // Someone who sits down at a timed game, such as a friend's, has no time for a second.
  const isAtTimedGame = seat && state?.stage === 'playing' && state.clock !== null;
  useEffect(() => {
    if (isAtTimedGame && search.value?.stage === 'waiting') stopSearch();
  }, [isAtTimedGame]);

  const sought = useObserved(search);
  if (sought?.stage === 'found' && sought.game === id && (state || !news.trouble))
    return <OpponentFound found={sought} state={state} />;

  const missing = state || (seat && !seat.done) ? words.online.hidden : words.online.missing;
  if (!state || news.trouble === 'missing')
    return <Notice screen="online" text={absenceText(news.trouble, missing)} />;
  if (state.stage === 'waiting' && state.invited)
    return <Challenge game={game} state={state} seat={seat} />;
  if (state.stage === 'waiting')
    return seat ? <Invitation game={game} state={state} seat={seat} /> : <JoinForm state={state} />;
  if (state.white === null || state.black === null)
    return <Notice screen="online" text={absenceOf(state, seat)} />;
  return <GameView game={game} state={state} seat={seat} />;
}

/** `#/online` is the lobby. After it come `new`, or a game's id and perhaps a seat's token. */
export function OnlineScreen() {
  const [, id, token] = useRoute();
  if (!HAS_SERVER && (!id || id === 'new')) return <LinkForm />;
  if (!id) return <Lobby />;
  if (id === 'new') return <InviteForm open={token === 'open'} />;
  if (!HAS_SERVER) return <Notice screen="online" text={words.online.needsServer} />;
  if (!isWord(id)) return <Notice screen="online" text={words.online.missing} />;
  if (token) return <Claim key={id + token} screen="online" id={id} token={token} />;
  return <GameScreen key={id} id={id} />;
}
