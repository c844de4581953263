// How the owner stands with another player: their score, a challenge, and blocking.

import { useState } from 'preact/hooks';
import { OUTCOMES } from '../../data/documents/results';
import { type PlayerPage, setBlocked } from '../../data/online/ratings-api';
import { makeGame } from '../../data/online/seating';
import { account, ownKeyIfAny } from '../../data/player/account';
import { to } from '../../data/routes';
import type { Answer } from '../../data/server/ask-server';
import { type Fault, faultOf } from '../../data/server/faults';
import { NameDialog } from '../../game/player/name-dialog';
import { Outcomes } from '../../game/player/outcomes';
import { canBeRated, termsChosen } from '../../game/remote/terms';
import { ChoicesLine, useChoices } from '../../game/widgets/choices-line';
import { words } from '../../messages/study';
import { Button } from '../../ui/button';
import { FaultLine } from '../../ui/fault-line';
import { Check } from '../../ui/fields';

function Score({ score }: { score: NonNullable<PlayerPage['you']> }) {
  if (OUTCOMES.every((outcome) => score[outcome] === 0))
    return <p class="aside">{words.ratings.neverMet}</p>;
  return (
    <>
      <h2>{words.ratings.yourScore}</h2>
      <Outcomes score={score} />
    </>
  );
}

export function HeadToHead({ player }: { player: PlayerPage }) {
  const choices = useChoices({ offers: ['rules', 'clock'] });
  const [wantsRated, setWantsRated] = useState(true);
  const [isBlocked, setIsBlocked] = useState(player.you?.blocked ?? false);
  const [asksName, setAsksName] = useState(false);
  const [sending, setSending] = useState(false);
  const [fault, setFault] = useState<Fault>();
  const terms = termsChosen(choices.chosen);
  const mayRate = !player.unrated && canBeRated(terms.rules);
  const text = words.ratings;

  async function send<Value>(ask: () => Promise<Answer<Value>>, onDone: (value: Value) => void) {
    if (sending) return;
    setSending(true);
    const answer = await ask();
    setSending(false);
    setFault(faultOf(answer));
    if (answer.kind === 'done') onDone(answer.value);
  }

  function challenge() {
    setAsksName(false);
    if (!ownKeyIfAny()) return setFault('unreachable');
    const wish = { ...terms, opponent: player.id, rated: mayRate && wantsRated };
    void send(
      () => makeGame(wish),
      ({ id }) => location.assign(to('online', id)),
    );
  }

  function challengeOnceNamed() {
    if (ownKeyIfAny()) challenge();
    else if (account.value?.lost === 'shutOut') setFault('shut_out');
    else setAsksName(true);
  }

  const toggleBlock = () =>
    send(
      () => setBlocked(player.id, !isBlocked),
      () => setIsBlocked(!isBlocked),
    );

  return (
    <section class="tile column player-meeting">
      {player.you && <Score score={player.you} />}
      {isBlocked ? (
        <p role="status">{text.blocked}</p>
      ) : (
        <>
          <ChoicesLine {...choices} />
          {mayRate && <Check label={text.rated} checked={wantsRated} onChange={setWantsRated} />}
        </>
      )}
      <FaultLine text={fault && words.online.faults[fault]} />
      <div class="actions" aria-busy={sending}>
        {!isBlocked && (
          <Button label={text.challenge} look="primary" onClick={challengeOnceNamed} />
        )}
        {player.you && (
          <Button label={isBlocked ? text.unblock : text.block} onClick={toggleBlock} />
        )}
      </div>
      {asksName && <NameDialog onNamed={challenge} onClose={() => setAsksName(false)} />}
    </section>
  );
}
