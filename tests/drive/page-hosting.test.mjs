// The page when its host has a bad moment, and installing it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { afterEach, test } from 'node:test';
import { useBrowser } from './support/page.mjs';
import { eventually, sleep } from './support/player.mjs';

const { site, open } = await useBrowser();
const WITH_WORKER = { serviceWorkers: 'allow' };
const NOT_FOUND_PAGE = '<!doctype html><title>Back soon</title>';
afterEach(() => Object.assign(site, { broken: null, stalled: null, swapped: null }));

async function assertPlaysOffline(tab) {
  site.broken = /./;
  await tab.context.setOffline(true);
  for (const address of ['flap', 'garden/classic']) {
    await tab.page.goto('about:blank');
    await tab.page.goto(`${site.url}#${address}`);
    await tab.choose('Start');
    await tab.playing();
  }
  tab.complaints.length = 0;
}

test('nothing that a host sends in a bad moment is cached, and once it is mended the game goes offline whole', async () => {
  const oldPage = readFileSync('dist/web/index.html', 'utf8').replaceAll(/"\d+\//g, '"41/');
  for (const swapped of [[/index\.html/, oldPage], [/garden\.json/, NOT_FOUND_PAGE], [/garden\.wasm/, NOT_FOUND_PAGE]]) {
    // The first request is the visit's own, which gets the good page.
    const tab = await open('', { ...WITH_WORKER, before: (context) => context.once('response', () => (site.swapped = swapped)) });
    await tab.until({ phase: 'title' });
    await sleep(2500);
    assert.ok(await tab.page.evaluate(() => navigator.serviceWorker.controller === null), String(swapped[0]));
    site.swapped = null;
    await tab.page.reload();
    await tab.until({ say: /Ready to play offline/ });
    await assertPlaysOffline(tab);
    await tab.close();
    site.broken = null;
  }
});

test('Retry recovers from a page that was sent in place of any file, though the browser has cached it', async () => {
  for (const file of [/gl\.js/, /host\.js/, /quadcade\.wasm/, /unpacker/, /screens\.wasm/, /flap\.json/, /flap\.wasm/]) {
    site.swapped = [file, NOT_FOUND_PAGE];
    const tab = await open('#flap');
    await tab.until({ phase: 'error' });
    site.swapped = null;
    // Until the shell's atlas is painted, the page shows the message and not the game.
    const isOnPage = await tab.page.locator('#trouble').isVisible();
    await (isOnPage ? tab.page.getByRole('button', { name: 'Retry' }).tap() : tab.choose('Retry'));
    await tab.until({ scene: 'flap', phase: 'title' });
    tab.complaints.length = 0;
    await tab.close();
  }
});

test('a download that stalls offers Retry, in the player’s language', async () => {
  site.stalled = /flap\.json/;
  const inGame = await open('#flap');
  await eventually('the stall', () => site.stalls.length > 0);
  site.stalled = /quadcade\.wasm/;
  const atStart = await open('', { locale: 'de-DE' });
  await Promise.all([inGame, atStart].map((tab) => tab.until({ phase: 'error' })));
  site.stalled = null;
  assert.match(await atStart.page.locator('#trouble').innerText(), /wurde nicht geladen/);
  await atStart.page.getByRole('button', { name: /^(?!Retry)/ }).tap();
  await inGame.choose('Retry');
  await Promise.all([inGame, atStart].map((tab) => tab.until({ phase: 'title' }).then(() => (tab.complaints.length = 0))));
});

test('files that share the unpacker arrive together, each asked for once', async () => {
  const tab = await open('');
  await tab.until({ phase: 'title' });
  await tab.page.evaluate(() => {
    const { fetch } = window;
    window.again = [];
    // Every body comes in small pieces, so that the downloads interleave.
    const slowly = () => new TransformStream({
      async transform(chunk, pieces) {
        for (let start = 0; start < chunk.length; start += 4000) await new Promise((done) => setTimeout(done, 5)).then(() => pieces.enqueue(chunk.slice(start, start + 4000)));
      },
    });
    window.fetch = async (address, options) => {
      if (options?.cache === 'reload') window.again.push(String(address));
      return new Response((await fetch(address, options)).body.pipeThrough(slowly()));
    };
  });
  await tab.choose('Garden');
  await tab.until({ scene: 'garden', screen: 'title', phase: 'title' });
  assert.deepEqual(await tab.page.evaluate(() => window.again), []);
});

test('a key pressed while a game loads does not leave it', async () => {
  site.stalled = /flap\.json/;
  const tab = await open('#flap');
  await tab.until({ scene: 'flap', phase: 'loading', controls: /Back/ });
  for (const key of ['Space', 'Enter']) await Promise.all([tab.key(key), sleep(300)]);
  await tab.until({ scene: 'flap', phase: 'loading' }, 1);
});

test('a failed icon does not stop offline play, and the game then offers to be installed', async () => {
  site.broken = /icon-512/;
  const tab = await open('', WITH_WORKER);
  await tab.until({ say: /Ready to play offline/ });
  await tab.page.evaluate(() => dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: () => (window.prompted = true) })));
  await tab.choose('Install');
  await tab.page.waitForFunction(() => window.prompted);
  await assertPlaysOffline(tab);
});

test('on an iPhone, Install says how, and Full screen is not offered', async () => {
  const iPhone = () => {
    navigator.standalone = false;
    Object.defineProperty(document, 'fullscreenEnabled', { value: undefined });
  };
  const tab = await open('', { ...WITH_WORKER, before: (context) => context.addInitScript(iPhone) });
  await tab.choose('Install');
  await tab.until({ say: /Add to Home Screen/ });
  await tab.answer('Done');
  for (const name of ['Settings', 'Display']) await tab.choose(name);
  assert.doesNotMatch((await tab.until({ controls: /High contrast/ })).controls, /Full screen/);
});
