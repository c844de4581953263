import { useEffect, useRef, useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import type { Answer } from '../../data/server/ask-server';
import { asHostSecret, keptHostSecret } from '../../data/server/host-secret';
import { LanguageChoice } from '../../game/widgets/language-choice';
import { language } from '../../messages';
import { askAsHost, hostWords, type Order, type Overview } from './api';
import { Approvals, NamesInUse } from './names';
import { RefusedWords, Season } from './settings';
import { TextForm } from './text-form';

const REFRESH_MS = 10_000;

type Fault = keyof ReturnType<typeof hostWords>['faults'];

function faultOf(answer: Answer<Overview>, order?: Order): Fault | undefined {
  if (answer.kind === 'done') return undefined;
  const code = String(answer.kind === 'later' ? answer.code : answer.refusal.code);
  if (code === 'conflict' && order?.action === 'show') return 'inHidden';
  return Object.hasOwn(hostWords().faults, code) ? (code as Fault) : 'unreachable';
}

/** A typed secret is kept nowhere but here, so a shared computer forgets it with the tab. */
export function HostPage() {
  const [overview, setOverview] = useState<Overview>();
  const [fault, setFault] = useState<Fault>();
  const asked = useRef({ secret: '', find: '', count: 0 }).current;
  useObserved(language);
  const text = hostWords();
  document.title = text.title;

  async function ask(order?: Order, isQuiet = false): Promise<boolean> {
    const count = ++asked.count;
    const answer = await askAsHost(asked.secret, asked.find, order);
    const failed = faultOf(answer, order);
    if (!isQuiet || failed) setFault(failed);
    if (failed === 'wrong_token') setOverview(undefined);
    if (answer.kind === 'done' && count === asked.count) setOverview(answer.value);
    return !failed;
  }
  async function enter(typed: string): Promise<boolean> {
    asked.secret = asHostSecret(typed);
    return ask();
  }
  function find(wanted: string) {
    asked.find = wanted;
    void ask();
  }
  useEffect(() => {
    const kept = keptHostSecret();
    if (kept) void enter(kept);
  }, []);
  useEffect(() => {
    const timer =
      overview && setInterval(() => document.hidden || ask(undefined, true), REFRESH_MS);
    return () => clearInterval(timer);
  }, [Boolean(overview)]);

  const told = fault && text.faults[fault];
  return (
    <main class="page host">
      <div class="actions spread">
        <h1>{text.title}</h1>
        <LanguageChoice />
      </div>
      <p role="alert" class="fault">
        {told}
      </p>
      {overview ? (
        <>
          <Approvals overview={overview} act={ask} />
          <NamesInUse overview={overview} act={ask} fault={told} onFind={find} />
          <RefusedWords words={overview.words} act={ask} />
          <Season season={overview.season} act={ask} />
        </>
      ) : (
        <TextForm label={text.secret} submit={text.enter} isSecret onSubmit={enter} />
      )}
    </main>
  );
}
