import { words } from '../../messages/study';
import type { Answer } from './ask-server';

export type Fault = keyof typeof words.online.faults;

/** What became of a request. It is `overtaken` if it was refused as the other had just played. */
export type Remark = Fault | 'declined' | 'overtaken';

export const remarkText = (remark: Remark, otherName: string) =>
  remark === 'declined' || remark === 'overtaken'
    ? words.online[remark](otherName)
    : words.online.faults[remark];

/** Why a request came to nothing, if it did. */
export function faultOf(answer: Answer<unknown>): Fault | undefined {
  if (answer.kind === 'done') return undefined;
  const code = String(answer.kind === 'later' ? answer.code : answer.refusal.code);
  if (Object.hasOwn(words.online.faults, code)) return code as Fault;
  return answer.kind === 'later' ? 'unreachable' : 'other';
}
