// A player's say over their own run: its name, its place in the shared list, and keeping it.

import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { useObserved } from '../../base/observable';
import {
  deviceHall,
  noteSharing,
  type SavedRun,
  savedRuns,
} from '../../data/documents/device-hall';
import { nameFault, tidyName } from '../../data/names';
import { sending, sendWaitingRuns } from '../../data/online/hall-outbox';
import { ownKeyIfAny } from '../../data/player/account';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { type Answer, askServer } from '../../data/server/ask-server';
import { faultOf } from '../../data/server/faults';
import { HAS_SERVER, isMissing } from '../../data/server/online-api';
import { messages, words } from '../../messages/study';
import { MAX_NAME_BYTES } from '../../terms';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Page } from '../../ui/page';
import { useSharingWords } from './sharing';

/** It is done too if the server has no such entry any more. */
async function tellServer<Value>(action: string, body: object): Promise<Answer<Value | undefined>> {
  const answer = await askServer<Value>(`api/runs/${action}`, v.object({}), {
    body,
    token: ownKeyIfAny(),
  });
  return isMissing(answer) ? { kind: 'done', value: undefined } : answer;
}

function wordsFor(answer: Answer<unknown>): string | undefined {
  const fault = faultOf(answer);
  return fault === 'conflict' ? words.ownRun.namedByHost : fault && words.online.faults[fault];
}

/** Each of these gives the reason why it could not be done. */
async function rename({ seed, shared, refusal }: SavedRun, name: string) {
  const wrong = nameFault(name);
  if (wrong) return messages.save.faults[wrong];
  const answer =
    shared && (await tellServer<{ name: string; held: boolean }>('rename', { seed, name }));
  if (answer && answer.kind !== 'done') return wordsFor(answer);
  noteSharing(seed, {
    name,
    shared: shared && { ...shared, ...answer?.value },
    refusal: refusal?.code === 'invalid_name' ? undefined : refusal,
  });
  void sendWaitingRuns();
  return undefined;
}

async function withdraw({ seed }: SavedRun) {
  const answer = await tellServer('withdraw', { seed });
  if (answer.kind === 'done') noteSharing(seed, { removed: true });
  return wordsFor(answer);
}

async function remove({ seed }: SavedRun) {
  savedRuns.remove(seed);
  location.replace(to('hall', 'device'));
  return undefined;
}

const DEEDS = { withdraw, remove };

function RunView({ run }: { run: SavedRun }) {
  const [typed, setTyped] = useState(run.name);
  const [asking, setAsking] = useState<keyof typeof DEEDS>();
  const [told, setTold] = useState<{ text: string; isFault: boolean }>();
  const sharing = useSharingWords(run);
  // A save that is on its way would bring the old name back.
  const isBusy = useObserved(sending) === run.seed;
  const text = words.ownRun;
  async function carryOut(deed: Promise<string | undefined>, success = '') {
    setAsking(undefined);
    setTold(undefined);
    const fault = await deed;
    setTold({ text: fault ?? success, isFault: fault !== undefined });
  }
  function onSubmit(event: Event) {
    event.preventDefault();
    if (!isBusy) void carryOut(rename(run, tidyName(typed)), text.renamed);
  }
  return (
    <Page name="form-page" title={text.title(run.streak)} lead={sharing ?? messages.date(run.date)}>
      <form class="setup own-run" onSubmit={onSubmit}>
        {run.shared?.player && !run.removed ? (
          <p>
            {text.hasPlayersName} <a href={to('you', 'player')}>{words.seek.seePlayer}</a>
          </p>
        ) : (
          <>
            <label class="stacked">
              {words.online.yourName}
              <input
                value={typed}
                maxLength={MAX_NAME_BYTES}
                dir="auto"
                onInput={({ currentTarget }) => setTyped(currentTarget.value)}
              />
            </label>
            <button type="submit" class="button primary" disabled={isBusy}>
              {text.rename}
            </button>
          </>
        )}
        <p role="status" class={told?.isFault ? 'fault' : undefined}>
          {told?.text}
        </p>
        {run.shared && !run.removed && (
          <Button label={text.withdraw.button} onClick={() => setAsking('withdraw')} />
        )}
        <Button label={text.remove.button} onClick={() => setAsking('remove')} />
        <a href={to('hall', 'device')}>{words.hall.seeDevice}</a>
      </form>
      {asking && (
        <Dialog title={text[asking].button} onClose={() => setAsking(undefined)}>
          <p>
            {text[asking].warning}{' '}
            {asking === 'remove' && HAS_SERVER && !run.removed && text.remove.staysShared}
          </p>
          <div class="actions">
            <Button label={messages.cancel} onClick={() => setAsking(undefined)} />
            <Button
              label={text[asking].confirm}
              look="danger"
              onClick={() => void carryOut(DEEDS[asking](run))}
            />
          </div>
        </Dialog>
      )}
    </Page>
  );
}

export function RunScreen() {
  const [, named] = useRoute();
  const run = useObserved(deviceHall).find(({ date }) => String(Date.parse(date)) === named);
  if (run) return <RunView key={run.seed} run={run} />;
  return (
    <Page title={messages.screens.run} lead={words.viewer.missing}>
      <a href={to('hall', 'device')}>{words.hall.seeDevice}</a>
    </Page>
  );
}
