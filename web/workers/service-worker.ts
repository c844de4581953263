// Keeps one whole version of the page, so that it works offline. Games are not stored here, so
// replacing a version cannot harm one.
declare const self: ServiceWorkerGlobalScope;
declare const VERSION: string;
declare const FILES: string[];
/** These are kept only once they have been wanted, in this version or an earlier one. */
declare const LATER_FILES: string[];

const { scope } = self.registration;
// Several copies of the page may share an origin, and with it the caches.
const prefix = `fanorona ${scope} `;
const current = prefix + VERSION;

const LATER_MARK = `${scope}later-files-wanted`;

async function install(): Promise<void> {
  const cache = await caches.open(current);
  const page = await fetch(scope, { cache: 'no-cache' });
  // A host in the middle of an update may still give the page of another version.
  if (!page.ok || !(await page.clone().text()).includes(VERSION)) throw new Error('stale page');
  await cache.addAll(FILES);
  if (await caches.match(LATER_MARK)) {
    await cache.addAll(LATER_FILES);
    await cache.put(LATER_MARK, new Response());
  }
  await cache.put(scope, page);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
  // Tabs that are open still run the last version, and may ask for its files.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function fetchAndKeep(request: Request): Promise<Response> {
  const response = await fetch(request);
  if (!response.ok || !LATER_FILES.includes(request.url.slice(scope.length))) return response;
  const cache = await caches.open(current);
  // With no room to keep it, it is still good for now.
  await Promise.allSettled([
    cache.put(request, response.clone()),
    cache.put(LATER_MARK, new Response()),
  ]);
  return response;
}

async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const isPage = [scope, `${scope}index.html`].includes(origin + pathname);
  const kept = await caches.match(isPage ? scope : request, {
    cacheName: current,
    ignoreVary: true,
  });
  return kept ?? (await caches.match(request, { ignoreVary: true })) ?? fetchAndKeep(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(scope) && !url.startsWith(`${scope}api/`))
    event.respondWith(answer(event.request));
});

export {};
