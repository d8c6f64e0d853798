// The page when things go wrong, go offline, or move between devices.

import assert from 'node:assert/strict';
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, test } from 'node:test';
import { Tab, useBrowser } from './support/page.mjs';
import { eventually, newFolder, progressOf, sleep } from './support/player.mjs';
import { Window, startDisplay } from './support/window.mjs';

const { site, open } = await useBrowser();
const FIXTURE = readFileSync('tests/fixtures/profile-1.ron', 'utf8');
const injecting = (script) => ({ before: (context) => context.addInitScript(script) });
const trouble = (tab) => tab.page.locator('#trouble').innerText();
afterEach(() => Object.assign(site, { broken: null, root: 'dist/web' }));

test('a progress bar shows before the wasm arrives', async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const tab = await open('', { before: (context) => context.route('**/*.wasm.lzma2', (route) => held.then(() => route.continue())) });
  assert.ok(await tab.page.getByRole('progressbar').isVisible());
  assert.equal((await tab.state()).phase, 'loading');
  release();
  await tab.until({ phase: 'title' });
  assert.ok(await tab.page.getByRole('progressbar').isHidden());
});

test('a file that fails to load gives a message and a retry', async () => {
  for (const broken of [/wasm$/, /wasm\.lzma2$/, /gl\.js$/, /host\.js$/, /shell\.json/, /flap\.json/]) {
    site.broken = broken;
    const tab = await open('#flap');
    await tab.until({ phase: 'error' });
    site.broken = null;
    if (/flap/.test(broken)) {
      await tab.choose('Retry');
    } else {
      assert.match(await trouble(tab), /did not load/);
      await tab.page.getByRole('button', { name: 'Retry' }).tap();
    }
    await tab.until({ scene: 'flap', phase: 'title' });
    tab.complaints.length = 0;
    await tab.close();
  }
});

test('no WebGL, or too old a browser, gives a message', async () => {
  for (const [script, message] of [[() => (HTMLCanvasElement.prototype.getContext = () => null), /needs WebGL/], [() => (WebAssembly.validate = () => false), /too old/]]) {
    const tab = await open('', injecting(script));
    await tab.until({ phase: 'error' });
    assert.match(await trouble(tab), message);
  }
});

test('a trap in the wasm is reported with a reload', async () => {
  const tab = await open('');
  await tab.until({ phase: 'title' });
  // Asking for 4 GB makes miniquad panic.
  await tab.page.evaluate('wasm_exports = { ...wasm_exports, frame: () => wasm_exports.allocate_vec_u8(-1) }');
  await tab.until({ phase: 'error' });
  assert.match(await trouble(tab), /bug/);
  await tab.page.getByRole('button', { name: 'Retry' }).tap();
  await tab.until({ phase: 'title' });
  tab.complaints.length = 0;
});

test('a lost WebGL context loses no play', async () => {
  const tab = await open('#garden/classic');
  await tab.choose('Start');
  await tab.playing();
  await sleep(300);
  await tab.page.evaluate(() => (window.loser = document.querySelector('canvas').getContext('webgl').getExtension('WEBGL_lose_context')).loseContext());
  await tab.until({ phase: 'error' });
  await tab.page.evaluate(() => window.loser.restoreContext());
  await tab.choose('Continue');
  await tab.playing();
  tab.complaints.length = 0;
});

test('with storage blocked or full, play goes on with a notice', async () => {
  const blocked = () => {
    for (const [owner, name] of [[window, 'localStorage'], [window, 'caches'], [navigator, 'serviceWorker']]) {
      Object.defineProperty(owner, name, { get() { throw new DOMException('blocked', 'SecurityError'); } });
    }
  };
  const full = () => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  };
  for (const script of [blocked, full]) {
    const tab = await open('#flap', { ...injecting(script), serviceWorkers: 'allow' });
    await tab.choose('Mute');
    await tab.until({ say: /cannot be saved/ });
    await tab.choose('Start');
    await tab.results();
    await tab.close();
  }
});

test('a garbled profile is set aside and the spare is used', async () => {
  const seed = (good) => localStorage.length || Object.assign(localStorage, { 'quadcade.profile': good.slice(0, 500), 'quadcade.profile.spare': good });
  const tab = await open('', { before: (context) => context.addInitScript(seed, FIXTURE) });
  await tab.until({ say: /last good copy/ });
  assert.deepEqual(progressOf(await tab.export()), progressOf(FIXTURE));
  assert.match(await tab.page.evaluate(() => Object.keys(localStorage).join()), /damaged/);
});

