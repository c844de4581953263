import type { Answer } from '../ask-server';
import { words } from '../messages/study';

export type Fault = keyof typeof words.online.faults;

/** Why a request came to nothing, if it did. */
export function faultOf(answer: Answer<unknown>): Fault | undefined {
  if (answer.kind === 'done') return undefined;
  const code = String(answer.kind === 'later' ? answer.code : answer.refusal.code);
  if (Object.hasOwn(words.online.faults, code)) return code as Fault;
  return answer.kind === 'later' ? 'unreachable' : 'other';
}
