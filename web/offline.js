// Installs the service worker, and moves to a new release only while nothing is being played.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {ServiceWorker | null} */
let controller = null;
/** What waits for there to be a worker. @type {Map<string, Blob>} */
const unkept = new Map();
let safe = false;
let replaced = false;

function update() {
  if (safe && replaced) location.reload();
  else if (safe) registration?.waiting?.postMessage('take over');
}

/** @param {boolean} isSafe */
export function setSafeToUpdate(isSafe) {
  safe = isSafe;
  // A change of address makes the browser ask the old worker for the icon, which would hold up the new one.
  setTimeout(update, 1000);
}

export async function install() {
  try {
    const workers = navigator.serviceWorker;
    controller = workers.controller;
    handOver();
    workers.addEventListener('controllerchange', () => {
      [replaced, controller] = [controller !== null, workers.controller];
      handOver();
      update();
    });
    registration = await workers.register('worker.js');
    const watch = () => registration?.installing?.addEventListener('statechange', update);
    registration.addEventListener('updatefound', watch);
    watch();
    update();
  } catch {
    // Plain HTTP and some private windows have no service workers; the game still plays online.
  }
}

/** @param {string} name */
const address = (name) => new URL(name, import.meta.url).href;

function handOver() {
  if (!controller) return;
  for (const [name, file] of unkept) controller.postMessage({ address: address(name), file });
  unkept.clear();
}

/** Has the service worker cache something that was slow to make, for as long as it keeps this release.
 * @param {string} name @param {Blob} file */
export function keep(name, file) {
  unkept.set(name, file);
  handOver();
}

/** What `keep` was given on an earlier visit. @param {string} name */
export async function kept(name) {
  try {
    return await caches.match(address(name));
  } catch {
    // Plain HTTP, sandboxed frames and blocked storage have no caches.
    return undefined;
  }
}
