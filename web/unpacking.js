// Fetches files that are packed with LZMA, which makes them a quarter smaller than the gzip that static hosts offer.

import { Job, download, sizes } from './downloads.js';

/** The files that others are packed after, once they have been asked for. @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} */
const bases = new Map();

/** What is always fetched before a file, and so what scripts/web.sh lets it refer back to. @param {string} name */
function basesOf(name) {
  const [pack, , ending] = name.split('.');
  if (name.endsWith('.text') || ['quadcade.wasm', 'shell.json'].includes(name)) return [];
  if (name === 'screens.wasm') return ['quadcade.wasm'];
  if (name.endsWith('.wasm')) return ['quadcade.wasm', 'screens.wasm'];
  return ending ? ['shell.json', `${pack}.json`] : ['shell.json'];
}

const isBase = (/** @type {string} */ name) => Object.keys(sizes).some((other) => !other.endsWith('.lzma2') && basesOf(other).includes(name));

/** @param {string} name @param {() => void} [onProgress] @returns {Promise<Uint8Array<ArrayBuffer>>} */
async function fetchAndUnpack(name, onProgress) {
  const unpacker = download('unpacker.wasm').then((code) => WebAssembly.instantiate(code));
  const inputs = Promise.all([...basesOf(name).map((base) => unpacked(base)), download(`${name}.lzma2`, onProgress)]);
  const [pieces, { instance }] = await Promise.all([inputs, unpacker]);
  const { memory, reserve, unpack } = /** @type {{memory: WebAssembly.Memory} & Record<string, Function>} */ (instance.exports);
  const known = basesOf(name).reduce((sum, base) => sum + sizes[base], 0);
  const inputLength = known + sizes[`${name}.lzma2`];
  const [input, output] = [inputLength, sizes[name]].map((length) => reserve(length));
  let place = input;
  for (const piece of pieces) {
    new Uint8Array(memory.buffer).set(piece, place);
    place += piece.length;
  }
  if (!unpack(input, known, inputLength, output, sizes[name])) throw new Error(`${name} is damaged`);
  return new Uint8Array(memory.buffer).slice(output, output + sizes[name]);
}

/** @param {string} name Without its `.lzma2`. @param {() => void} [onProgress] */
export function unpacked(name, onProgress) {
  const file = bases.get(name) ?? fetchAndUnpack(name, onProgress);
  if (isBase(name)) bases.set(name, file);
  // One that failed is forgotten, so that Retry fetches it again.
  file.catch(() => bases.delete(name));
  return file;
}

const file = new Job(unpacked);

/** A file for the game itself, once it is there. @param {string} name */
export const take = (name) => file.poll(name);
