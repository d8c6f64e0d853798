// Progress in the page, as players keep it, move it and send it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Tab, useBrowser } from './support/page.mjs';
import { RELEASED, eventually, progressOf, quadcade, savedRun } from './support/player.mjs';

const { site, open } = await useBrowser();
const LONG_RUN = quadcade('autoplay', 'bounce', '--mode', 'endless', '--seed', 1, '--seconds', 200);
const injecting = (script) => ({ before: (context) => context.addInitScript(script) });

test('the profile of 0.2.2 opens whole from local storage and by import, and its four runs continue', async () => {
  const imported = await open('');
  await imported.openFile('tests/fixtures/0.2.2/profile.ron');
  await imported.until({ say: /imported/ });
  const stored = await open('', { profile: RELEASED });
  await stored.until({ say: /may delete your progress/ });
  await eventually('time to read it', async () => (await stored.profile()).includes('knows_of_eviction'));
  for (const tab of [imported, stored]) {
    await tab.page.reload();
    assert.deepEqual(progressOf(await tab.export()), progressOf(RELEASED));
  }
  assert.doesNotMatch((await stored.state()).say, /may delete/);
  await imported.close();
  for (const [game, score] of [['flap', 17], ['copter', 13], ['garden', 420], ['bounce', 2345]]) {
    await stored.page.goto(`${site.url}#${game}`);
    await stored.until({ scene: game, screen: 'title' });
    await stored.choose('Continue');
    await stored.until({ phase: 'countdown', score });
  }
});

test('a level that is edited in two tabs has both edits, a typed name, and undoes by Ctrl+Z', async () => {
  const first = await open('#bounce/editor');
  await first.choose('Cell', 0);
  const second = await Tab.inside(first.context, `${site.url}#bounce/editor`);
  await second.choose('Brush', 1);
  await second.choose('Cell', 233);
  await eventually('the second stroke', async () => /o\\"/.test(await first.profile()));
  await first.page.bringToFront();
  await first.choose('Name');
  await first.until({ screen: 'naming', controls: /Done/ });
  await first.page.keyboard.type('Map <b>1');
  await first.key('Enter');
  const stored = async (pattern) => eventually(pattern, async () => pattern.test(await first.profile()));
  await stored(/Map <b>1[^]*r\.{12}[^]*\.{12}o/);
  await first.key('Control+z');
  await stored(/My level 1/);
  await first.key('Control+Shift+z');
  await stored(/Map <b>1/);
  assert.equal((await first.profile()).match(/bricks/g).length, 1);
});

test('an edit that met full storage is saved once there is room', async () => {
  const tab = await open('#bounce/editor');
  await tab.find('Cell', 0);
  await tab.page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`other-${key}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await tab.choose('Cell', 0);
  await tab.until({ say: /cannot be saved/ });
  await tab.page.evaluate(() => localStorage.removeItem('other-0'));
  await tab.page.reload();
  assert.match(await tab.profile(), /r\.{12}/);
});

test('a long run is sent as a file, which the link’s screen opens and a reload keeps', async () => {
  const tab = await open('#records/bounce/endless', { profile: savedRun(LONG_RUN) });
  const [download, link] = await Promise.all([tab.page.waitForEvent('download'), tab.share()]);
  assert.equal(quadcade('verify', await download.path()).hash, LONG_RUN.hash);
  const friend = await open(link.slice(site.url.length));
  await friend.openFile(await download.path());
  await friend.until({ screen: 'challenge', hash: LONG_RUN.hash });
  await friend.choose('Watch');
  await friend.until({ screen: 'watch' });
  await friend.page.reload();
  await friend.until({ screen: 'watch', phase: 'playing' });
  const wholeLink = readFileSync(await download.path(), 'utf8').trim().split('\n').at(-1);
  await (await open(wholeLink.slice(site.url.length))).until({ hash: LONG_RUN.hash });
});

test('where there is a share sheet, the file goes through it', async () => {
  const sheet = () => Object.assign(navigator, { canShare: () => true, share: async ({ files, text }) => (window.sent = [await files[0].text(), text]) });
  const tab = await open('#records/bounce/endless', { profile: savedRun(LONG_RUN), ...injecting(sheet) });
  await tab.choose('Share');
  const [file, link] = await eventually('the sheet', () => tab.page.evaluate(() => window.sent));
  assert.ok(quadcade('verify', file).hash === LONG_RUN.hash && link.startsWith(`${site.url}#r=`));
});

test('every address opens from a cold page, whose core has only the hub’s code', async () => {
  const screens = {
    records: 'records', 'records/garden/campaign': 'replays', 'records/flap/storm': 'replays', daily: 'daily', settings: 'settings', 'garden/map/2.': 'map',
    'bounce%2Fmap': 'map', 'garden/almanac)': 'almanac', 'bounce/editor%0A': 'editor', 'bounce/swarm': 'swarm', copter: 'title',
    'flap/unfinished': 'unfinished', 'bounce/editor/bin': 'bin', 'garden/campaign/3': 'map', 'settings/4': 'settings', 'records/flap/achievements': 'records',
    missions: 'missions', 'garden/shed': 'shed', 'garden/editor': 'editor', 'garden/minigames/1': 'map', 'garden/puzzles/2': 'map',
  };
  for (const [address, screen] of Object.entries(screens)) {
    const tab = await open(`#${address}`, { profile: RELEASED });
    await tab.until({ screen, controls: /./ });
    if (screen === 'daily') await tab.choose('Play today’s').then(() => tab.playing());
    // Garden's rules have changed since that profile's runs.
    if (screen === 'replays') await tab.choose('Watch').then(() => tab.until({ screen: /garden/.test(address) ? 'challenge' : 'watch' }));
    await tab.close();
  }
  const tab = await open('#garden/endless');
  await tab.choose('Start');
  await tab.until({ screen: 'briefing', controls: /Start/ });
});

test('so do the fair’s screens, which reach into games that have not arrived', async () => {
  const profile = '(quadcade_profile:2,games:{"flap":(totals:{"all_tickets":{1:99999}})})';
  const screens = { jukebox: 'jukebox', 'jukebox/bounce': 'jukebox', 'flap/alley': 'fair', quadathlon: 'quadathlon', 'records/copter/leagues': 'leagues', 'bounce/book': 'book', 'copter/journey/2': 'map' };
  for (const [address, screen] of Object.entries(screens)) {
    const tab = await open(`#${address}`, { profile });
    await tab.until({ screen, controls: /./ });
    if (address === 'jukebox') await tab.choose('Garden').then(() => tab.until({ scene: 'garden', controls: /Listen/ }));
    if (screen === 'fair') await tab.choose('Play', 2).then(() => tab.playing());
    await tab.close();
  }
});
