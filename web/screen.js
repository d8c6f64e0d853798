// The window's shape, full screen, and keeping the screen on. miniquad's own listeners miss changes of zoom.

import { post } from './mailbox.js';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
/** The left, top, right and bottom insets, the pixel ratio, whether to reduce motion, and whether full screen is possible.
 * @type {number[]} */
let metrics = [];
let wantsFullScreen = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** @param {number} index */
export const metric = (index) => metrics[index];

/** @param {number} [_highDensity] @param {ResizeObserverSize} [exact] */
export function fitCanvas(_highDensity, exact) {
  high_dpi = true;
  const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(/** @type {Element} */ (document.getElementById('insets')));
  const insets = [paddingLeft, paddingTop, paddingRight, paddingBottom].map((side) => parseFloat(side) * devicePixelRatio);
  metrics = [...insets, devicePixelRatio, Number(reducedMotion.matches), Number(document.fullscreenEnabled === true)];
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

const tellFullScreen = () => post('fullScreen', String(document.fullscreenElement !== null));

/** Full screen can be entered only during a gesture, so the wish for it waits for one. */
export function useGesture() {
  if (wantsFullScreen && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(tellFullScreen);
  wantsFullScreen = false;
}

export const services = {
  /** @param {string} on */
  fullScreen(on) {
    wantsFullScreen = on !== '';
    if (!wantsFullScreen && document.fullscreenElement) document.exitFullscreen();
    if (navigator.userActivation?.isActive) useGesture();
  },
  /** A browser may refuse, to save its battery. @param {string} on */
  keepScreenOn(on) {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = on ? navigator.wakeLock?.request('screen').catch(() => undefined) : undefined;
  },
};

export function listen() {
  new ResizeObserver(([entry]) => {
    refit(entry.devicePixelContentBoxSize?.[0]);
    // Resizing wipes the canvas, and this frame is about to be shown.
    animation();
  }).observe(canvas);
  reducedMotion.addEventListener('change', () => refit());
  document.addEventListener('fullscreenchange', tellFullScreen);
  watchPixelRatio();
}
