// What differs in a class's tournament, which only the keys of that class open.
import { useEffect, useState } from 'preact/hooks';
import { joinClub } from '../../data/online/seating';
import { fetchClass, type Pupil, shownName } from '../../data/school/class-api';
import type { ClubState } from '../../data/server/online-api';
import { faultText, useRequest } from '../../game/remote/use-request';
import { words } from '../../messages/study';
import { Button } from '../../ui/button';
import { FaultLine } from '../../ui/fault-line';
import type { ClubProps } from './member';

/** A class's tournament is no club's evening. */
export const wordsFor = (club?: ClubState) =>
  club?.class ? { ...words.club, ...words.club.inClass } : words.club;

/** For a pupil who has come late. */
export function JoinAsPupil({ club }: { club: ClubState }) {
  const { send, fault } = useRequest(words.online.faults);
  const join = () =>
    void send(
      () => joinClub(club),
      () => {},
    );
  return (
    <div class="actions start">
      <Button label={words.club.join} look="primary" onClick={join} />
      <FaultLine text={fault} />
    </div>
  );
}

/** Lets the teacher add any pupil who is not playing. */
export function OtherPupils({ club, act, classId }: ClubProps & { classId: string }) {
  const [pupils, setPupils] = useState<Pupil[]>([]);
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    void fetchClass(classId).then((answer) =>
      answer.kind === 'done' ? setPupils(answer.value.pupils ?? []) : setFault(faultText(answer)),
    );
  }, [classId]);
  const others = pupils.filter(({ id }) => !club.members.some(({ player }) => player?.id === id));
  return (
    <>
      <ul class="members">
        {others.map((pupil) => (
          <li key={pupil.id}>
            <bdi>{shownName(pupil)}</bdi>
            <Button
              label={words.club.add}
              onClick={() => void act({ action: 'add', pupil: pupil.id })}
            />
          </li>
        ))}
      </ul>
      <FaultLine text={fault} />
    </>
  );
}
