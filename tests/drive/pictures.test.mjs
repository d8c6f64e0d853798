// What reaches the screen: the browser paints its own atlases, and must match the ones that the build paints.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { useBrowser } from './support/page.mjs';
import { eventually, newFolder, quadcade, savedRun, sleep } from './support/player.mjs';
import { Window, startDisplay } from './support/window.mjs';

const [{ site, open }, display] = [await useBrowser(), await startDisplay(360, 640)];
const STILL = savedRun(quadcade('autoplay', 'flap', '--seconds', 1)).replace('settings:(', 'settings:(reduced_motion:true,');
after(display.stop);

async function openWindow(...words) {
  const folder = newFolder();
  writeFileSync(join(folder, 'profile.ron'), STILL);
  return Window.open(display, [...words, '--data-dir', folder]);
}

const isNear = (one, other) => one.every((level, channel) => Math.abs(level - other[channel]) <= 24);
const shareAlike = (one, other) => one.filter((pixel, index) => isNear(pixel, other[index])).length / one.length;

test('the page shows what the desktop does, on a first visit and from its kept pictures', async () => {
  const tab = await open('', { profile: STILL, serviceWorkers: 'allow' });
  for (const game of ['', 'flap', 'copter', 'garden', 'bounce']) {
    const window = await openWindow(...(game ? [game] : []));
    for (const visit of ['first', 'later']) {
      await (visit === 'first' ? tab.page.goto(`${site.url}#${game}`) : tab.page.reload());
      await tab.until({ scene: game || 'hub', phase: 'title', controls: /./ });
      await eventually(`a likeness on the ${visit} visit to "${game}"`, async () => shareAlike(await tab.pixels(), display.pixels()) > 0.98, 10);
      await eventually('the kept picture', () => tab.page.evaluate(async (name) => {
        const [release] = await caches.keys();
        return release && (await (await caches.open(release)).keys()).some(({ url }) => url.endsWith(name));
      }, `${game || 'shell'}.json.png`));
    }
    await window.kill();
  }
});

test('the swarm’s balls are drawn, and move, on both', async () => {
  const [tab, window] = [await open('#bounce/swarm/1000'), await openWindow('bounce', '--mode', 'swarm')];
  for (let tenfold = 0; tenfold < 3; tenfold++) await window.choose('Ten times more').then(() => window.until({ score: 10 ** (tenfold + 1) }));
  await tab.until({ score: 1000 });
  await sleep(1000);
  for (const screen of [tab, display]) {
    const before = await screen.pixels();
    assert.ok(before.filter((pixel) => isNear(pixel, [0xA3, 0x5C, 0xF0])).length > before.length / 10);
    await eventually('movement', async () => shareAlike(before, await screen.pixels()) < 0.6);
  }
  await window.kill();
});

test('the title’s bird answers a tap on its pixels, and not one beside them', async () => {
  const counting = () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      if (!this.loop) window.sounds = (window.sounds ?? 0) + 1;
      start.call(this);
    };
  };
  const tab = await open('#flap', { profile: STILL, before: (context) => context.addInitScript(counting) });
  const [[left, y], [right]] = [await tab.find('Previous'), await tab.find('Next')];
  const sounds = () => tab.page.evaluate(() => window.sounds ?? 0);
  await sleep(1000);
  await tab.tap((left + right) / 2 + 32, y + 24);
  await sleep(500);
  assert.equal(await sounds(), 0);
  await tab.tap((left + right) / 2, y);
  await eventually('a chirp', sounds);
});
