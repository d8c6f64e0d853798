// The profile's two copies in local storage. Each service throws where storage is blocked or full.

import { post } from './mailbox.js';

export const services = {
  /** @param {string} key */
  read: (key) => localStorage.getItem(key),
  /** @param {string} key @param {string} text */
  holds: (key, text) => Number(localStorage.getItem(key) === text),
  /** @param {string} key @param {string} text */
  write: (key, text) => localStorage.setItem(key, text),
  /** @param {string} key */
  setAside(key) {
    localStorage.setItem(`${key}.damaged-${Date.now()}`, localStorage.getItem(key) ?? '');
    localStorage.removeItem(key);
  },
};

window.addEventListener('storage', (event) => {
  if (event.key === 'quadcade.profile' && typeof wasm_exports !== 'undefined') post('stored');
});
