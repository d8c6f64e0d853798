// Feeds input and the window's shape to miniquad. Its own listeners miss releases outside the
// canvas and changes of zoom, and give no times.

import * as audio from './audio.js';
import { post, wake } from './mailbox.js';

/** miniquad's touch phases. @type {Record<string, number>} */
const TOUCH_PHASES = { pointerdown: 10, pointermove: 11, pointerup: 12, pointercancel: 13 };
/** miniquad's modifier bits. */
const [SHIFT, CTRL] = [1, 2];
/** The left stick as the d-pad: an axis, a direction and the button it stands for. */
const STICK = [[1, -1, 12], [1, 1, 13], [0, -1, 14], [0, 1, 15]];

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
/** The left, top, right and bottom insets, the pixel ratio, and whether to reduce motion. @type {number[]} */
let metrics = [];
/** When each press that the game has yet to read happened. @type {number[]} */
const pressTimes = [];
let wantsFullScreen = false;

/** @param {number} index */
export const metric = (index) => metrics[index];

export const takePressTime = () => pressTimes.shift() ?? -1;

/** @param {number} [_highDensity] @param {ResizeObserverSize} [exact] */
export function fitCanvas(_highDensity, exact) {
  high_dpi = true;
  const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(/** @type {Element} */ (document.getElementById('insets')));
  const insets = [paddingLeft, paddingTop, paddingRight, paddingBottom].map((side) => parseFloat(side) * devicePixelRatio);
  metrics = [...insets, devicePixelRatio, Number(reducedMotion.matches)];
  const box = canvas.getBoundingClientRect();
  // The exact size settles how a fractional one was rounded.
  const pixels = (/** @type {number} */ css, snapped = 0) => {
    const size = css * devicePixelRatio;
    return Math.max(1, Math.abs(snapped - size) <= 1 ? snapped : Math.round(size));
  };
  const [width, height] = [pixels(box.width, exact?.inlineSize), pixels(box.height, exact?.blockSize)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** @param {ResizeObserverSize} [exact] */
function refit(exact) {
  fitCanvas(1, exact);
  wasm_exports.resize(canvas.width, canvas.height);
}

function watchPixelRatio() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
    refit();
    watchPixelRatio();
  }, { once: true });
}

/** @param {string} on */
export function setFullScreen(on) {
  wantsFullScreen = on !== '';
  if (!wantsFullScreen && document.fullscreenElement) document.exitFullscreen();
  if (navigator.userActivation?.isActive) onGesture();
}

function onGesture() {
  audio.unlock();
  if (wantsFullScreen) document.documentElement.requestFullscreen?.().catch(() => post('refused'));
  wantsFullScreen = false;
}

/** @param {PointerEvent} event */
function onPointer(event) {
  const [x, y] = [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];
  if (event.type === 'pointerdown') {
    if (event.target !== canvas) return;
    pressTimes.push(event.timeStamp / 1000);
  }
  if (event.type === 'pointerup') onGesture();
  if (event.pointerType !== 'mouse') wasm_exports.touch(TOUCH_PHASES[event.type], event.pointerId, x, y);
  else if (event.type === 'pointermove') wasm_exports.mouse_move(x, y);
  else (event.type === 'pointerdown' ? wasm_exports.mouse_down : wasm_exports.mouse_up)(x, y, event.button === 0 ? 0 : 1);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const code = into_sapp_keycode(event.code);
  if (code === undefined || document.activeElement instanceof HTMLButtonElement) return;
  if (event.type === 'keyup') return void wasm_exports.key_up(code, 0);
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
  const editing = isShortcut && !event.altKey && /^[yz]$/i.test(event.key) && into_sapp_keycode(`Key${event.key.toUpperCase()}`);
  // Other shortcuts and function keys are the browser's; pasting arrives as an event of its own.
  if ((isShortcut && !editing) || /^F\d/.test(event.code)) return;
  event.preventDefault();
  if (event.code !== 'Escape') onGesture();
  pressTimes.push(event.timeStamp / 1000);
  wasm_exports.key_down(editing || code, (event.shiftKey ? SHIFT : 0) | (editing ? CTRL : 0), event.repeat);
  if (!isShortcut && [...event.key].length === 1) wasm_exports.key_press(Number(event.key.codePointAt(0)));
}

/** @param {boolean} focused */
function onFocus(focused) {
  wasm_exports.focus(focused);
  // A hidden page gets no more frames, and may never come back: pause and save now.
  if (document.hidden) animation();
  else wake();
}

/** Gamepads send no events, so they are polled while one is connected. @type {Set<number>} */
let held = new Set();
let polling = 0;

function pollGamepads() {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const now = new Set(pads.flatMap((pad) => [
    ...pad.buttons.flatMap((button, index) => (button.pressed ? [index] : [])),
    ...STICK.filter(([axis, sign]) => pad.axes[axis] * sign > 0.5).map(([, , button]) => button),
  ]));
  for (const button of held) if (!now.has(button)) post('released', button);
  for (const button of now) if (!held.has(button)) post('pressed', button);
  if (now.size > held.size) audio.unlock();
  held = now;
  cancelAnimationFrame(polling);
  if (pads.length > 0) polling = requestAnimationFrame(pollGamepads);
}

export function listen() {
  for (const type of Object.keys(TOUCH_PHASES)) addEventListener(type, (event) => onPointer(/** @type {PointerEvent} */ (event)));
  addEventListener('keydown', onKey);
  addEventListener('keyup', onKey);
  // Menus, double-tap zoom and pinching would all interrupt play.
  for (const type of ['contextmenu', 'touchend', 'gesturestart']) canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  addEventListener('blur', () => onFocus(false));
  addEventListener('focus', () => onFocus(true));
  document.addEventListener('visibilitychange', () => onFocus(!document.hidden));
  addEventListener('gamepadconnected', pollGamepads);
  new ResizeObserver(([entry]) => {
    refit(entry.devicePixelContentBoxSize?.[0]);
    // Resizing wipes the canvas, and this frame is about to be shown.
    animation();
  }).observe(canvas);
  reducedMotion.addEventListener('change', () => refit());
  watchPixelRatio();
  wake();
}
