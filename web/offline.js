// Installs the service worker, and moves to a new release only while nothing is being played.

import * as installing from './installing.js';
import { post } from './mailbox.js';

/** After an install that failed. */
const RETRY_MILLISECONDS = 30_000;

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

async function register() {
  const current = (registration = await navigator.serviceWorker.register('worker.js'));
  const watch = (worker = current.installing) => worker?.addEventListener('statechange', () => {
    if (worker.state === 'redundant' && !controller) setTimeout(tryToRegister, RETRY_MILLISECONDS);
    update();
  });
  current.onupdatefound = () => watch();
  watch();
  update();
}

/** Some private windows refuse; the game still plays online. */
const tryToRegister = () => register().catch(() => controller || setTimeout(tryToRegister, RETRY_MILLISECONDS));

function onNewWorker() {
  [replaced, controller] = [controller !== null, navigator.serviceWorker.controller];
  if (!replaced) post('offline');
  installing.setReady();
  handOver();
  update();
}

export function install() {
  try {
    controller = navigator.serviceWorker.controller;
  } catch {
    // Plain HTTP and blocked storage have no service workers.
    return;
  }
  if (controller) installing.setReady();
  handOver();
  navigator.serviceWorker.addEventListener('controllerchange', onNewWorker);
  tryToRegister();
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
