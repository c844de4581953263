// The wait for an opponent, at the head of the lobby.

import { useObserved } from '../../base/observable';
import { useLadder } from '../../data/documents/results';
import {
  acceptsBots,
  type Ended,
  startSearch,
  stopSearch,
  type Waiting,
} from '../../data/online/search';
import { areSameTerms, type Seekers } from '../../data/online/seek-api';
import { to } from '../../data/routes';
import { Face } from '../../game/faces/face';
import { startGame } from '../../game/play/start-game';
import { useChoices } from '../../game/widgets/choices-line';
import { levelName } from '../../game/widgets/level-name';
import { messages, words } from '../../messages/study';
import { ANYONE_AFTER_MS, LEVELS } from '../../terms';
import { Button, ButtonLink } from '../../ui/button';
import { Check } from '../../ui/fields';
import { StudyIcon } from '../../ui/study-icons';
import { useNow } from '../../ui/use-now';
import { endingOf, ratedTermsOf, timeOf } from './wording';

function newsOf({ here, trouble }: Waiting): string {
  const text = words.seek;
  if (trouble) return trouble === 'offline' ? words.online.lost : text[trouble];
  if (!here) return messages.hall.loading;
  if (here.playing > 0)
    return `${text.othersSeeking(here.seeking)} ${text.othersPlaying(here.playing)}`;
  return here.seeking > 0 ? text.othersSeeking(here.seeking) : text.nobody;
}

export function Wait({ wish, seekers }: { wish: Waiting; seekers: Seekers | undefined }) {
  useNow(1000);
  const text = words.seek;
  const { people, bots } = seekers?.waiting.find((one) => areSameTerms(one, wish.terms)) ?? {};
  const isChoosy = !!people && !wish.trouble && Date.now() - wish.since < ANYONE_AFTER_MS;
  return (
    <section class="column tile wait">
      <div class="row">
        <i class={wish.trouble ? 'seeking halted' : 'seeking'} />
        <div>
          <h2>{wish.trouble === 'barred' ? text.barredShort : text.looking}</h2>
          <p class="aside">{ratedTermsOf(wish.terms)}</p>
        </div>
        <b role="timer">{timeOf(wish)}</b>
      </div>
      <p role="status">{newsOf(wish)}</p>
      {isChoosy && <p class="aside">{text.nearFirst(ANYONE_AFTER_MS / 1000)}</p>}
      <div class="actions spread">
        <Check
          label={bots ? `${text.bots} (${text.waitingCount(bots)})` : text.bots}
          checked={useObserved(acceptsBots)}
          onChange={(accepts) => acceptsBots.set(accepts)}
        />
        <Button label={text.stopShort} onClick={stopSearch} />
      </div>
    </section>
  );
}

export function WaitEnded({ ended }: { ended: Ended }) {
  const text = words.seek;
  return (
    <section class="column tile wait">
      <h2>{text.stopped}</h2>
      <p role="alert">{endingOf(ended)}</p>
      <div class="actions spread">
        {ended.why === 'player' || ended.why === 'invalid_name' ? (
          <ButtonLink label={text.seePlayer} look="primary" href={to('you', 'player')} />
        ) : (
          <Button label={text.again} look="primary" onClick={() => startSearch(ended.terms)} />
        )}
        <Button label={words.close} onClick={stopSearch} />
      </div>
    </section>
  );
}

/** What there is to do while nobody comes. */
export function Meanwhile() {
  const { chosen } = useChoices({ offers: ['rules'] });
  const { next: level = LEVELS } = useLadder();
  const text = words.seek;
  return (
    <section class="column meanwhile">
      <h2>{text.meanwhile}</h2>
      <div class="ways tile">
        <button
          type="button"
          onClick={() => location.assign(startGame({ kind: 'level', level }, chosen))}
        >
          <Face level={level} mood="pleased" />
          {levelName(level)} <span class="aside">{text.computer}</span>
        </button>
        <a href={to('puzzles', 'rated')}>
          <StudyIcon name="hint" />
          {text.puzzle}
        </a>
        <a href={to('online', 'new')}>
          <StudyIcon name="send" />
          {words.online.invite}
        </a>
      </div>
      <p class="aside">{text.keepsPlace}</p>
    </section>
  );
}
