// Publishing one's own collections at a link, and fetching other people's.
import * as v from 'valibot';
import { attempt, WasmError } from '../../core/calls';
import { MAX_PUBLISHED_BYTES } from '../../terms';
import { namelessRecordOf, readCollection, recordOf } from '../documents/collection-record';
import {
  noteLink,
  type OwnCollection,
  outlineOf,
  type PublishedCopy,
  publishedCopies,
} from '../documents/collections';
import { account, askAsPlayer } from '../player/account';
import { WORD } from '../player/identity';
import { isTeacher } from '../player/teaching';
import { type Answer, askServer } from '../server/ask-server';
import { isMissing } from '../server/online-api';
import { COUNT } from '../store/document';

const PUBLISHED = v.object({
  title: v.string(),
  author: v.string(),
  updated: COUNT,
  record: v.string(),
});

/** What the server would have answered. */
const refused = (code: string, message: string) =>
  ({ kind: 'refused', refusal: { code, message } }) as const;

const fetchPublished = async (id: string): Promise<Answer<v.InferOutput<typeof PUBLISHED>>> =>
  v.is(WORD, id)
    ? askServer(`api/collections/${id}`, PUBLISHED)
    : refused('not_found', 'there is no such collection');

/** A link that came with someone else's export is theirs. */
export const ownLinkOf = ({ link }: OwnCollection) =>
  link && link.player === account.value?.id ? link : undefined;

async function publicRecordOf(collection: OwnCollection): Promise<Answer<string>> {
  const teaches = await isTeacher();
  if (teaches.kind !== 'done') return teaches;
  const record = attempt(() => (teaches.value ? namelessRecordOf : recordOf)(collection));
  return record instanceof WasmError
    ? refused('invalid_record', record.message)
    : { kind: 'done', value: record };
}

export type LinkState = 'current' | 'different' | 'down' | 'unknown';

/** Asks the server, as another device or the host may have acted since. */
export async function stateOfLink(collection: OwnCollection): Promise<LinkState> {
  const answer = await fetchPublished(ownLinkOf(collection)?.id ?? '');
  if (answer.kind !== 'done') return isMissing(answer) ? 'down' : 'unknown';
  const own = await publicRecordOf(collection);
  if (own.kind === 'later') return 'unknown';
  return own.kind === 'done' && own.value === answer.value.record ? 'current' : 'different';
}

/**
 * Publishes a collection, or updates its link, and gives the published id. The collection's own id
 * names the request, so a lost answer or a second device makes no second link.
 */
export async function publish(collection: OwnCollection): Promise<Answer<string>> {
  const written = await publicRecordOf(collection);
  if (written.kind !== 'done') return written;
  const record = written.value;
  if (new Blob([record]).size > MAX_PUBLISHED_BYTES)
    return refused('too_large', 'the record is too large to publish');
  const player = account.value?.id ?? '';
  const answer = await askAsPlayer<{ id: string }>('collections', {
    record,
    request: collection.id,
  });
  if (answer.kind !== 'done') return answer;
  noteLink(collection.id, { id: answer.value.id, player });
  return { kind: 'done', value: answer.value.id };
}

/** A link that is gone already counts as withdrawn. */
export async function withdraw(collection: OwnCollection): Promise<Answer<unknown>> {
  const link = ownLinkOf(collection);
  if (!link) return { kind: 'done', value: undefined };
  const answer = await askAsPlayer(`collections/${link.id}/actions`, { action: 'withdraw' });
  if (answer.kind !== 'done' && !isMissing(answer)) return answer;
  noteLink(collection.id, null);
  return { kind: 'done', value: undefined };
}

/** Fetches a published collection and keeps a copy. Once it is withdrawn or hidden, the copy goes. */
export async function keepPublished(id: string): Promise<Answer<PublishedCopy>> {
  const [answer] = await Promise.all([fetchPublished(id), publishedCopies.ready]);
  const site = location.origin;
  if (isMissing(answer) && publishedCopies.value.get(id)?.site === site) publishedCopies.remove(id);
  if (answer.kind !== 'done') return answer;
  const { title, author, updated, record } = answer.value;
  const contents = attempt(() => readCollection(record).contents);
  if (contents instanceof WasmError) return refused('invalid_record', contents.message);
  const copy = { title, author, updated, record, site, chapters: outlineOf(contents) };
  publishedCopies.change(id, () => copy);
  return { kind: 'done', value: copy };
}
