// A player's part in a club.
import { useState } from 'preact/hooks';
import { messages } from '../messages';
import { words } from '../messages/study';
import { ask } from '../online/api';
import { NameForm } from '../online/name-form';
import { keepPlace, tokenToJoin } from '../online/seating';
import type { ClubSeat } from '../storage/seats';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { type ClubState, nameIn, pairingOf } from './club-state';

export type Act = (body: object) => Promise<void>;

/** An organiser who joins keeps one token for both parts. */
export function JoinClub({ club, place }: { club: ClubState; place?: ClubSeat }) {
  async function join(name: string) {
    const { id } = club;
    const token = place?.token ?? tokenToJoin(id);
    const answer = await ask<{ member: number }>(`clubs/${id}/join`, undefined, { name, token });
    if (answer.kind === 'done')
      keepPlace({
        id,
        token,
        name: club.name,
        organises: place?.organises ?? false,
        member: answer.value.member,
        seenAt: Date.now(),
      });
    return answer;
  }
  return <NameForm submit={place ? words.club.playToo : words.club.join} onSubmit={join} />;
}

/** Someone who leaves resigns an online game that is still on, so that is asked first. */
export function Presence({
  club,
  member,
  act,
  leave,
  comeBack,
}: {
  club: ClubState;
  member: number;
  act: Act;
  leave: string;
  comeBack: string;
}) {
  const [asking, setAsking] = useState(false);
  const { game, result } = pairingOf(club, member) ?? {};
  const set = (action: 'leave' | 'return') => {
    setAsking(false);
    void act({ action, member });
  };
  if (!club.members[member]?.present)
    return <Button label={comeBack} onClick={() => set('return')} />;
  return (
    <>
      <Button
        label={leave}
        look="quiet"
        onClick={() => (game && result === '*' ? setAsking(true) : set('leave'))}
      />
      {asking && (
        <Dialog title={words.club.resigns(nameIn(club, member))} onClose={() => setAsking(false)}>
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
    const isWhite = pairing.white === member;
    const board = (club.rounds.at(-1)?.indexOf(pairing) ?? 0) + 1;
    return text.ownBoard(
      board,
      isWhite ? 'white' : 'black',
      nameIn(club, isWhite ? pairing.black : pairing.white),
    );
  }
  if (!club.members[member]?.present) return text.hasLeft;
  return pairing?.black === null ? text.ownBye : text.nextRound(nameIn(club, member));
}

export function OwnBoard({
  club,
  place: { member, token },
  act,
}: {
  club: ClubState;
  place: ClubSeat;
  act: Act;
}) {
  if (member === null || club.finished) return null;
  const { game, result } = pairingOf(club, member) ?? {};
  return (
    <div class="own-board">
      <p role="status">{standingOf(club, member)}</p>
      {game && result === '*' && (
        <a class="button primary" href={`#/online/${game}/${token}`}>
          {words.club.toGame}
        </a>
      )}
      <Presence
        club={club}
        member={member}
        act={act}
        leave={words.club.leave}
        comeBack={words.club.comeBack}
      />
    </div>
  );
}
