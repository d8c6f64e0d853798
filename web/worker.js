// Keeps one whole release in the cache and serves the page from it. The build fills in the two lists.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Copies of the game in other folders of the same host keep their own caches. */
const FAMILY = `quadcade ${worker.registration.scope} `;
const CACHE = `${FAMILY}@RELEASE@`;
const FILES = '@FILES@'.split(' ');

async function fill() {
  const cache = await caches.open(CACHE);
  // Only files outside the release's own folder can be stale in the browser's cache.
  await cache.addAll(FILES.map((file) => new Request(file, { cache: file.startsWith('@RELEASE@') ? 'default' : 'reload' })));
}

async function dropOlderReleases() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Another tab may be in the middle of a run. */
async function takeOverIfAlone() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(worker.registration.scope)).length <= 1) await worker.skipWaiting();
}

/** @param {{address: string, file: Blob}} made */
const keep = async ({ address, file }) => (await caches.open(CACHE)).put(address, new Response(file));

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0].replace(/\/index\.html$/, '/');
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(fill()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener('message', (event) => event.waitUntil(event.data === 'take over' ? takeOverIfAlone() : keep(event.data)));
worker.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
