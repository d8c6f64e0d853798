// Fetches the release's files and measures their progress.

/** Sizes are known from the build, since a compressing server's own figure counts other bytes.
 * @type {Record<string, number>} */
export const sizes = JSON.parse(document.body.dataset.sizes ?? '{}');
/** @type {Record<string, number>} */
const received = {};

/** @param {string} name @param {() => void} [onProgress] */
export async function download(name, onProgress) {
  received[name] = 0;
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${name}: status ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, controller) {
      received[name] += chunk.length;
      onProgress?.();
      controller.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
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

/** Work that the game asks after once a frame, since it cannot wait. @template T */
export class Job {
  /** @type {string | undefined} */
  name;
  /** @type {{result?: T, failed?: boolean}} */
  state = {};

  /** @param {(name: string) => Promise<T>} work */
  constructor(work) {
    this.work = work;
  }

  /** The result once it is there; asking for another name drops it. Throws once if the work failed,
   * and the call after that tries again. @param {string} name */
  poll(name) {
    if (this.name !== name) {
      const state = (this.state = /** @type {typeof this.state} */ ({}));
      this.name = name;
      this.work(name).then((result) => (state.result = result), () => (state.failed = true));
    }
    if (!this.state.failed) return this.state.result;
    this.name = undefined;
    throw new Error(`${name} did not load`);
  }
}

const file = new Job(download);

/** @param {string} name */
export const take = (name) => file.poll(name);
