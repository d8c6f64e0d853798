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

/** @param {string} url A link, or a message that ends in one. */
async function share(url) {
  try {
    if (navigator.share) return await navigator.share(url.includes(' ') ? { text: url } : { url });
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

/** Whether the share sheet took it, or was closed. @param {ShareData} sheet */
async function offer(sheet) {
  try {
    if (!navigator.canShare?.(sheet)) return false;
    await navigator.share(sheet);
    return true;
  } catch (error) {
    return /** @type {Error} */ (error).name === 'AbortError';
  }
}

/** @param {string} link Empty if there is none. */
async function shareAttached(link) {
  const file = attached;
  if (await offer({ files: [file], ...(link && { text: link }) })) return;
  // The file holds the link too, so nothing is lost where the clipboard is blocked.
  if (link) navigator.clipboard?.writeText(link).catch(() => {});
  download(file);
  post('savedToSend', file.name);
}

/** The canvas is copied at once, as the browser clears it after each frame. @param {string} name @param {string} area */
function sharePicture(name, area) {
  const [x, y, width, height] = JSON.parse(area);
  const copy = Object.assign(document.createElement('canvas'), { width, height });
  copy.getContext('2d')?.drawImage(canvas, -x, -y);
  copy.toBlob(async (picture) => {
    if (!picture) return post('refused');
    const file = new File([picture], name, { type: picture.type });
    if (await offer({ files: [file] })) return;
    download(file);
    post('saved', name);
  });
}

export const services = {
  share,
  paste,
  /** @param {string} name @param {string} text */
  attach: (name, text) => (attached = new File([text], name, { type: 'text/plain' })),
  shareAttached,
  sharePicture,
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
