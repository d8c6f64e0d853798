// Loads the wasm, which web/splitter/ has cut into a core, a part for the screens past the hub, and one for each game.

import { Job, progress } from './downloads.js';
import { keep, kept } from './offline.js';
import { unpacked } from './unpacking.js';

const CORE = 'quadcade.wasm';

/** The parts that have been added, or are on their way. @type {Map<string, Promise<unknown>>} */
const parts = new Map();

/** @param {string} name @param {() => void} [onProgress] */
async function code(name, onProgress) {
  const known = await kept(name);
  if (known) return known;
  const file = new Blob([await unpacked(name, onProgress)], { type: 'application/wasm' });
  keep(name, file);
  return new Response(file);
}

/** The core, ready to be instantiated. @param {HTMLElement} bar Shows its progress. */
export const program = (bar) => code(CORE, () => bar.style.setProperty('--share', String(progress(CORE))));

/** Instantiating a part puts its functions in the running core's table, and its constants in the memory.
 * @param {string} name */
export function addPart(name) {
  if (!parts.has(name)) {
    const adding = WebAssembly.instantiateStreaming(code(name), { core: wasm_exports });
    // A part that failed is forgotten, so that Retry fetches it again.
    adding.catch(() => parts.delete(name));
    parts.set(name, adding);
  }
  return parts.get(name);
}

const wanted = new Job(async (name) => addPart(name));

/** 0 once the part has been added. @param {string} name */
export const pollPart = (name) => wanted.poll(name) && 0;
