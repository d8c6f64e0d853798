// Keeps one whole release in the cache and serves the page from it. The build fills in the two lists.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Copies of the game in other folders of the same host keep their own caches. */
const FAMILY = `quadcade ${worker.registration.scope} `;
const CACHE = `${FAMILY}@RELEASE@`;
/** Each file of the release's own folder, and then each icon, by its digest. @type {Record<string, string>[]} */
const [NEEDED, OPTIONAL] = JSON.parse('@FILES@');

/** Caches a file only if it is the one that was built. @param {Cache} cache @param {[string, string]} file */
function add(cache, [address, integrity]) {
  const fromHost = () => cache.add(new Request(address, { integrity, cache: 'reload' }));
  return cache.add(new Request(address, { integrity })).catch(fromHost);
}

/** Some hosts add lines of their own to a page, so it is known by the release that it names. @param {Cache} cache */
async function addPage(cache) {
  const page = await fetch('./', { cache: 'reload' });
  if (!page.ok || !(await page.clone().text()).includes('"@RELEASE@/host.js"')) throw new Error('the page is of another release');
  await cache.put('./', page);
}

/** If this fails, the browser keeps the last worker and tries again on the next visit. */
async function fill() {
  const cache = await caches.open(CACHE);
  await Promise.all([addPage(cache), ...Object.entries(NEEDED).map((file) => add(cache, file))]);
  await Promise.allSettled(Object.entries(OPTIONAL).map((file) => add(cache, file)));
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
