// The organiser's part in a club.

import { useState } from 'preact/hooks';
import type { ClubSeat } from '../../data/documents/seats';
import type { Feed } from '../../data/server/feed';
import { type ClubState, isWooden } from '../../data/server/online-api';
import { NameForm } from '../../game/remote/name-form';
import { words } from '../../messages/study';
import { MAX_ROUNDS } from '../../terms';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Check } from '../../ui/fields';
import { OtherPupils, wordsFor } from './class-parts';
import { type ClubProps, JoinClub, Presence } from './member';
import { MemberName } from './member-name';

export function NextRound({ club, act }: ClubProps) {
  const { rounds, members, finished, plannedRounds } = club;
  const last = rounds.at(-1) ?? [];
  const [wooden, setWooden] = useState(last.length > 0 && last.every(isWooden));
  const text = wordsFor(club);
  const open = last.filter(({ result }) => result === '*').length;
  if (open > 0) return <p class="aside">{text.stillPlaying(open)}</p>;
  const hasPlayers = members.filter(({ present }) => present).length >= 2;
  const canPair = hasPlayers && rounds.length < MAX_ROUNDS;
  const isDue = !finished && rounds.length < plannedRounds;
  return (
    <div class="actions start next-round">
      {!hasPlayers && !finished && <p class="aside">{text.needsTwo}</p>}
      {canPair && (
        <Button
          label={text.start(rounds.length + 1)}
          look={isDue ? 'primary' : undefined}
          onClick={() => void act({ action: 'pair', wooden })}
        />
      )}
      {rounds.length > 0 && !finished && (
        <Button
          label={text.finish}
          look={isDue ? undefined : 'primary'}
          onClick={() => void act({ action: 'finish' })}
        />
      )}
      {canPair && <Check label={text.wooden} checked={wooden} onChange={setWooden} />}
    </div>
  );
}

interface MembersProps extends ClubProps {
  place: ClubSeat;
  feed: Feed<ClubState>;
  onClose: () => void;
}

export function Members({ club, place, feed, act, onClose }: MembersProps) {
  const text = words.club;
  return (
    <Dialog title={text.members} onClose={onClose}>
      <ul class="members">
        {club.members.map((_, member) => (
          <li key={member}>
            <span>
              <MemberName club={club} member={member} />
            </span>
            <Presence club={club} member={member} act={act} />
          </li>
        ))}
      </ul>
      {!club.finished && club.class && <OtherPupils club={club} act={act} classId={club.class} />}
      {!club.finished && !club.class && (
        <NameForm
          label={text.noDevice}
          submit={text.add}
          onSubmit={(name) => feed.post('actions', { action: 'add', name })}
        />
      )}
      {!club.finished && !club.class && place.member === null && (
        <JoinClub club={club} place={place} />
      )}
      <Button label={words.close} onClick={onClose} />
    </Dialog>
  );
}
