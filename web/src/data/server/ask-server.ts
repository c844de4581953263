import * as v from 'valibot';
import { type Fields, isFields } from '../../base/checks';

export type Answer<Value> =
  | { kind: 'done'; value: Value }
  | { kind: 'refused'; refusal: { code: string; message: string } }
  /** It says nothing of what was asked: there is no network, or the server is busy. */
  | { kind: 'later'; afterSeconds: number; code?: unknown };

interface Asking {
  /** With one, the request is a POST. */
  body?: object | undefined;
  token?: string | undefined;
  patienceMs?: number;
  /** A short body is still sent if the page closes. */
  outlivesPage?: boolean;
  /** Hears the headers of an answer that is in the shape asked for. */
  onHeaders?: (headers: Headers) => void;
}

/** A browser refuses such a request above 64 KiB, and a letter may take three bytes. */
const KEEPALIVE_LETTERS = 20_000;

/** A network's sign-in page may answer in our server's place, but not with JSON that has an id. */
export const WITH_ID = v.object({ id: v.string() });

export const bearer = (token?: string): HeadersInit =>
  token ? { Authorization: `Bearer ${token}` } : {};

export async function askServer<Value>(
  address: string,
  shape: v.GenericSchema,
  { body: sent, token, patienceMs = 15_000, outlivesPage, onHeaders }: Asking = {},
): Promise<Answer<Value>> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), patienceMs);
  try {
    const text = JSON.stringify(sent);
    const response = await fetch(address, {
      method: sent ? 'POST' : 'GET',
      headers: { ...bearer(token), ...(sent && { 'Content-Type': 'application/json' }) },
      body: text,
      keepalive: outlivesPage && text.length < KEEPALIVE_LETTERS,
      signal: patience.signal,
    });
    const { ok, status, headers } = response;
    const body: unknown = await response.json().catch(() => undefined);
    if (ok && v.is(shape, body)) {
      onHeaders?.(headers);
      return { kind: 'done', value: body as Value };
    }
    // An answer that is not in our shape is a proxy's, or a network's sign-in page.
    const { code, message } = isFields(body) && isFields(body.error) ? body.error : ({} as Fields);
    const isPassing = status === 408 || status === 429 || status >= 500;
    if (typeof code !== 'string' || typeof message !== 'string' || isPassing)
      return { kind: 'later', afterSeconds: Number(headers.get('Retry-After')) || 0, code };
    return { kind: 'refused', refusal: { code, message } };
  } catch {
    return { kind: 'later', afterSeconds: 0 };
  } finally {
    clearTimeout(timer);
  }
}
