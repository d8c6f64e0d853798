// The profile's entries in local storage. Each service throws where storage is blocked or full.

import { post } from './mailbox.js';

const PREFIX = 'quadcade.';

async function keepStorage() {
  // An installed app keeps its storage, whatever the browser answers.
  const isInstalled = matchMedia('(display-mode: standalone), (display-mode: fullscreen)').matches && !document.fullscreenElement;
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  if (!isKept && !isInstalled) post('mayGo');
}

export const services = {
  names: () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length)).join('\n'),
  /** @param {string} name */
  read: (name) => localStorage.getItem(PREFIX + name),
  /** @param {string} name @param {string} text */
  write: (name, text) => localStorage.setItem(PREFIX + name, text),
  /** @param {string} name */
  remove: (name) => localStorage.removeItem(PREFIX + name),
  /** @param {string} name */
  setAside(name) {
    services.write(`${name}.damaged-${Date.now()}`, services.read(name) ?? '');
    services.remove(name);
  },
  keepStorage,
  entropy: () => Math.random() * Number.MAX_SAFE_INTEGER,
};

window.addEventListener('storage', (event) => {
  // With no key, the storage was cleared.
  const isOurs = event.key?.startsWith(PREFIX) ?? true;
  if (isOurs && typeof wasm_exports !== 'undefined') post('stored');
});
