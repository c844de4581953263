// A player's part in a club.

import { useState } from 'preact/hooks';
import { otherSide } from '../../core/lines';
import type { ClubSeat } from '../../data/documents/seats';
import { joinClub, memberToken } from '../../data/online/seating';
import { to } from '../../data/routes';
import { type ClubState, isWooden, nameIn, pairingOf } from '../../data/server/online-api';
import { SeatForm } from '../../game/remote/name-form';
import { messages, words } from '../../messages/study';
import { Button, ButtonLink } from '../../ui/button';
import { Dialog } from '../../ui/dialog';

export type Act = (body: object) => Promise<void>;

export interface ClubProps {
  club: ClubState;
  act: Act;
}

export const JoinClub = ({ club, place }: { club: ClubState; place?: ClubSeat }) => (
  <SeatForm
    submit={place ? words.club.playToo : words.club.join}
    onSubmit={(guestName) => joinClub(club, guestName)}
  />
);

/** Someone who leaves resigns an online game that is still on, so that is asked first. */
export function Presence({
  club,
  member,
  act,
  isOwn,
}: ClubProps & { member: number; isOwn?: true }) {
  const text = words.club;
  // To a pupil, Leave alone means leaving the device.
  const ownLeave = club.class ? words.pupil.withdraw : text.leave;
  const leave = isOwn ? ownLeave : text.remove;
  const [asking, setAsking] = useState(false);
  const pairing = pairingOf(club, member);
  const mayResign = pairing?.result === '*' && !isWooden(pairing);
  const warning = pairing?.game ? text.resigns : text.mayResign;
  const set = (action: 'leave' | 'return') => {
    setAsking(false);
    void act({ action, member });
  };
  if (!club.members[member]?.present)
    return <Button label={isOwn ? text.comeBack : text.bringBack} onClick={() => set('return')} />;
  return (
    <>
      <Button
        label={leave}
        look="quiet"
        onClick={() => (mayResign ? setAsking(true) : set('leave'))}
      />
      {asking && (
        <Dialog title={warning(nameIn(club, member))} onClose={() => setAsking(false)}>
          <div class="actions">
            <Button label={messages.cancel} onClick={() => setAsking(false)} />
            <Button label={leave} look="danger" onClick={() => set('leave')} />
          </div>
        </Dialog>
      )}
    </>
  );
}

function standingOf(club: ClubState, member: number): string {
  const text = words.club;
  const pairing = pairingOf(club, member);
  if (pairing?.result === '*') {
    const board = (club.rounds.at(-1)?.indexOf(pairing) ?? 0) + 1;
    const side = pairing.white === member ? 'white' : 'black';
    const where = text.ownBoard(board, side, nameIn(club, pairing[otherSide(side)]));
    const game = club.games.find(({ id }) => id === pairing.game);
    return game && game.played < 2 && game.toMove === side ? `${where} ${text.firstTurn}` : where;
  }
  if (!club.members[member]?.present) return text.hasLeft;
  return pairing?.black === null ? text.ownRest[club.system] : text.nextRound(nameIn(club, member));
}

export function OwnBoard({ club, place, act }: ClubProps & { place: ClubSeat }) {
  const { member } = place;
  if (member === null || club.finished) return null;
  const { game, result } = pairingOf(club, member) ?? {};
  return (
    <div class="actions start tile own-board">
      <p role="status">{standingOf(club, member)}</p>
      {game && result === '*' && (
        <ButtonLink
          label={words.club.toGame}
          look="primary"
          href={to('online', game, memberToken(place) || undefined)}
        />
      )}
      <Presence club={club} member={member} act={act} isOwn />
    </div>
  );
}
