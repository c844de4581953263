// Keeps one whole version of the page, so that it works offline. Games are not stored here, so
// replacing a version cannot harm one.
import { isLoopback } from '../src/base/loopback';

declare const self: ServiceWorkerGlobalScope;
declare const VERSION: string;
declare const FILES: string[];
declare const HASHED: string;
/** Each of these is kept only once it has been wanted, in this version or an earlier one. */
declare const PARTS: Record<string, string[]>;

const { scope } = self.registration;
// Several copies of the page may share an origin, and with it the caches.
const prefix = `fanorona ${scope} `;
const current = prefix + VERSION;

const TABS = `${scope}tabs`;
const markOf = (part: string) => `${scope}wanted/${part}`;

async function keep(part: string): Promise<void> {
  const cache = await caches.open(current);
  if (!Object.hasOwn(PARTS, part) || (await cache.match(markOf(part)))) return;
  await cache.addAll(PARTS[part] ?? []);
  await cache.put(markOf(part), new Response());
}

async function fetchPage(): Promise<Response> {
  const page = await fetch(scope, { cache: 'no-cache' });
  // A server in the middle of an update may still give the page of another version.
  if (!page.ok || !(await page.clone().text()).includes(VERSION)) throw new Error('stale page');
  // The copy forgets any redirect, for which a navigation would refuse the page.
  return new Response(page.body, page);
}

async function install(): Promise<void> {
  const cache = await caches.open(current);
  const page = await fetchPage();
  // The HTTP cache may hold an old copy of any file that has no hash in its name.
  await cache.addAll(
    FILES.map((file) =>
      file.startsWith(HASHED) ? file : new Request(file, { cache: 'no-cache' }),
    ),
  );
  for (const part of Object.keys(PARTS)) if (await caches.match(markOf(part))) await keep(part);
  await cache.put(scope, page);
  await self.skipWaiting();
}

/**
 * Keeps an older version for as long as a tab runs it. Its tabs are those that were open when it
 * was replaced, less those of still older versions.
 */
async function activate(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  const unplaced = new Set(
    (await self.clients.matchAll({ includeUncontrolled: true })).map(({ id }) => id),
  );
  // They come oldest first, and a later one may be in the middle of its install.
  for (const name of names.slice(0, names.indexOf(current))) {
    const cache = await caches.open(name);
    // Only the version that is being replaced has a page. A failed install has no tabs either.
    const hadPage = await cache.delete(scope, { ignoreVary: true });
    const known: string[] = hadPage
      ? [...unplaced]
      : ((await (await cache.match(TABS))?.json()) ?? []);
    const tabs = known.filter((id) => unplaced.delete(id));
    if (tabs.length > 0) await cache.put(TABS, new Response(JSON.stringify(tabs)));
    else await caches.delete(name);
  }
  await self.clients.claim();
}

/** A server on this computer answers at once, unless it is frozen. */
const LOCAL_PATIENCE_MS = 3000;

/** One version has two pages, and this computer's server may since have started or ceased to be a classroom. */
async function renewPage(): Promise<void> {
  const page = await fetchPage();
  await (await caches.open(current)).put(scope, page);
}

async function answer({ request, clientId }: FetchEvent): Promise<Response> {
  const { origin, hostname, pathname } = new URL(request.url);
  const isPage = [scope, `${scope}index.html`].includes(origin + pathname);
  if (isPage && isLoopback(hostname))
    await Promise.race([
      renewPage().catch(() => {}),
      new Promise((resolve) => setTimeout(resolve, LOCAL_PATIENCE_MS)),
    ]);
  const kept = await caches.match(isPage ? scope : request, {
    cacheName: current,
    ignoreVary: true,
  });
  const response =
    kept ?? (await caches.match(request, { ignoreVary: true })) ?? (await fetch(request));
  if (response.status === 404 && request.url.startsWith(scope + HASHED))
    (await self.clients.get(clientId))?.postMessage('gone');
  return response;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
// A part that cannot be fetched or stored now is asked for again at the next visit.
self.addEventListener('message', (event) => event.waitUntil(keep(event.data).catch(() => {})));
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(scope) && !url.startsWith(`${scope}api/`))
    event.respondWith(answer(event));
});
