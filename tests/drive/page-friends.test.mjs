// Two or three people, each in a browser of their own, pass links to each other.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import jsQR from 'jsqr';
import { useBrowser } from './support/page.mjs';
import { eventually, quadcade, savedRun, sleep } from './support/player.mjs';

const { site, open } = await useBrowser();
const follow = (link, options) => open(link.slice(site.url.length), options);
const words = (tab) => tab.page.locator('#texts').textContent();
const shows = (tab, pattern) => eventually(async () => `${pattern} in ${await words(tab)}`, async () => pattern.test(await words(tab)));

async function answer(tab, name) {
  await tab.choose('Your name');
  await tab.until({ screen: 'name', controls: /Done/ });
  await tab.page.keyboard.type(`${name}\n`, { delay: 40 });
  await tab.choose('Play');
  await tab.results();
  return tab.share();
}

/** What a phone's camera would read in a picture. */
async function scan(tab, file) {
  const [width, height, bytes] = await tab.page.evaluate(async (text) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(text)]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    return [image.width, image.height, new Uint8Array(pen.getImageData(0, 0, image.width, image.height).data).toBase64()];
  }, readFileSync(file, 'base64'));
  return jsQR(new Uint8ClampedArray(Buffer.from(bytes, 'base64')), width, height)?.data;
}

test('two friends answer a challenge, their links merge, and its picture scans as the league', async () => {
  const first = quadcade('autoplay', 'flap', '--seed', 5, '--seconds', 20);
  const bo = await open(`#r=${first.code}`);
  const fromBo = await answer(bo, '<b>Bo</b>');
  await bo.close();
  const cy = await open(`#r=${first.code}`);
  await answer(cy, 'Cy');
  await cy.page.goto(fromBo);
  await cy.until({ screen: 'challenge', phase: 'title' });
  await shows(cy, new RegExp(`(?=.*1. Rival ${first.score})(?=.*<b>Bo</b> 0)(?=.*Cy 0)`));
  const league = await cy.share();
  await cy.choose('QR code');
  const [download] = await Promise.all([cy.page.waitForEvent('download'), cy.choose('Picture')]);
  assert.equal(await scan(cy, await download.path()), league);
  await cy.page.goto(`${site.url}#records/flap/leagues`);
  await shows(cy, /3 players/);
});

test('a paused lawn is sent to a friend, who winds it back and plays on', async () => {
  const run = quadcade('autoplay', 'garden', '--level', 9, '--seed', 1, '--seconds', 90);
  const ann = await open('#garden', { profile: savedRun(run) });
  for (const name of ['Continue', 'Pause']) await ann.choose(name);
  const link = await ann.share('Ask a friend to take over');
  await ann.close();
  const bo = await follow(link);
  await shows(bo, /Can you save this run\?/);
  await bo.choose('Moment', 4);
  await bo.choose('Take over');
  assert.ok(Number((await bo.until({ screen: 'play', phase: /playing|paused/ })).score) < run.score);
  await sleep(3500);
  assert.doesNotMatch(await bo.profile(), /snapshot/);
});

test('a Quadathlon is played to its result, whose link opens the same day for a friend', async () => {
  const day = Math.floor(Date.now() / 86_400_000);
  const legs = ['copter', 'garden', 'bounce'].map((game) => `"${game}":(legs:(full_speed:{${day}:20}))`);
  const ann = await open('', { profile: `(quadcade_profile:2,games:{${legs}})` });
  for (const name of ['Quadathlon', 'Play']) await ann.choose(name);
  await ann.results();
  await ann.choose('Next');
  const lines = (await ann.share()).split('\n');
  assert.deepEqual(lines.slice(0, 4).map((line) => line.split(' ').slice(1).join(' ')), ['Flap 0', 'Copter 20', 'Garden 20', 'Bounce 20']);
  await shows(await follow(lines[4].split(' ').at(-1)), new RegExp(new Date(day * 86_400_000).toISOString().slice(0, 10)));
});
