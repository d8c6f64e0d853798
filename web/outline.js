// Mirrors the canvas's texts and controls as unseen elements, for screen readers, voice control and switches.
// The other half is src/shell/outline.rs.

import { post } from './mailbox.js';

const texts = /** @type {HTMLElement} */ (document.getElementById('texts'));
const controls = /** @type {HTMLElement} */ (document.getElementById('controls'));
/** Whether the game is moving the focus itself, and so need not be told. */
let isFollowing = false;

/** @param {string} id */
function buttonFor(id) {
  // One that stays on the screen keeps its element, and with it a screen reader's place.
  const known = [...controls.querySelectorAll('button')].find((button) => button.name === id);
  return known ?? Object.assign(document.createElement('button'), { name: id });
}

/** @param {string[]} fields */
function control([id, box, isOn, name]) {
  const button = buttonFor(id);
  const [left, top, width, height] = box.split(',').map((pixels) => `${Number(pixels) / devicePixelRatio}px`);
  Object.assign(button.style, { left, top, width, height });
  if (button.textContent !== name) button.textContent = name;
  if (isOn) button.setAttribute('aria-pressed', isOn);
  return button;
}

/** @param {string} outline */
export function show(outline) {
  const lines = outline.split('\n').slice(1).map((line) => line.split('\t'));
  const paragraphs = lines.filter((fields) => fields.length === 1);
  texts.replaceChildren(...paragraphs.map(([textContent]) => Object.assign(document.createElement('p'), { textContent })));
  const buttons = lines.filter((fields) => fields.length > 1).map(control);
  for (const old of controls.querySelectorAll('button')) if (!buttons.includes(old)) old.remove();
  buttons.forEach((button, place) => controls.children[place] === button || controls.insertBefore(button, controls.children[place]));
}

/** @param {string} place That of the control with the game's focus; empty while the game has the keys. */
export function follow(place) {
  const target = /** @type {HTMLElement} */ ((place && controls.children[Number(place)]) || canvas);
  canvas.tabIndex = target === canvas ? 0 : -1;
  // The focus is not ours to take from the browser, from a page that frames this one, or from Retry.
  if (!document.hasFocus() || document.activeElement?.id === 'retry') return;
  isFollowing = true;
  target.focus({ preventScroll: true });
  isFollowing = false;
}

/** @param {(x: number, y: number) => void} tap Taps the canvas at a place in the page. */
export function listen(tap) {
  controls.addEventListener('focusin', ({ target }) => isFollowing || post('focus', [...controls.children].indexOf(/** @type {Element} */ (target))));
  // Pointers pass through to the canvas, so only assistive technology clicks these.
  controls.addEventListener('click', ({ target }) => {
    const box = /** @type {Element} */ (target).getBoundingClientRect();
    tap(box.x + box.width / 2, box.y + box.height / 2);
  });
}
