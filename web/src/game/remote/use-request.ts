// One request at a time from a panel or a dialog, and the words for one that fails.
import { useRef, useState } from 'preact/hooks';
import type { Answer } from '../../data/server/ask-server';
import { faultOf } from '../../data/server/faults';
import { words } from '../../messages/study';

/** `special` has a form's own words for some of the server's codes. */
export function faultText(
  answer: Exclude<Answer<unknown>, { kind: 'done' }>,
  special: Record<string, string> = {},
): string {
  const { faults, tooManyGuesses } = words.devices;
  if (answer.kind === 'later' && answer.code === 'too_many_guesses')
    return tooManyGuesses(answer.afterSeconds);
  const code = String(answer.kind === 'later' ? answer.code : answer.refusal.code);
  const own: Record<string, string> = { ...faults, ...special };
  return (Object.hasOwn(own, code) && own[code]) || words.online.faults[faultOf(answer) ?? 'other'];
}

export function useRequest(special?: Record<string, string>) {
  const [fault, setFault] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  // A second tap may come before the next render.
  const isUnderWay = useRef(false);

  async function send<Value>(ask: () => Promise<Answer<Value>>, then: (value: Value) => void) {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    setBusy(true);
    setFault(undefined);
    const answer = await ask();
    isUnderWay.current = false;
    setBusy(false);
    if (answer.kind === 'done') then(answer.value);
    else setFault(faultText(answer, special));
  }

  return { send, isBusy, fault };
}
