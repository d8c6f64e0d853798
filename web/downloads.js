// Fetches the release's files and measures their progress.

/** Sizes are known from the build, since a compressing server's own figure counts other bytes.
 * @type {Record<string, number>} */
export const sizes = JSON.parse(document.body.dataset.sizes ?? '{}');
/** @type {Record<string, number>} */
const received = {};

/** A download that has had nothing for this long has stalled. */
const STALL_MILLISECONDS = 12_000;

class WrongFile extends Error {}

/** @param {string} name @param {RequestCache} cache @param {() => void} [onProgress] */
async function fetchBytes(name, cache, onProgress) {
  const stopper = new AbortController();
  let timer = 0;
  const waitAfresh = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stopper.abort(), STALL_MILLISECONDS);
  };
  try {
    waitAfresh();
    const response = await fetch(new URL(name, import.meta.url), { cache, signal: stopper.signal });
    if (!response.ok || !response.body) throw new WrongFile(`${name}: status ${response.status}`);
    const [bytes, reader] = [new Uint8Array(sizes[name]), response.body.getReader()];
    // The unpacker is downloaded for several files at once, so each download counts for itself.
    let length = (received[name] = 0);
    for (let chunk; (chunk = (await reader.read()).value); waitAfresh()) {
      if (length + chunk.length > bytes.length) throw new WrongFile(`${name} is too long`);
      bytes.set(chunk, length);
      length += chunk.length;
      received[name] = length;
      onProgress?.();
    }
    if (length < bytes.length) throw new WrongFile(`${name} is too short`);
    return bytes;
  } finally {
    clearTimeout(timer);
  }
}

/** The browser may have cached what a host sent in a bad moment, so a wrong file is asked for once more, past the cache.
 * @param {string} name @param {() => void} [onProgress] */
export async function download(name, onProgress) {
  try {
    return await fetchBytes(name, 'default', onProgress);
  } catch (error) {
    if (error instanceof WrongFile) return fetchBytes(name, 'reload', onProgress);
    throw error;
  }
}

/** The file of code that goes with a game's drawing. @param {string} drawing */
export const partFor = (drawing) => drawing.replace(/\.json$/, '.wasm');

/** Of a packed file, together with its part if it is a game's drawing. @param {string} name */
export function progress(name) {
  let [arrived, total] = [0, 0];
  for (const file of new Set([name, partFor(name)])) {
    arrived += received[`${file}.lzma2`] ?? 0;
    total += sizes[`${file}.lzma2`] ?? 0;
  }
  return arrived / total;
}

/** How many failures the game has been told of. One missing file can fail several jobs, but the player retries once. */
let failuresTold = 0;

/** Work that the game asks after once a frame, since it cannot wait. @template T */
export class Job {
  /** @type {string | undefined} */
  name;
  /** @type {{result?: T, failed?: boolean}} */
  state = {};
  toldAtStart = 0;

  /** @param {(name: string) => Promise<T>} work */
  constructor(work) {
    this.work = work;
  }

  /** The result once it is there; asking for another name drops it. Throws once if the work failed,
   * and the call after that tries again. @param {string} name */
  poll(name) {
    const isOldFailure = this.state.failed && this.toldAtStart < failuresTold;
    if (this.name !== name || isOldFailure) {
      const state = (this.state = /** @type {typeof this.state} */ ({}));
      this.name = name;
      this.toldAtStart = failuresTold;
      this.work(name).then((result) => (state.result = result), () => (state.failed = true));
    }
    if (!this.state.failed) return this.state.result;
    failuresTold += 1;
    throw new Error(`${name} did not load`);
  }
}
