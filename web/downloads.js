// Fetches the release's files and measures their progress.

/** Sizes are known from the build, since a compressing server's own figure counts other bytes.
 * @type {Record<string, number>} */
const sizes = JSON.parse(document.body.dataset.sizes ?? '{}');
/** @type {Map<string, {received: number, bytes?: Uint8Array, failed?: boolean}>} */
const underway = new Map();
/** @type {Set<string>} */
const delivered = new Set();

/** @param {string} name @param {(count: number) => void} onBytes */
async function counted(name, onBytes) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${name}: status ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(counter);
}

/** @param {string} name @param {() => void} [onProgress] */
function begin(name, onProgress) {
  /** @type {{received: number, bytes?: Uint8Array, failed?: boolean}} */
  const download = { received: 0 };
  underway.set(name, download);
  counted(name, (count) => {
    download.received += count;
    onProgress?.();
  })
    .then((body) => new Response(body).arrayBuffer())
    .then((buffer) => (download.bytes = new Uint8Array(buffer)), () => (download.failed = true));
}

/** The file once it is here. Throws once if it failed; the call after that tries again. @param {string} name */
export function take(name) {
  const download = underway.get(name);
  if (!download) begin(name);
  if (download?.bytes || download?.failed) underway.delete(name);
  if (download?.failed) throw new Error(`${name} did not load`);
  if (download?.bytes) delivered.add(name);
  return download?.bytes;
}

/** @param {string} name */
export const progress = (name) => (underway.get(name)?.received ?? 0) / sizes[name];

/** @param {string} name */
export const hasDelivered = (name) => delivered.has(name);

/** Fetches the program, and the first screen's atlas beside it. @param {(share: number) => void} onProgress */
export async function program(onProgress) {
  let received = 0;
  const report = () => onProgress((received / sizes['quadcade.wasm'] + progress('shell.atlas')) / 2);
  begin('shell.atlas', report);
  const body = await counted('quadcade.wasm', (count) => {
    received += count;
    report();
  });
  // Many static hosts send another type, which the streaming compiler refuses.
  return new Response(body, { headers: { 'Content-Type': 'application/wasm' } });
}
