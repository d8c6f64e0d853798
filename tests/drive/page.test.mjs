import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { RECORDED } from './support/journey.mjs';
import { useBrowser } from './support/page.mjs';
import { eventually, quadcade, savedRun, sleep } from './support/player.mjs';

const { site, open } = await useBrowser();

/** Shares the run just played; a friend's fresh browser and the desktop binary must both agree on it. */
async function assertSharedRunVerifies(tab) {
  const { score, hash } = await tab.results(200);
  const link = await tab.share();
  const verified = quadcade('verify', link);
  assert.deepEqual([String(verified.score), verified.hash], [score, hash]);
  await tab.close();
  const friend = await open(link.slice(site.url.length));
  await friend.until({ screen: 'challenge', phase: 'title', score, hash });
  await friend.page.reload();
  await friend.until({ screen: 'challenge', score });
  return verified;
}

test('Flap is played by touch, retried, kept through a reload, and shared', async () => {
  const tab = await open('');
  await tab.choose('Flap');
  await tab.choose('Breeze');
  await tab.choose('Start');
  const score = await tab.scoreInBreeze();
  assert.match(await tab.profile(), new RegExp(`full_speed:{\\s*0:${score},`));
  await tab.choose('Retry');
  await tab.until({ phase: 'playing', score: 0 });
  await tab.page.reload();
  await tab.until({ scene: 'flap', phase: 'title', best: score });
  if ((await tab.state()).screen === 'question') await tab.answer('Done');
  await tab.choose('Race your best');
  await tab.scoreInBreeze();
  assert.ok((await assertSharedRunVerifies(tab)).score > 0);
});

test('Copter is played by touch and shared', async () => {
  const tab = await open('#copter/cruise');
  for (let attempt = 0, score = 0; score === 0; attempt++) {
    assert.ok(attempt < 4);
    await tab.choose(attempt === 0 ? 'Start' : 'Retry');
    await tab.until({ scene: 'copter', phase: 'playing' });
    // It sets off at 2 s. Even taps from then on hold it near the middle, where the first gap is.
    const start = Date.now();
    for (let beat = 0; beat < 18; beat++) {
      await sleep(start + 2050 + beat * 200 - Date.now());
      await tab.tap(180, 400);
    }
    score = Number((await tab.results()).score);
  }
  await assertSharedRunVerifies(tab);
});

test('Garden’s first level is won by touch and shared', async () => {
  const tab = await open('#garden', { viewport: { width: 640, height: 360 } });
  await tab.choose('Start');
  await tab.choose('Level', 1);
  await tab.until({ screen: 'briefing' });
  await tab.choose('Start');
  await tab.playing();
  await tab.choose('Faster');
  const cells = await Promise.all([0, 1, 2, 3, 4].flatMap((column) => [18, 9, 27].map((lane) => tab.find('Cell', lane + column))));
  const card = await tab.find('Card', 0);
  const planted = async () => ((await tab.profile()) ?? '').match(/planted_at/g)?.length ?? 0;
  for (let state; (state = await tab.state()).phase !== 'over'; await sleep(1700)) {
    if (state.phase === 'paused') await tab.choose('Resume');
    const cell = cells[await planted()];
    if (cell && (await tab.state()).phase === 'playing') await tab.drag(card, cell);
  }
  assert.equal((await assertSharedRunVerifies(tab)).outcome, 'won');
});

test('Bounce is played by touch and shared', async () => {
  const tab = await open('#bounce/campaign');
  await tab.choose('Start');
  await tab.choose('Level', 1);
  await tab.playing();
  await tab.drag([200, 600], [170, 600], [150, 600]);
  while ((await tab.state()).phase === 'playing') await Promise.all([tab.tap(5, 630), sleep(500)]);
  assert.ok((await assertSharedRunVerifies(tab)).score > 0);
});

test('an expedition is continued at its first perk, which is picked by touch', async () => {
  const played = (seconds) => savedRun(quadcade('autoplay', 'bounce', '--seed', 3, '--seconds', seconds));
  let seconds = 20;
  while (!played(seconds).includes('stop:Perks')) seconds += 2;
  const tab = await open('#bounce', { profile: played(seconds) });
  await tab.choose('Continue');
  await tab.until({ phase: 'playing', controls: /Offer:2@/ });
  await tab.choose('Offer', 1);
  await sleep(700);
  await tab.choose('Pause');
  await tab.until({ phase: 'paused' });
  const stored = await tab.page.evaluate(() => Object.values(localStorage).join());
  assert.match(stored, /stop:Ways/);
});

test('a level is painted by touch, tried out, kept and shared', async () => {
  const tab = await open('#bounce/editor');
  const [first, last] = [await tab.find('Cell', 0), await tab.find('Cell', 233)];
  await tab.choose('Brush', 12);
  await tab.drag([first[0], last[1]], last);
  await tab.choose('Play');
  await tab.until({ screen: 'play', phase: 'playing' });
  await tab.tap(180, 500);
  await tab.results();
  await tab.choose('Leave');
  await tab.until({ screen: 'editor' });
  assert.match(await tab.profile(), /\*{13}/);
  const friend = await open((await tab.share()).slice(site.url.length));
  await friend.choose('Keep');
  await eventually('the kept level', async () => /\*{13}/.test(await friend.profile()));
});

