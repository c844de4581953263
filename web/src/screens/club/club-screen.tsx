import { useEffect, useMemo, useRef } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { joinings, seats } from '../../data/documents/seats';
import {
  adoptPlace,
  bearerFor,
  changePlace,
  claimPlace,
  isOwn,
  isTonight,
  keepPlace,
  placeIn,
  takeNewSeat,
} from '../../data/online/seating';
import { account, isPupil } from '../../data/player/account';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { isOfClass } from '../../data/school/attendance';
import { Feed } from '../../data/server/feed';
import { ask, type ClubState, HAS_SERVER, isWord, pairingOf } from '../../data/server/online-api';
import { absenceText, Claim, Notice } from '../../game/remote/arrival';
import { NameForm } from '../../game/remote/name-form';
import { termsChosen } from '../../game/remote/terms';
import { ChoicesLine, useChoices } from '../../game/widgets/choices-line';
import { messages, words } from '../../messages/study';
import type { Api } from '../../terms';
import { Page } from '../../ui/page';
import { Places } from '../../ui/places';
import { wordsFor } from './class-parts';
import { ClubView } from './club-view';

function NewClub() {
  const choices = useChoices({ offers: ['rules', 'clock'] });
  const clubs = useObserved(seats).clubs.filter(isOwn);
  const text = words.club;
  async function create(name: string) {
    const answer = await ask<Api['Key']>('clubs', undefined, {
      name,
      ...termsChosen(choices.chosen),
    });
    if (answer.kind === 'done') {
      keepPlace({ ...answer.value, name, organises: true, member: null });
      location.replace(to('club', answer.value.id));
    }
    return answer;
  }
  return (
    <Page name="lobby form-page" title={messages.screens.club} lead={text.lead}>
      <ChoicesLine {...choices} />
      <NameForm label={text.name} submit={text.create} onSubmit={create} />
      {clubs.length > 0 && <h2>{text.own}</h2>}
      <Places places={clubs.map(({ id, name }) => ({ href: to('club', id), name }))} />
    </Page>
  );
}

function Evening({ id }: { id: string }) {
  useObserved(seats);
  const joining = useObserved(joinings).get(id);
  const place = placeIn(id);
  const player = useObserved(account)?.id;
  const bearer = bearerFor(place?.token);
  const takesPart = () => placeIn(id) !== undefined;
  const feed = useMemo(() => new Feed<ClubState>(`clubs/${id}`, bearer, takesPart), [bearer]);
  useEffect(() => feed.start(), [feed]);
  const { state, trouble } = useObserved(feed);
  const isMissing = trouble === 'missing';
  const wasHidden = useRef(false);
  useEffect(() => {
    if (isMissing) wasHidden.current = true;
    const member = state?.members.findIndex((one) => player && one.player?.id === player) ?? -1;
    if (state && member >= 0) adoptPlace(id, state.name, member);
    // The answer to a join may have been lost.
    if (!place && state && joining) void claimPlace(joining);
    else if (!place && state?.class && !isPupil()) void claimPlace({ id, token: '' });
    if (!place || !state || isMissing) return;
    changePlace(id, { name: state.name, seenAt: state.finished ? 0 : Date.now() });
    void takeNewSeat(place, state, wasHidden.current);
    wasHidden.current = pairingOf(state, place.member)?.game === null;
  }, [state?.revision, feed, isMissing, player, place?.player]);
  const { hidden } = place && isOfClass(place) ? words.club.inClass : wordsFor(state);
  const missing = state || (place && isTonight(place)) ? hidden : words.club.missing;
  if (!state || isMissing) return <Notice screen="club" text={absenceText(trouble, missing)} />;
  return <ClubView feed={feed} club={state} place={place} />;
}

/** `#/club` makes a club. After it come a club's id, and perhaps someone's token. */
export function ClubScreen() {
  const [, id, token] = useRoute();
  if (!HAS_SERVER) return <Notice screen="club" text={words.club.needsServer} />;
  if (!id) return <NewClub />;
  if (!isWord(id)) return <Notice screen="club" text={words.club.missing} />;
  if (token) return <Claim key={id + token} screen="club" id={id} token={token} />;
  return <Evening key={id} id={id} />;
}
