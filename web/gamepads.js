// Gamepads send no events, so they are polled while one is connected.

import * as audio from './audio.js';
import { post } from './mailbox.js';

/** The buttons that were down at the last look, each after its pad's number. @type {Set<string>} */
let held = new Set();
let stick = '0 0';
let polling = 0;

/** @param {Gamepad} pad */
const tilt = (pad) => Math.hypot(pad.axes[0] ?? 0, pad.axes[1] ?? 0);

function poll() {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const now = new Set(pads.flatMap((pad) => pad.buttons.flatMap((button, index) => (button.pressed ? [`${pad.index} ${index}`] : []))));
  for (const button of held) if (!now.has(button)) post('released', button);
  for (const button of now) if (!held.has(button)) post('pressed', button);
  if (now.size > held.size) audio.unlock();
  held = now;

  const [mostTilted] = pads.sort((one, other) => tilt(other) - tilt(one));
  const place = [0, 1].map((axis) => Math.round(100 * (mostTilted?.axes[axis] ?? 0)) / 100).join(' ');
  if (place !== stick) post('stick', (stick = place));
  cancelAnimationFrame(polling);
  if (pads.length > 0) polling = requestAnimationFrame(poll);
}

export function listen() {
  addEventListener('gamepadconnected', poll);
  addEventListener('gamepaddisconnected', () => post('unplugged'));
}
