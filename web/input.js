// Feeds pointers and keys to miniquad. Its own listeners miss releases outside the canvas, and give no times.

import * as audio from './audio.js';
import * as gamepads from './gamepads.js';
import { post, wake } from './mailbox.js';
import * as outline from './outline.js';
import * as screen from './screen.js';

/** miniquad's touch phases. @type {Record<string, number>} */
const TOUCH_PHASES = { pointerdown: 10, pointermove: 11, pointerup: 12, pointercancel: 13 };
/** miniquad's numbers for the Shift key's bit, and for the left and right mouse buttons. */
const [SHIFT, LEFT, RIGHT] = [1, 0, 1];
/** The keys whose letters depend on the layout: the scan code of each row's first, and its keys. @type {[number, string][]} */
const KEY_ROWS = [
  [12, 'Minus Equal'],
  [16, 'KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight'],
  [30, 'KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote Backquote'],
  [43, 'Backslash KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash'],
];
/** The control characters of Ctrl+Y and Ctrl+Z. */
const [REDO, UNDO] = [0x19, 0x1a];

const LINE_PIXELS = 33;
/** The id of the touches that assistive technology makes. */
const UNSEEN_FINGER = 9999;

/** When each press that the game has yet to read happened. @type {number[]} */
const pressTimes = [];
/** The mouse buttons that are down, as the bits of `event.buttons`. */
let buttons = 0;

export const takePressTime = () => pressTimes.shift() ?? -1;

/** Safari opens a file picker, the clipboard or the share sheet only within a gesture, so a menu answers at once. */
function finishGesture() {
  audio.unlock();
  if (document.body.dataset.phase !== 'playing') animation();
  screen.useGesture();
}

/** A second button is pressed and released in a `pointermove`, so the buttons are compared rather than the events counted.
 * @param {PointerEvent} event @param {number} x @param {number} y */
function onMouse(event, x, y) {
  const isOurs = buttons !== 0 || (event.type === 'pointerdown' && event.target === canvas);
  const before = buttons;
  buttons = isOurs ? event.buttons : 0;
  wasm_exports.mouse_move(x, y);
  const pressed = buttons & ~before;
  if (pressed) {
    pressTimes.push(event.timeStamp / 1000);
    wasm_exports.mouse_down(x, y, pressed === 1 ? LEFT : RIGHT);
  }
  if (before & ~buttons & 1) wasm_exports.mouse_up(x, y, LEFT);
}

/** @param {PointerEvent} event */
function onPointer(event) {
  const [x, y] = [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];
  if (event.pointerType === 'mouse') {
    onMouse(event, x, y);
  } else if (event.type === 'pointerdown') {
    if (event.target !== canvas) return;
    pressTimes.push(event.timeStamp / 1000);
    wasm_exports.touch(TOUCH_PHASES[event.type], event.pointerId, x, y);
  } else if (event.type !== 'pointermove' || event.buttons !== 0 || event.pointerType === 'touch') {
    wasm_exports.touch(TOUCH_PHASES[event.type], event.pointerId, x, y);
  }
  if (event.type === 'pointerup') finishGesture();
}

/** @param {number} x @param {number} y */
function tap(x, y) {
  pressTimes.push(performance.now() / 1000);
  for (const phase of [TOUCH_PHASES.pointerdown, TOUCH_PHASES.pointerup]) wasm_exports.touch(phase, UNSEEN_FINGER, x * devicePixelRatio, y * devicePixelRatio);
  finishGesture();
  wake();
}

/** @param {WheelEvent} event */
function onWheel(event) {
  // With Ctrl it is the browser's zoom.
  if (!event.ctrlKey) wasm_exports.mouse_wheel(0, -event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS));
}

/** Undo and redo go by the letter, or on a layout with no Latin letters by the key's place. @param {KeyboardEvent} event */
function onShortcut(event) {
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
  // The others are the browser's; pasting arrives as an event of its own.
  if (event.altKey || !['Y', 'Z'].includes(letter)) return;
  event.preventDefault();
  wasm_exports.key_press(letter === 'Z' && !event.shiftKey ? UNDO : REDO);
  wake();
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const code = into_sapp_keycode(event.code);
  if (code === undefined || /^F\d/.test(event.code) || document.activeElement?.id === 'retry') return;
  const isAltGr = event.getModifierState('AltGraph');
  if ((event.ctrlKey || event.metaKey || event.altKey) && !isAltGr) return onShortcut(event);
  // Past the game's last control, Tab goes on to the browser's own.
  if (event.code === 'Tab' && document.body.dataset.ends?.includes(event.shiftKey ? 'first' : 'last')) return;
  event.preventDefault();
  pressTimes.push(event.timeStamp / 1000);
  // With either modifier, what the key writes is not what is written on it.
  wasm_exports.key_down(code, event.shiftKey || isAltGr ? SHIFT : 0, event.repeat);
  if ([...event.key].length === 1) wasm_exports.key_press(Number(event.key.codePointAt(0)));
  if (event.code !== 'Escape' && !event.repeat) finishGesture();
}

/** @param {KeyboardEvent} event */
function onKeyUp(event) {
  const code = into_sapp_keycode(event.code);
  if (code !== undefined) wasm_exports.key_up(code, 0);
  // The game has had the key, so it must not click a focused button too.
  if (event.code === 'Space' && document.activeElement?.id !== 'retry') event.preventDefault();
}

/** Only Chromium tells a key's letter before it has been pressed. */
async function readLayout() {
  const letters = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
  for (const [first, names] of KEY_ROWS) {
    names.split(' ').forEach((name, index) => letters?.has(name) && post('legend', `${first + index} ${letters.get(name)}`));
  }
}

/** @param {boolean} focused */
function onFocus(focused) {
  wasm_exports.focus(focused);
  // A hidden page gets no more frames, and may never come back: pause and save now.
  if (document.hidden) animation();
  else wake();
}

export function listen() {
  for (const type of Object.keys(TOUCH_PHASES)) addEventListener(type, (event) => onPointer(/** @type {PointerEvent} */ (event)));
  // A flick can leave the window between two moves.
  canvas.addEventListener('pointerleave', (event) => event.pointerType === 'mouse' && onPointer(event));
  canvas.addEventListener('wheel', onWheel, { passive: true });
  addEventListener('keydown', onKeyDown);
  addEventListener('keyup', onKeyUp);
  // Menus, double-tap zoom and pinching would all interrupt play.
  for (const type of ['contextmenu', 'touchend', 'gesturestart']) canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  addEventListener('beforeunload', (event) => {
    if (!document.body.dataset.unsaved) return;
    // One more try, in case room has been made since the last.
    for (const focused of [false, true]) {
      wasm_exports.focus(focused);
      animation();
    }
    if (document.body.dataset.unsaved) event.preventDefault();
  });
  addEventListener('blur', () => onFocus(false));
  addEventListener('focus', () => onFocus(true));
  document.addEventListener('visibilitychange', () => onFocus(!document.hidden));
  // The focus of a page that frames this one is not ours to take.
  if (window === window.top) canvas.focus();
  outline.listen(tap);
  gamepads.listen();
  screen.listen();
  readLayout();
  wake();
}
