// Installs the service worker, and moves to a new release only while nothing is being played.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let safe = false;
let replaced = false;

function update() {
  if (safe && replaced) location.reload();
  else if (safe) registration?.waiting?.postMessage('take over');
}

/** @param {boolean} isSafe */
export function setSafeToUpdate(isSafe) {
  safe = isSafe;
  update();
}

export async function install() {
  try {
    const workers = navigator.serviceWorker;
    let controlled = workers.controller !== null;
    workers.addEventListener('controllerchange', () => {
      [replaced, controlled] = [controlled, true];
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

/** Has the service worker cache something that was slow to make, for as long as it keeps this release.
 * @param {string} name @param {Blob} file */
export async function keep(name, file) {
  (await navigator.serviceWorker?.ready)?.active?.postMessage({ address: address(name), file });
}

/** What `keep` was given on an earlier visit. @param {string} name */
export const kept = (name) => window.caches?.match(address(name)).catch(() => undefined);
