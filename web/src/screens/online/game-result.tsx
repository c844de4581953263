import { useObserved } from '../../base/observable';
import { otherSide, winFor } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { games } from '../../data/documents/games';
import { idOfOnlineGame, type Seat } from '../../data/documents/seats';
import { linkToReview } from '../../data/links';
import { isProvedMaster } from '../../data/online/proved-master';
import { to } from '../../data/routes';
import { remarkText } from '../../data/server/faults';
import type { GameState } from '../../data/server/online-api';
import { ResultCard } from '../../game/play/result-card';
import { resultTitle } from '../../game/play/result-title';
import { canBeRated } from '../../game/remote/terms';
import { scoreLine } from '../../game/widgets/score';
import { messages, words } from '../../messages/study';
import { TRAITS, type View } from '../../terms';
import { Button, ButtonLink } from '../../ui/button';
import { Held } from '../proved/held';
import { interruptedBy } from './interruption';
import { type GameProps, lineOf } from './online-game';
import { useSeek } from './play-now';
import { RatingChanges } from './rating-changes';

export const addressOfNext = ({ next }: GameState, seat?: Seat) =>
  to('online', next ?? '', seat?.token || undefined);

function reasonOf({ reason, result, ...names }: GameState, view: View): string {
  const loser = result === '1-0' ? 'black' : 'white';
  if (reason === 'left' || reason === 'forfeit') return words.online[reason](names[loser] ?? '');
  if (reason === 'declined') return words.seek.challengeOver;
  if (reason === 'aborted' || reason === 'expired') return words.online[reason];
  return words.reason(reason ?? 'none', loser, view);
}

function Rematch({ game, state, seat }: GameProps & { seat: Seat }) {
  const text = words.online;
  const other = otherSide(seat.side);
  const wish = state.offers.vela ? 'vela' : 'rematch';
  const remark = game.remark.value;
  const { vela } = studyWasm.matchAfter(lineOf(state), state.result, 0, 0, 0);
  const eater = vela && TRAITS[vela.rules].eater;
  const asker = state.offers[wish];
  const told = remark
    ? remarkText(remark, state[other] ?? '')
    : asker === other
      ? text.wants[wish](state[other] ?? '')
      : asker && text.waitingFor(state[other] ?? '');
  const button = (action: 'rematch' | 'vela', label: string) =>
    state.actions[seat.side].includes(action) && (
      <Button
        label={label}
        {...(action === wish && { look: 'primary' })}
        onClick={() => void game.act(action)}
      />
    );
  return (
    <>
      <p role="status">{told}</p>
      <div class="actions">
        {asker && (
          <Button
            label={asker === other ? text.decline : messages.cancel}
            onClick={() => void game.act('decline-rematch')}
          />
        )}
        {asker === other && button(wish, words.free.agree)}
        {!asker && button('rematch', text.rematch)}
        {!asker && button('vela', words.free.vela)}
      </div>
      {eater && state.actions[seat.side].includes('vela') && (!asker || wish === 'vela') && (
        <p class="aside">
          {words.free.velaNote(eater)} {state.rated && words.seek.notCounted}
        </p>
      )}
    </>
  );
}

/** It is rated whenever Play now would be, whatever this game was, since the others wait there. */
function NewOpponent({ game, state }: Omit<GameProps, 'seat'>) {
  const { seek, naming } = useSeek();
  function moveOn() {
    // A rematch that was agreed later would be a second game at once.
    if (state.offers.rematch || state.offers.vela) void game.act('decline-rematch');
    const rules = TRAITS[state.rules].plain;
    seek({ rules, clock: state.clock, rated: canBeRated(rules) });
  }
  return (
    <>
      <Button label={words.seek.newOpponent} onClick={moveOn} />
      {naming}
    </>
  );
}

export function GameResult({ game, state, seat, view }: GameProps & { view: View }) {
  const { result, club, next } = state;
  const id = idOfOnlineGame(state.id);
  const review = useObserved(games).has(id)
    ? to('review', 'game', id)
    : linkToReview(view.line, result, seat?.side);
  // The ratings name both players, and a first game's score would only name them again.
  const showsScore = !club && !(state.ratingChanges && state.score.white + state.score.black <= 1);
  const interrupted = interruptedBy(state.id);
  const text = words.online;
  return (
    <ResultCard
      title={result === '*' ? text.noResult : resultTitle(result, seat?.side)}
      won={seat && result === winFor(seat.side)}
      reason={reasonOf(state, view)}
      score={showsScore && scoreLine(state, state.score)}
      links={
        <>
          {view.line.turns.length > 0 && (
            <ButtonLink label={messages.screens.review} href={review} />
          )}
          {!club &&
            (seat && state.clock ? (
              <NewOpponent game={game} state={state} />
            ) : (
              <ButtonLink label={text.lobby} href={to('online')} />
            ))}
          {interrupted && (
            <a class="go-back" href={interrupted}>
              {words.seek.goBack}
            </a>
          )}
        </>
      }
    >
      {result === '1/2-1/2' && seat && isProvedMaster(state.players[otherSide(seat.side)]) && (
        <Held rules={state.rules} />
      )}
      <RatingChanges state={state} own={seat?.side} />
      {club && (
        <ButtonLink
          label={state.class ? words.pupil.toTournament : text.toClub}
          look="primary"
          href={to('club', club)}
        />
      )}
      {next && (
        <ButtonLink label={text.nextGame} look="primary" href={addressOfNext(state, seat)} />
      )}
      {seat && state.actions[seat.side].includes('rematch') && (
        <Rematch game={game} state={state} seat={seat} />
      )}
    </ResultCard>
  );
}
