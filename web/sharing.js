// Text and files going into and out of the game.

import { post } from './mailbox.js';

/** One more than the game reads, so that it can refuse what is larger. */
const MOST_CHARACTERS = 8 * 2 ** 20 + 1;

/** @param {string} text */
const receive = (text) => post('text', text.slice(0, MOST_CHARACTERS));

/** @param {File | undefined} file */
const open = (file) => file?.slice(0, MOST_CHARACTERS).text().then(receive, () => post('refused'));

/** @param {string} url */
async function share(url) {
  try {
    if (navigator.share) return await navigator.share({ url });
    await navigator.clipboard.writeText(url);
    post('copied');
  } catch (error) {
    // Plain HTTP has no clipboard, and the player may have blocked it.
    if (/** @type {Error} */ (error).name !== 'AbortError') prompt('Copy this link:', url);
  }
}

async function paste() {
  try {
    receive(await navigator.clipboard.readText());
  } catch {
    const typed = prompt('Paste a code or link:');
    if (typed !== null) receive(typed);
  }
}

export const services = {
  share,
  paste,
  /** @param {string} download @param {string} text */
  saveFile(download, text) {
    const href = URL.createObjectURL(new Blob([text]));
    Object.assign(document.createElement('a'), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    post('saved', download);
  },
  openFile() {
    const picker = Object.assign(document.createElement('input'), { type: 'file' });
    picker.onchange = () => open(picker.files?.[0]);
    picker.click();
  },
};

window.addEventListener('paste', (event) => receive(event.clipboardData?.getData('text') ?? ''));
window.addEventListener('dragover', (event) => event.preventDefault());
window.addEventListener('drop', (event) => {
  event.preventDefault();
  open(event.dataTransfer?.files[0]);
});
