// Keeps the address in step with the game. Inside any screen the history holds one extra entry,
// so the browser's Back reaches the game instead of leaving the page.

import { post } from './mailbox.js';

const [OUTER, INNER] = ['outer', 'inner'];

/** The address that the game wants; empty at the hub. */
let wanted = '';
/** Whether the browser's Back has just left the inner entry, and whether we are on our way to it again. */
let [cameBack, returning] = [false, false];

const sendAddress = () => post('address', location.hash.slice(1));

/** @param {string} address */
export function show(address) {
  wanted = address;
  if (returning) return;
  const page = location.pathname + location.search;
  const target = address ? `${page}#${address}` : page;
  if (history.state === INNER) return history.replaceState(INNER, '', target);
  history.replaceState(OUTER, '', page);
  // An entry that is pushed with no new gesture makes the next Back skip the whole page, so the old one is used again.
  returning = cameBack && address !== '';
  cameBack = false;
  if (returning) history.forward();
  else if (address) history.pushState(INNER, '', target);
}

function onMove() {
  const wasReturning = returning;
  [cameBack, returning] = [history.state === OUTER, false];
  if (cameBack) post('back');
  else if (wasReturning && history.state === INNER) show(wanted);
  else sendAddress();
}

export function start() {
  addEventListener('popstate', onMove);
  sendAddress();
}
