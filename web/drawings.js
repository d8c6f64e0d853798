// Paints atlases from their SVG, which is a tenth the size of their pixels. build/atlas.rs writes the files.

import { Job, partFor } from './downloads.js';
import { keep, kept } from './offline.js';
import { addPart } from './program.js';
import { unpacked } from './unpacking.js';

/** @param {number} width @param {number} height */
function newContext(width, height) {
  // On the CPU, thousands of small clipped paths are done long before a GPU has compiled its shaders for them.
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
}

/** @param {Blob} file */
async function imageOf(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror })).finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** @param {ImageBitmapSource} source */
const pixelsOf = (source) => createImageBitmap(source, { premultiplyAlpha: 'premultiply' });

/** Painting is long work, so it goes band by band, and a frame may be drawn between its steps. */
const BAND_HEIGHT = 512;
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** @param {string} name */
async function painted(name) {
  /** @type {{svg: string, copies: [number, number, number, number, number, number, number, number][]}} */
  const { svg, copies } = await new Response(await unpacked(name)).json();
  const image = await imageOf(new Blob([svg], { type: 'image/svg+xml' }));
  const context = newContext(image.width, image.height);
  for (let top = 0; top < image.height; top += BAND_HEIGHT) {
    const band = /** @type {const} */ ([0, top, image.width, BAND_HEIGHT]);
    context.drawImage(image, ...band, ...band);
    await nextTask();
  }
  const sprites = await pixelsOf(context.canvas);
  await nextTask();
  context.imageSmoothingEnabled = false;
  for (const [x, y, width, height, right, down, ...size] of copies) context.drawImage(sprites, x, y, width, height, x + right, y + down, ...size);
  sprites.close();
  await nextTask();
  // Against fingerprinting, some browsers give noise for a canvas that is read. An atlas's corner is white.
  if (context.getImageData(0, 0, 4, 1).data.every((level) => level > 250)) context.canvas.toBlob((png) => png && keep(`${name}.png`, png));
  return { image, pixels: await pixelsOf(context.canvas) };
}

/** @param {string} name */
async function load(name) {
  const png = await (await kept(`${name}.png`))?.blob();
  return png ? { image: await imageOf(png), pixels: await pixelsOf(png) } : painted(name);
}

/** The shell takes a game's atlas as the sign that its code can be called. @param {string} name */
async function loadGame(name) {
  const [loaded] = await Promise.all([load(name), addPart(partFor(name))]);
  return loaded;
}

/** The shell's atlas, the open game's first page, and its others while they are on their way. */
const slots = [new Job(load), new Job(loadGame)];
const FIRST_OTHER_PAGE = slots.length;

/** 0 once the atlas is ready. @param {string} name @param {string} slot */
export const paint = (name, slot) => (slots[Number(slot)] ??= new Job(load)).poll(name) && 0;

export const hasShell = () => slots[0].state.result !== undefined;

/** @param {number} slot */
const atlas = (slot) => /** @type {Awaited<ReturnType<load>>} */ (slots[slot].state.result);

/** @param {number} slot @param {number} texture */
export function fillTexture(slot, texture) {
  const [{ pixels }, bound] = [atlas(slot), gl.getParameter(gl.TEXTURE_BINDING_2D)];
  gl.bindTexture(gl.TEXTURE_2D, GL.textures[texture]);
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  gl.bindTexture(gl.TEXTURE_2D, bound);
  pixels.close();
  if (slot >= FIRST_OTHER_PAGE) delete slots[slot];
}

/** @param {number} slot @param {number} x @param {number} y */
export function alpha(slot, x, y) {
  const context = newContext(1, 1);
  context.drawImage(atlas(slot).image, -x, -y);
  return context.getImageData(0, 0, 1, 1).data[3];
}
