// Fetches files that are packed with LZMA, which makes them a quarter smaller than the gzip that static hosts offer.

import { download, sizes } from './downloads.js';

/** @param {string} name Without its `.lzma2`. @param {() => void} [onProgress] */
export async function unpacked(name, onProgress) {
  const unpacker = download('unpacker.wasm').then((code) => WebAssembly.instantiate(code));
  const [packed, { instance }] = await Promise.all([download(`${name}.lzma2`, onProgress), unpacker]);
  const { memory, reserve, unpack } = /** @type {{memory: WebAssembly.Memory} & Record<string, Function>} */ (instance.exports);
  const [input, output] = [packed.length, sizes[name]].map((length) => reserve(length));
  new Uint8Array(memory.buffer).set(packed, input);
  if (!unpack(input, packed.length, output, sizes[name])) throw new Error(`${name} is damaged`);
  return new Uint8Array(memory.buffer, output, sizes[name]);
}
