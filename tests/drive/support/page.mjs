// The page in Chromium, served from a sub-folder on loopback and driven by touch.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { after, afterEach } from 'node:test';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { Player, eventually } from './player.mjs';

const FOLDER = '/games/quadcade/';
// Our wasm gets no type on purpose: many hosts send none.
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml', '.json': 'application/json' };

/** `site.root` can be changed to publish another release. Requests that match `site.broken` fail, and those that match
 * `site.stalled` stop halfway. `site.swapped` is a pattern and the page to send instead. `site.injected` is added to the game's page. */
export async function serve(root = 'dist/web', moreTypes = {}) {
  const site = { root, broken: null, stalled: null, swapped: null, injected: '', pages: {}, sent: [], stalls: [] };
  const packed = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const cache = /\/\d+\//.test(path) ? 'max-age=600' : 'no-cache';
    const sendPage = (page) => response.writeHead(200, { 'Content-Type': 'text/html', 'Cache-Control': cache }).end(page);
    try {
      if (path === '/report') return response.end(void site.onReport(await json(request)));
      if (site.pages[path]) return sendPage(site.pages[path]);
      if (site.swapped?.[0].test(path)) return sendPage(site.swapped[1]);
      if (!path.startsWith(FOLDER) || site.broken?.test(path)) throw new Error('not served');
      const file = join(site.root, path.slice(FOLDER.length));
      if (site.stalled?.test(path)) return site.stalls.push(response.write((await readFile(file)).subarray(0, 2000)));
      if (site.injected && path.endsWith('.html')) return sendPage((await readFile(file, 'utf8')).replace('<script>', `${site.injected}<script>`));
      if (!packed.has(file)) packed.set(file, gzipSync(await readFile(file), { level: 9 }));
      site.sent.push([path, packed.get(file).length]);
      response.writeHead(200, { 'Content-Type': { ...TYPES, ...moreTypes }[extname(path)] ?? 'application/octet-stream', 'Content-Encoding': 'gzip', 'Cache-Control': cache });
      response.end(packed.get(file));
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, stop });
}

export const CHROMIUM = process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
export const CHROMIUM_FLAGS = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'];

export const launch = (flags = []) => chromium.launch({ executablePath: CHROMIUM, args: [...CHROMIUM_FLAGS, ...flags] });

export class Tab extends Player {
  /** Errors and warnings that the page raised. */
  complaints = [];

  /** A fresh browser profile, as a small phone unless `options` say otherwise. */
  static async open(browser, url, options = {}) {
    const { before, profile, ...device } = options;
    const context = await browser.newContext({
      viewport: { width: 360, height: 640 }, hasTouch: true, locale: 'en', serviceWorkers: 'block',
      permissions: ['clipboard-read', 'clipboard-write'], ...device,
    });
    if (profile) await context.addInitScript((text) => (localStorage['quadcade.profile'] ??= text), profile);
    await before?.(context);
    return Tab.inside(context, url);
  }

  static async inside(context, url) {
    const tab = Object.assign(new Tab(), { context, page: await context.newPage() });
    tab.page.on('pageerror', (error) => tab.complaints.push(String(error)));
    tab.page.on('console', (message) => {
      const harmless = /Service Worker registration blocked|GPU stall|was preloaded/.test(message.text());
      if (['warning', 'error'].includes(message.type()) && !harmless) tab.complaints.push(message.text());
    });
    await tab.page.goto(url, { waitUntil: 'domcontentloaded' });
    tab.devtools = await context.newCDPSession(tab.page);
    tab.ratio = await tab.page.evaluate(() => devicePixelRatio);
    return tab;
  }

  state() {
    // Mid-reload there is no page to ask.
    return this.page.evaluate(() => ({ ...document.body.dataset, sizes: '', say: document.getElementById('live')?.textContent })).catch(() => ({}));
  }

  touch(type, ...points) {
    return this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ id, x: x / this.ratio, y: y / this.ratio })) });
  }

  async tap(x, y) {
    await Promise.all([this.touch('touchStart', [x, y]), this.touch('touchEnd')]);
  }

  async drag(from, ...path) {
    await this.touch('touchStart', from);
    for (const point of path) await this.touch('touchMove', point);
    await this.touch('touchEnd');
  }

  key(name) {
    return this.page.keyboard.press(name);
  }

  /** The red, green and blue of each pixel of a fresh frame, from the top left. */
  async pixels() {
    const [width, text] = await this.page.evaluate(`{
      const bytes = new Uint8Array(4 * canvas.width * canvas.height);
      animation();
      gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      [canvas.width, bytes.toBase64()];
    }`);
    const bytes = Buffer.from(text, 'base64');
    const at = (index) => bytes.length - 4 * (width * (Math.floor(index / width) + 1) - (index % width));
    return Array.from({ length: bytes.length / 4 }, (_, index) => [0, 1, 2].map((channel) => bytes[at(index) + channel]));
  }

  /** The current copy of every stored entry. */
  profile() {
    return this.page.evaluate(() => Object.keys(localStorage).filter((key) => /^quadcade\.[^.]+$/.test(key)).sort().map((key) => localStorage[key]).join(''));
  }

  /** Exports from the hub, and returns the file's text. */
  async export() {
    for (const name of ['Settings', 'Profile']) await this.choose(name);
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.choose('Export to a file')]);
    return readFile(await download.path(), 'utf8');
  }

  async openFile(path) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.choose('Open a file')]);
    await chooser.setFiles(path);
  }

  /** Chooses Share and returns what was copied. */
  async share(button = 'Share') {
    await this.page.evaluate(() => navigator.clipboard.writeText(''));
    await this.choose(button);
    return eventually('a link', () => this.page.evaluate(() => navigator.clipboard.readText()));
  }

  close() {
    return this.context.close();
  }
}

/** A server and a browser for a test file. Each test's tabs are closed after it, and must not have complained. */
export async function useBrowser() {
  const [site, browser, tabs] = [await serve(), await launch(), []];
  afterEach(async () => {
    const closing = tabs.splice(0);
    await Promise.all(closing.map((tab) => tab.close()));
    assert.deepEqual(closing.flatMap((tab) => tab.complaints), []);
  });
  after(() => Promise.all([browser.close(), site.stop()]));
  const open = async (address, options) => {
    tabs.push(await Tab.open(browser, site.url + address, options));
    return tabs.at(-1);
  };
  return { site, open };
}