test('two tabs keep each other’s records', async () => {
  const first = await open('#flap');
  await first.until({ phase: 'title' });
  const second = await Tab.inside(first.context, `${site.url}#copter`);
  for (const tab of [second, first]) {
    await tab.page.bringToFront();
    await tab.choose('Start');
    await tab.results();
  }
  assert.equal((await first.profile()).match(/"classic"/g).length, 2);
});

test('a save keeps what was stored behind its back, and reaches both copies', async () => {
  const tab = await open('#flap');
  await tab.choose('Start');
  await tab.playing();
  // A page hears nothing of its own writes. With a BOM, the text also differs from what the game reads.
  await tab.page.evaluate((text) => localStorage.setItem('quadcade.profile', `\ufeff${text}`), FIXTURE);
  const copies = () => tab.page.evaluate(() => ['', '.spare'].map((slot) => localStorage[`quadcade.profile${slot}`]));
  await eventually('both copies saved', async () => new Set(await copies()).size === 1);
  const [saved] = await copies();
  assert.ok(saved.startsWith('(quadcade_profile:2') && saved.includes('"bounce"') && saved.includes('"flap"'));
});

async function installed() {
  const tab = await open('', { serviceWorkers: 'allow' });
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  return tab;
}

test('after one visit it can be installed, and all four games play offline', async () => {
  const tab = await installed();
  const { installabilityErrors } = await tab.devtools.send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), []);
  site.broken = /./;
  await tab.context.setOffline(true);
  for (const address of ['flap', 'copter', 'garden/classic', 'bounce/endless']) {
    await tab.page.goto('about:blank');
    await tab.page.goto(`${site.url}#${address}`);
    await tab.choose('Start');
    await tab.playing();
  }
});

test('a new release replaces the cached one whole, and only at the hub', async () => {
  const tab = await installed();
  const next = newFolder();
  cpSync('dist/web', next, { recursive: true });
  const release = readdirSync(next).find((name) => /^\d+$/.test(name));
  renameSync(join(next, release), join(next, '42'));
  for (const file of ['index.html', 'worker.js']) writeFileSync(join(next, file), readFileSync(join(next, file), 'utf8').replaceAll(release, '42'));
  const running = () => tab.page.evaluate(() => document.querySelector('script[type=module]').src.split('/').at(-2)).catch(() => '');

  await tab.choose('Garden');
  await tab.choose('Classic');
  await tab.choose('Start');
  await tab.playing();
  site.root = next;
  await tab.page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await eventually('the download', () => tab.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null));
  await sleep(1000);
  assert.deepEqual([await running(), (await tab.state()).screen], [release, 'play']);
  for (let screens = 0; screens < 3; screens++) await Promise.all([tab.key('Escape'), sleep(300)]);
  await eventually('the new release', async () => (await running()) === '42');
  await tab.choose('Garden');
  await tab.choose('Continue');
  assert.deepEqual((await tab.page.evaluate(() => caches.keys())).map((name) => name.split(' ').at(-1)), ['42']);
});

test('a profile goes from the page to the desktop and back, merging each way', async (context) => {
  const tab = await open('#copter/storm');
  await tab.choose('Start');
  await tab.results();
  for (const name of ['Leave', 'Settings', 'Profile']) await tab.choose(name);
  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.choose('Export to a file')]);

  const [home, display] = [newFolder(), await startDisplay(360, 640)];
  context.after(display.stop);
  writeFileSync(join(home, 'profile.ron'), FIXTURE);
  const window = await Window.open(display, ['open', await download.path(), '--data-dir', home], { HOME: home, XDG_CONFIG_HOME: home });
  context.after(() => window.kill());
  for (const name of ['Settings', 'Profile', 'Export to a file']) await window.choose(name);
  const exported = (await window.until({ say: /^Saved as/ })).say.replace('Saved as ', '');
  assert.match(readFileSync(exported, 'utf8'), /"storm"[^]*"breeze"/);

  await tab.openFile(exported);
  await eventually('the merge', async () => /"storm"[^]*"breeze"/.test(await tab.profile()));
});
