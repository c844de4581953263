// Keeps one whole version of the page, so that it works offline. Games are not stored here, so
// replacing a version cannot harm one.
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

const markOf = (part: string) => `${scope}wanted/${part}`;

async function keep(part: string): Promise<void> {
  const cache = await caches.open(current);
  if (!Object.hasOwn(PARTS, part) || (await cache.match(markOf(part)))) return;
  await cache.addAll(PARTS[part] ?? []);
  await cache.put(markOf(part), new Response());
}

async function install(): Promise<void> {
  const cache = await caches.open(current);
  const page = await fetch(scope, { cache: 'no-cache' });
  // A server in the middle of an update may still give the page of another version.
  if (!page.ok || !(await page.clone().text()).includes(VERSION)) throw new Error('stale page');
  // The HTTP cache may hold an old copy of any file that has no hash in its name.
  await cache.addAll(
    FILES.map((file) =>
      file.startsWith(HASHED) ? file : new Request(file, { cache: 'no-cache' }),
    ),
  );
  for (const part of Object.keys(PARTS)) if (await caches.match(markOf(part))) await keep(part);
  // The copy forgets any redirect, for which a navigation would refuse the page.
  await cache.put(scope, new Response(page.body, page));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  // They come oldest first, and a later one may be in the middle of its install.
  for (const name of names.slice(0, names.indexOf(current))) {
    // Open tabs may ask for the last version's files, so that loses only its page. A cache with no
    // page has had this grace already, or is what a failed install left.
    const hadPage = await (await caches.open(name)).delete(scope, { ignoreVary: true });
    if (!hadPage) await caches.delete(name);
  }
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const isPage = [scope, `${scope}index.html`].includes(origin + pathname);
  const kept = await caches.match(isPage ? scope : request, {
    cacheName: current,
    ignoreVary: true,
  });
  return kept ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
// A part that cannot be fetched or stored now is asked for again at the next visit.
self.addEventListener('message', (event) => event.waitUntil(keep(event.data).catch(() => {})));
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(scope) && !url.startsWith(`${scope}api/`))
    event.respondWith(answer(event.request));
});

export {};
