// Gets the record that the viewer's address names.
import type { ViewerOptions } from '../../data/viewer-address';
import type { Api } from '../../terms';
import type { words } from './words';

/** More would keep a phone busy for a long while, inside someone else's page. */
const MOST_BYTES = 1 << 20;

export interface Source {
  bytes: Uint8Array;
  author?: string;
}

type Failure = keyof typeof words.failures;

const encoded = (record: string) => new TextEncoder().encode(record);

const ask = (address: string | URL) => fetch(address, { credentials: 'omit', cache: 'no-cache' });

async function fetchCollection(id: string): Promise<Source | Failure> {
  const response = await ask(`api/collections/${encodeURIComponent(id)}`);
  if (!response.ok) return response.status === 404 ? 'withdrawn' : 'unreachable';
  const { record, author }: Api['PublishedCollection'] = await response.json();
  return { bytes: encoded(record), author };
}

async function fetchFile(path: string): Promise<Source | Failure> {
  const address = new URL(path, location.href);
  if (address.origin !== new URL(location.href).origin) return 'elsewhere';
  const response = await ask(address);
  if (!response.ok) return response.status < 500 ? 'noFile' : 'unreachable';
  return { bytes: new Uint8Array(await response.arrayBuffer()) };
}

async function sourceOf({ record, collection, file }: ViewerOptions): Promise<Source | Failure> {
  try {
    if (record) return { bytes: encoded(record) };
    if (collection) return await fetchCollection(collection);
    return file ? await fetchFile(file) : 'nothing';
  } catch {
    // A sandboxed frame has no origin, so its own site's files are foreign to it.
    return file && !collection && window.origin === 'null' ? 'sandboxed' : 'unreachable';
  }
}

export async function fetchSource(options: ViewerOptions): Promise<Source | Failure> {
  const source = await sourceOf(options);
  return typeof source !== 'string' && source.bytes.length > MOST_BYTES ? 'tooLarge' : source;
}
