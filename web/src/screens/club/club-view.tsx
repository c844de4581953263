import { useState } from 'preact/hooks';
import type { ClubSeat } from '../../data/documents/seats';
import { isPupil, ownKeyIfAny } from '../../data/player/account';
import { to } from '../../data/routes';
import { type Fault, faultOf } from '../../data/server/faults';
import type { Feed } from '../../data/server/feed';
import { addressIn, type ClubState, fetchFile } from '../../data/server/online-api';
import { PrintClub } from '../../game/print/club-sheets';
import { MoveSeat } from '../../game/remote/arrival';
import { termsOf } from '../../game/remote/terms';
import { words } from '../../messages/study';
import { Button, ButtonLink } from '../../ui/button';
import { download } from '../../ui/download';
import { SharedLink } from '../../ui/shared-link';
import { Boards } from './boards';
import { JoinAsPupil, wordsFor } from './class-parts';
import { JoinClub, OwnBoard } from './member';
import { Members, NextRound } from './organiser';
import { Standings } from './standings';

interface Props {
  feed: Feed<ClubState>;
  club: ClubState;
  place: ClubSeat | undefined;
}

function progressOf(club: ClubState): string {
  const { finished, rounds, plannedRounds, system } = club;
  const text = wordsFor(club);
  if (finished) return text.finished;
  if (rounds.length === 0) return text.gathering;
  return `${text.roundOf(rounds.length, Math.max(rounds.length, plannedRounds))} · ${text.systems[system]}`;
}

export function ClubView({ feed, club, place }: Props) {
  const [fault, setFault] = useState<Fault>();
  const [dialog, setDialog] = useState<'device' | 'members'>();
  const act = async (body: object) => setFault(faultOf(await feed.post('actions', body)));
  const close = () => setDialog(undefined);
  const text = words.club;
  const begun = club.rounds.length > 0;
  const enter = place?.organises ? act : undefined;
  async function save(part: string, name: string) {
    const file = await fetchFile(`clubs/${club.id}/${part}`, ownKeyIfAny());
    setFault(file ? undefined : 'unreachable');
    if (file) download(name, file);
  }
  const saving = (part: string, name: string, label: string) =>
    club.class ? (
      <Button label={label} onClick={() => void save(part, name)} />
    ) : (
      <a class="button" href={addressIn(`clubs/${club.id}/${part}`)} download>
        {label}
      </a>
    );
  return (
    <main class={`page column club ${begun ? 'begun' : ''}`}>
      <div class="club-head">
        <h1 tabIndex={-1} dir="auto">
          {club.name}
        </h1>
        <p class="lead">
          {progressOf(club)} · {termsOf(club)}
        </p>
        <p role="status" class="fault">
          {feed.value.trouble ? words.online.lost : fault && words.online.faults[fault]}
        </p>
        {!place && !club.finished && !club.class && <JoinClub club={club} />}
        {!place && !club.finished && club.class && isPupil() && <JoinAsPupil club={club} />}
        {place && <OwnBoard club={club} place={place} act={act} />}
        {place?.organises && <NextRound club={club} act={act} />}
      </div>
      {begun && (
        <section class="club-boards">
          <h2>{text.round(club.rounds.length)}</h2>
          <Boards club={club} round={club.rounds.length} enter={enter} />
          {club.rounds
            .slice(0, -1)
            .map((_, index) => (
              <details key={index}>
                <summary>{text.round(index + 1)}</summary>
                <Boards club={club} round={index + 1} enter={enter} />
              </details>
            ))
            .reverse()}
        </section>
      )}
      <section class="club-standings">
        <Standings club={club} own={place?.member} />
        <div class="menu">
          {begun && saving('record', 'fanorona-tournament.fgn', text.record)}
          {begun && saving('standings', 'fanorona-standings.csv', text.csv)}
          {place?.organises && <Button label={text.members} onClick={() => setDialog('members')} />}
          {begun && <PrintClub club={club} />}
          {club.class && (
            <ButtonLink label={words.pupil.back} href={to('you', 'class', club.class)} />
          )}
          {place?.token && (
            <Button label={words.online.otherDevice} onClick={() => setDialog('device')} />
          )}
        </div>
      </section>
      {!club.finished && !club.class && (
        <section class="club-link">
          <h2>{text.scan}</h2>
          <SharedLink hash={to('club', club.id)} message={club.name} />
        </section>
      )}
      {place && dialog === 'device' && (
        <MoveSeat hash={to('club', club.id, place.token)} onClose={close} />
      )}
      {place && dialog === 'members' && (
        <Members club={club} place={place} feed={feed} act={act} onClose={close} />
      )}
    </main>
  );
}