test('every recorded fixture gives the same hash in wasm as natively', async () => {
  const tab = await open('');
  for (const run of RECORDED) {
    await tab.page.evaluate((code) => (location.hash = `r=${code}`), run.code);
    await tab.until({ scene: run.game, score: run.score, hash: run.hash });
  }
});

test('addresses open their screens, and the browser’s Back goes back a screen', async () => {
  const tab = await open('#bounce/swarm/2000');
  await tab.until({ scene: 'bounce', phase: 'playing', score: 2000 });
  for (const screen of ['title', 'hub']) {
    await tab.page.evaluate(() => history.back());
    await tab.until({ screen, controls: /./ });
  }
  // The focus is on the game that was left.
  for (const key of ['ArrowUp', 'ArrowLeft', 'Enter']) await Promise.all([tab.key(key), sleep(200)]);
  await tab.until({ scene: 'flap', phase: 'title' });
  await tab.key('Space');
  await tab.playing();
  await tab.key('Escape');
  await tab.until({ phase: 'paused', say: /Flap: Paused$/ });
  assert.equal(new URL(tab.page.url()).hash, '#flap/classic');
});

test('the canvas has one pixel for each of the screen’s, through rotation and zoom', async () => {
  const tab = await open('', { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 });
  const fits = (size) => eventually(size, async () => (await tab.page.evaluate(() => [...document.querySelectorAll('canvas')].map(({ width, height }) => `${width}x${height}`)[0])) === size);
  await fits('1170x2532');
  await tab.page.setViewportSize({ width: 844, height: 390 });
  await fits('2532x1170');
  await tab.devtools.send('Emulation.setDeviceMetricsOverride', { width: 640, height: 360, deviceScaleFactor: 1.25, mobile: false });
  await fits('800x450');
  await tab.until({ controls: /Settings:0@76\d,40/ });
});

test('a gamepad works the menus', async () => {
  const tab = await open('');
  await tab.until({ phase: 'title', controls: /./ });
  await tab.page.evaluate(() => {
    window.pad = { index: 0, axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  const press = async (button) => {
    for (const pressed of [true, false]) await Promise.all([tab.page.evaluate(([index, down]) => (window.pad.buttons[index].pressed = down), [button, pressed]), sleep(200)]);
  };
  await press(15);
  await press(0);
  await tab.until({ scene: 'copter', phase: 'title' });
  await press(1);
  await tab.until({ scene: 'hub' });
});

test('the language follows the system', async () => {
  const tab = await open('#flap', { locale: 'ru-RU' });
  await tab.until({ phase: 'title', say: /Flap: [А-я]+$/ });
});

test('a tap is heard within 50 ms by buffer size, and a hidden tab is silent, paused and saved', async () => {
  const spy = () => {
    const Real = AudioContext;
    window.AudioContext = function (options) {
      return (window.audio = new Real(options));
    };
  };
  const tab = await open('#garden/classic', { before: (context) => context.addInitScript(spy) });
  await tab.choose('Start');
  await tab.playing();
  await tab.page.waitForFunction(() => window.audio.state === 'running');
  assert.ok((await tab.page.evaluate(() => window.audio.baseLatency)) < 0.03);
  await sleep(300);
  await tab.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  assert.equal((await tab.state()).phase, 'paused');
  assert.match(await tab.profile(), /snapshot:"\(ticks/);
  await tab.page.waitForFunction(() => window.audio.state === 'suspended');
});

test('a menu left alone draws nothing', async () => {
  const tab = await open('');
  await tab.until({ phase: 'title' });
  await sleep(15_000);
  await tab.page.evaluate(() => {
    window.draws = 0;
    const real = WebGLRenderingContext.prototype.clear;
    WebGLRenderingContext.prototype.clear = function (mask) {
      window.draws += 1;
      real.call(this, mask);
    };
  });
  await sleep(1000);
  assert.equal(await tab.page.evaluate(() => window.draws), 0);
  await tab.choose('Records');
  await tab.until({ screen: 'records' });
  assert.ok((await tab.page.evaluate(() => window.draws)) > 0);
});

test('the hub, and the whole page in its longest language, stay within their budgets', async () => {
  site.sent.length = 0;
  await (await open('')).until({ phase: 'title' });
  const files = readdirSync('dist/web', { recursive: true, withFileTypes: true }).filter((file) => file.isFile() && !/preview|licences/.test(file.name));
  const languages = files.filter((file) => file.name.includes('.text') && !file.name.startsWith('ru.'));
  const whole = files.filter((file) => !languages.includes(file)).reduce((sum, file) => sum + gzipSync(readFileSync(join(file.path, file.name)), { level: 9 }).length, 0);
  const toHub = site.sent.reduce((sum, [, bytes]) => sum + bytes, 0);
  assert.ok(toHub <= 320_000 && whole <= 1_000_000, `${toHub} bytes to the hub, ${whole} in all`);
});
