// The player's devices and codes, and all that the server holds of them.
import * as v from 'valibot';
import type { Api } from '../../terms/api';
import { type Answer, askServer } from '../server/ask-server';
import { isMissing } from '../server/online-api';
import { type Account, account, askAsPlayer } from './account';
import { changeIdentity } from './identity';

export type Device = Api['Device'];
export type Devices = Api['Devices'];

const DEVICES = v.object({ devices: v.array(v.object({ id: v.number() })) });
const CODE = v.object({ code: v.string() });
const HELD_PAGE = v.object({ held: v.record(v.string(), v.array(v.unknown())) });

const act = <Value>(body: object, shape?: v.GenericSchema) =>
  askAsPlayer<Value>(`players/${account.value?.id}/actions`, body, shape);

export const listDevices = () =>
  askAsPlayer<Devices>(`players/${account.value?.id}/devices`, undefined, DEVICES);

export const shutOut = ({ id }: Device) =>
  act<Devices>({ action: 'shut-out', device: id }, DEVICES);

export const drawShortCode = () =>
  act<{ code: string; seconds: number }>({ action: 'new-code' }, CODE);

export const drawRecoveryCode = () => act<{ code: string }>({ action: 'new-recovery' }, CODE);

/** For a key that this browser is about to forget. If it fails, the list has one device too many. */
export const giveUpKey = ({ id, key }: Account) =>
  askServer(`api/players/${id}/actions`, v.unknown(), {
    token: key,
    body: { action: 'shut-out' },
    outlivesPage: true,
  });

/** One JSON file of lists. It is put together as a Blob, as it may be larger than a phone's heap. */
export async function fetchAllHeld(): Promise<Answer<Blob>> {
  const lists = new Map<string, Blob[]>();
  const path = `players/${account.value?.id}/data`;
  for (let query: string | undefined = ''; query !== undefined; ) {
    const page: Answer<Api['HeldPage']> = await askAsPlayer(path + query, undefined, HELD_PAGE);
    if (page.kind !== 'done') return page;
    for (const [name, rows] of Object.entries(page.value.held)) {
      const parts = lists.get(name) ?? [];
      const lines = rows.map((row) => `\n${JSON.stringify(row)}`).join(',');
      if (lines) parts.push(new Blob([parts.length > 0 ? ',' : '', lines]));
      lists.set(name, parts);
    }
    query = page.value.next ? `?after=${page.value.next}` : undefined;
  }
  const parts = [...lists].flatMap(([name, rows], index) => [
    `${index ? ',' : '{'}\n${JSON.stringify(name)}: [`,
    ...rows,
    ']',
  ]);
  return { kind: 'done', value: new Blob([...parts, '\n}\n']) };
}

/** Deletes the player from the site. All that this device holds stays, under the same name. */
export async function deletePlayer(): Promise<Answer<unknown>> {
  const id = account.value?.id;
  let answer = await act<unknown>({ action: 'delete' });
  if (answer.kind !== 'done') {
    // Only the answer may have been lost.
    const page = await askServer(`api/players/${id}`, v.unknown());
    const isClosed = async () => (await listDevices()).kind === 'refused';
    if (!isMissing(page) || !(await isClosed())) return answer;
    answer = { kind: 'done', value: undefined };
  }
  changeIdentity(() => ({ account: undefined, unsent: undefined, newKey: undefined }));
  return answer;
}
