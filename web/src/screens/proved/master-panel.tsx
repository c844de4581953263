// The top of the proved master's own page: why it cannot lose, its score, and a game against it.

import { cannotLose, type MasterOffer } from '../../data/online/proved-master';
import { makeGame } from '../../data/online/seating';
import { to } from '../../data/routes';
import { ProvedFace } from '../../game/faces/face';
import { Outcomes } from '../../game/player/outcomes';
import { SeatForm } from '../../game/remote/name-form';
import { termsOf } from '../../game/remote/terms';
import { ChoicesLine, useChoices } from '../../game/widgets/choices-line';
import { words } from '../../messages/study';
import { type Api, QUIET_TURNS_FOR_DRAW } from '../../terms';
import { useMasterOffer } from './use-offer';

type OwnScore = Api['PlayerPage']['you'];

function Challenge({ offer: { id, rules }, own }: { offer: MasterOffer; own: OwnScore }) {
  const choices = useChoices({ offers: ['side'] });
  const terms = { rules, clock: null };
  const text = words.proved;
  async function start(guestName?: string) {
    const answer = await makeGame({ ...terms, side: choices.chosen.side, opponent: id }, guestName);
    if (answer.kind === 'done') location.assign(to('online', answer.value.id));
    return answer;
  }
  return (
    <section class="tile column player-meeting">
      <h2>{termsOf(terms)}</h2>
      <ChoicesLine {...choices} />
      <SeatForm submit={words.online.play} onSubmit={start} />
      <p class="aside">{text.terms(QUIET_TURNS_FOR_DRAW)}</p>
      {own && own.drawn > 0 && <p class="strong">{text.yourDraws(own.drawn)}</p>}
    </section>
  );
}

export function MasterPanel({ own }: { own: OwnScore }) {
  const offer = useMasterOffer();
  const text = words.proved;
  if (!offer) return offer === null ? <p class="lead">{text.absent}</p> : null;
  return (
    <div class="player-parts">
      <section class="tile column player-meeting">
        <div class="row proved-claim">
          <span class="portrait">
            <ProvedFace />
          </span>
          <p>{cannotLose(offer) ? text.why : text.hasLost}</p>
        </div>
        <h2>{text.itsScore}</h2>
        <Outcomes score={offer} />
      </section>
      <Challenge offer={offer} own={own} />
    </div>
  );
}
