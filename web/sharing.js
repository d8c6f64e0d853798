// Text and files going into and out of the game.

import { post } from './mailbox.js';

/** One more than the game reads, so that it can refuse what is larger. */
const MOST_CHARACTERS = 8 * 2 ** 20 + 1;

/** @param {string} text */
const receive = (text) => post('text', text.slice(0, MOST_CHARACTERS));

/** @param {File | undefined} file */
const open = (file) => file?.slice(0, MOST_CHARACTERS).text().then(receive, () => post('refused'));

/** It stays in the page, since iOS drops the choice of one that does not. */
const picker = /** @type {HTMLInputElement} */ (document.getElementById('picker'));
picker.addEventListener('change', async () => {
  await open(picker.files?.[0]);
  // The same file can then be chosen again.
  picker.value = '';
});

/** @param {string} url */
async function share(url) {
  try {
    if (navigator.share) return await navigator.share({ url });
    await navigator.clipboard.writeText(url);
    post('copied');
  } catch (error) {
    // Plain HTTP has no clipboard, and the player may have blocked it.
    if (/** @type {Error} */ (error).name !== 'AbortError') prompt(inLanguage('Copy this link:'), url);
  }
}

async function paste() {
  try {
    receive(await navigator.clipboard.readText());
  } catch {
    const typed = prompt(inLanguage('Paste a code or link:'));
    if (typed !== null) receive(typed);
  }
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The file that the next `shareAttached` sends. @type {File} */
let attached;

/** @param {string} link Empty if there is none. */
async function shareAttached(link) {
  const file = attached;
  const sheet = { files: [file], ...(link && { text: link }) };
  try {
    if (navigator.canShare?.(sheet)) return await navigator.share(sheet);
  } catch (error) {
    if (/** @type {Error} */ (error).name === 'AbortError') return;
  }
  // The file holds the link too, so nothing is lost where the clipboard is blocked.
  if (link) navigator.clipboard?.writeText(link).catch(() => {});
  download(file);
  post('savedToSend', file.name);
}

export const services = {
  share,
  paste,
  /** @param {string} name @param {string} text */
  attach: (name, text) => (attached = new File([text], name, { type: 'text/plain' })),
  shareAttached,
  /** @param {string} name @param {string} text */
  saveFile(name, text) {
    download(new File([text], name));
    post('saved', name);
  },
  openFile: () => picker.click(),
};

window.addEventListener('paste', (event) => receive(event.clipboardData?.getData('text') ?? ''));
window.addEventListener('dragover', (event) => event.preventDefault());
window.addEventListener('drop', (event) => {
  event.preventDefault();
  const [file] = event.dataTransfer?.files ?? [];
  if (file) open(file);
  else receive(event.dataTransfer?.getData('text') ?? '');
});
