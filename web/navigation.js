// Keeps the address in step with the game. Inside any screen the history holds one extra entry,
// so the browser's Back reaches the game instead of leaving the page.

import { post } from './mailbox.js';

const [OUTER, INNER] = ['outer', 'inner'];

function sendAddress() {
  post('address', location.hash.slice(1));
}

/** @param {string} address Empty at the hub. */
export function show(address) {
  const page = location.pathname + location.search;
  const target = address ? `${page}#${address}` : page;
  if (history.state === INNER) return history.replaceState(INNER, '', target);
  history.replaceState(OUTER, '', page);
  if (address) history.pushState(INNER, '', target);
}

export function start() {
  addEventListener('popstate', () => (history.state === OUTER ? post('back') : sendAddress()));
  sendAddress();
}
