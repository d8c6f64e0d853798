// Starts the game and answers its calls. The other half is src/platform/web.rs.

import * as audio from './audio.js';
import * as downloads from './downloads.js';
import * as drawings from './drawings.js';
import * as input from './input.js';
import * as installing from './installing.js';
import * as mailbox from './mailbox.js';
import * as navigation from './navigation.js';
import * as offline from './offline.js';
import * as outline from './outline.js';
import { pollPart, program } from './program.js';
import * as screen from './screen.js';
import * as sharing from './sharing.js';
import * as storage from './storage.js';
import * as unpacking from './unpacking.js';

const NOTHING = -1;
const FAILED = -2;
/** The smallest module that uses a vector instruction. */
const VECTOR_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11];

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Adds to the live region, so that two things said close together are both heard. @param {string} words */
function say(words) {
  const region = element('live');
  region.append(Object.assign(document.createElement('p'), { textContent: words }));
  if (region.childElementCount > 3) region.firstElementChild?.remove();
}

/** @param {string} key @param {string} value */
function publish(key, value) {
  if (key === 'say') say(value);
  else if (key === 'outline') outline.show(value);
  else if (key === 'focus') outline.follow(value);
  else if (key === 'language') document.documentElement.lang = value;
  else document.body.dataset[key] = value;
  if (key !== 'phase' || value === 'loading') return;
  if (!element('cover').hidden) {
    // With no atlas, the game cannot draw its own message.
    if (value === 'error' && !drawings.hasShell()) return stop();
    element('cover').hidden = true;
    offline.install();
  }
  offline.setSafeToUpdate(document.body.dataset.screen === 'hub');
}

/** @type {Record<string, (first: string, second: string) => unknown>} */
const services = {
  publish,
  fetch: unpacking.take,
  code: pollPart,
  paint: drawings.paint,
  progress: downloads.progress,
  nextMessage: mailbox.take,
  language: () => navigator.language,
  pageAddress: () => location.origin + location.pathname,
  address: navigation.show,
  leave: () => history.back(),
  buzz: () => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(30),
  loopLayers: audio.loopLayers,
  install: installing.install,
  ...screen.services,
  ...storage.services,
  ...sharing.services,
};

/** @type {Uint8Array} */
let answer = new Uint8Array();
const [decoder, encoder] = [new TextDecoder(), new TextEncoder()];
/** @param {number} start @param {number} length */
const text = (start, length) => decoder.decode(new Uint8Array(wasm_memory.buffer, start, length));

/** @param {number[]} ranges The start and length of a service's name and of its two arguments. */
function call(...ranges) {
  const [name, first, second] = [0, 2, 4].map((index) => text(ranges[index], ranges[index + 1]));
  try {
    const result = services[name](first, second);
    if (typeof result === 'number') return result;
    if (typeof result === 'string') answer = encoder.encode(result);
    else if (result instanceof Uint8Array) answer = result;
    else return NOTHING;
    return answer.length;
  } catch {
    return FAILED;
  }
}

/** Ends the game's loop and says why. @param {string} [message] */
function stop(message) {
  animation = () => {};
  services.publish = () => {};
  outline.show('');
  audio.setOutput(0, 0, 0);
  showTrouble(message);
}

function watchForTrouble() {
  const frame = animation;
  animation = () => {
    try {
      frame();
    } catch (error) {
      stop('Quadcade hit a bug and had to stop. Your progress is saved.');
      throw error;
    }
  };
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault();
    // One more frame pauses the run and saves it.
    wasm_exports.focus(false);
    animation();
    stop('The browser took the graphics away. Your progress is saved.');
  });
  canvas.addEventListener('webglcontextrestored', () => location.reload());
}

/** miniquad sets the same state again in each frame, and every call into WebGL is costly. @param {string} name */
function skipRepeats(name) {
  const set = /** @type {(...values: number[]) => void} */ (importObject.env[name]);
  let last = [NaN];
  /** Named one by one, so that a skipped call allocates nothing. @type {typeof set} */
  const setIfChanged = (a, b, c, d) => {
    if (a !== last[0] || b !== last[1] || c !== last[2] || d !== last[3]) set(...(last = [a, b, c, d]));
  };
  importObject.env[name] = setIfChanged;
}

async function start() {
  clearTimeout(scriptTimer);
  if (!WebAssembly.validate(new Uint8Array(VECTOR_PROBE))) {
    return showTrouble('This browser is too old for Quadcade. It needs Chrome 91, Firefox 98, Safari 16.4 or later.');
  }
  const response = program(element('bar'));
  drawings.paint('shell.json', '0');
  // gl.js asks for the context again and gets this one, which has no buffers that the game does not use.
  if (!canvas.getContext('webgl', { alpha: false, antialias: false, depth: false })) {
    return showTrouble('Quadcade needs WebGL, which is switched off or missing in this browser.');
  }
  Object.assign(importObject.env, {
    host_call: call,
    host_take: (/** @type {number} */ start) => new Uint8Array(wasm_memory.buffer).set(answer, start),
    host_load_sound: audio.load,
    host_fill_texture: drawings.fillTexture,
    host_alpha: drawings.alpha,
    host_play: audio.play,
    host_set_output: audio.setOutput,
    host_frame_time: () => Number(document.timeline.currentTime) / 1000,
    host_stopwatch: () => performance.now() / 1000,
    host_press_time: input.takePressTime,
    host_metric: screen.metric,
    host_has_message: mailbox.hasMessage,
    // macroquad lets go of the pointer in every frame, though the game never takes it.
    sapp_set_cursor_grab: () => {},
    sapp_schedule_update: mailbox.wake,
    setup_canvas_size: screen.fitCanvas,
    run_animation_loop: input.listen,
  });
  for (const name of ['glActiveTexture', 'glClearColor', 'glFrontFace', 'glScissor', 'glViewport']) skipRepeats(name);
  const { instance } = await WebAssembly.instantiateStreaming(response, importObject);
  wasm_memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  wasm_exports = /** @type {typeof wasm_exports} */ (instance.exports);
  // Unlike gl.js's own frame, this one leaves it to the game to ask for the next.
  animation = () => {
    wasm_exports.frame();
    audio.finishFrame();
  };
  // gl.js stops the page with a dialog for each missing WebGL extension, even those that the game never uses.
  window.alert = console.info;
  watchForTrouble();
  wasm_exports.main();
  navigation.start();
}

start().catch((error) => {
  showTrouble();
  throw error;
});
