// Offers to install the game, once it would play offline.

import { post } from './mailbox.js';

/** @type {InstallPrompt | undefined} */
let prompt;
let isReady = false;

function offer() {
  // Only Safari on an iPhone or iPad has `standalone` and a touch screen, and it has no prompt.
  const usesShareMenu = navigator.standalone === false && navigator.maxTouchPoints > 0;
  if (isReady) post('install', prompt ? 'prompt' : usesShareMenu ? 'share' : '');
}

export function setReady() {
  isReady = true;
  offer();
}

/** A prompt can be shown only once. */
export function install() {
  prompt?.prompt();
  prompt = undefined;
  offer();
}

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  prompt = /** @type {InstallPrompt} */ (event);
  offer();
});
