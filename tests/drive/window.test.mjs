import assert from 'node:assert/strict';
import { chmodSync, readFileSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, afterEach, test } from 'node:test';
import { eventually, newFolder, progressOf, quadcade, sleep } from './support/player.mjs';
import { Window, startDisplay } from './support/window.mjs';

const display = await startDisplay(360, 640);
const opened = [];
afterEach(() => Promise.all(opened.splice(0).map((window) => window.kill())));
after(display.stop);

async function open(...settings) {
  opened.push(await Window.open(display, ...settings));
  return opened.at(-1);
}

const progress = (folder) => quadcade('progress', '--data-dir', folder).games;

test('Flap is played by mouse, and the best score outlives the program in the usual folder', async () => {
  const home = { XDG_DATA_HOME: newFolder() };
  let window = await open([], home);
  await window.choose('Flap');
  await window.choose('Breeze');
  window.key('space');
  const score = await window.scoreInBreeze();
  window.key('Return');
  await window.until({ phase: 'playing', score: 0 });
  await window.kill();
  assert.deepEqual(window.log.filter((line) => !/^\w+=/.test(line)), [], 'with no sound device it says nothing');

  window = await open(['flap'], home);
  await window.until({ scene: 'flap', best: score });
  assert.equal(progress(join(home.XDG_DATA_HOME, 'quadcade')).flap.best.breeze, score);
});

test('a run is shared to the clipboard and pasted back', async () => {
  const run = quadcade('autoplay', 'copter', '--seconds', 12);
  const window = await open(['open', run.code, '--data-dir', newFolder()]);
  await window.until({ screen: 'challenge', score: run.score, hash: run.hash });
  await window.choose('Play');
  await window.results();
  await window.choose('Share');
  await window.until({ say: /Copied/ });
  window.key('ctrl+v');
  // The answer has joined the challenge, which now is a league.
  await window.until({ screen: 'challenge', score: run.score, controls: /Your name/ });
});

test('sound reaches ALSA', async () => {
  const home = newFolder();
  writeFileSync(join(home, '.asoundrc'), `pcm.!default { type file slave.pcm null file "${home}/heard" }`);
  await open(['--data-dir', home], { HOME: home });
  await eventually('music', () => {
    const bytes = readdirSync(home).includes('heard') && statSync(join(home, 'heard')).size > 0 && readFileSync(join(home, 'heard')).subarray(-40_000);
    return bytes && Array.from({ length: bytes.length / 4 }, (_, index) => bytes.readFloatLE(4 * index)).some((sample) => Math.abs(sample) > 0.02);
  });
});

test('with a full disk or a read-only folder, play goes on with a notice', async () => {
  const [full, locked] = [newFolder(), newFolder()];
  symlinkSync('/dev/full', join(full, 'profile.tmp'));
  chmodSync(dirname(locked), 0o755);
  chmodSync(locked, 0o555);
  // Root can write anywhere until it gives that up.
  const launcher = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
  for (const folder of [full, locked]) {
    const window = await open(['flap', '--data-dir', folder], {}, launcher);
    window.key('m');
    await window.until({ say: /cannot be saved/ });
    await window.choose('Start');
    await window.results();
    await window.kill();
  }
});

test('two windows keep each other’s records', async () => {
  const folder = newFolder();
  const first = await open(['copter', '--data-dir', folder]);
  const second = await open(['flap', '--data-dir', folder]);
  for (const window of [second, first]) {
    window.xdotool('windowraise', window.id, 'windowfocus', window.id);
    await window.choose('Start');
    await window.results();
  }
  await eventually('both records', () => ['copter', 'flap'].every((game) => 'classic' in progress(folder)[game].best));
});

test('a window shrunk to one pixel, or put to sleep, carries on', async () => {
  const window = await open(['garden', '--mode', 'classic', '--data-dir', newFolder()]);
  await window.choose('Start');
  await window.playing();
  await window.resize(1, 1);
  await window.resize(360, 640);
  window.process.kill('SIGSTOP');
  await sleep(1000);
  window.process.kill('SIGCONT');
  await window.choose('Resume');
  await window.playing();
});

test('killed at random moments, saves included, it loses no record and under five seconds of the run', async () => {
  const kills = process.env.QUADCADE_FULL ? 50 : 2;
  const before = readFileSync('tests/fixtures/profile-1.ron', 'utf8');
  const records = (games) => Object.values(games).map((game) => ({ ...game, unfinished: game.unfinished[0] }));
  await Promise.all([1, 2, 3, 4].map(async (worker) => {
    const [screen, folder] = [await startDisplay(200, 120), newFolder()];
    const ticks = () => progress(folder).garden.unfinished[1].ticks;
    writeFileSync(join(folder, 'profile.ron'), before);
    writeFileSync(join(folder, 'calm.ron'), '(name: "Calm", plants: ["wall"], zombies: ["shambler"], waves: (count: 1, first: 1, growth: 0, delay: 600))');
    let random = worker;
    try {
      for (let kill = 0; kill < kills; kill++) {
        const from = kill === 0 ? 0 : ticks();
        const window = await Window.open(screen, ['garden', '--data-dir', folder, ...(kill === 0 ? ['--level', join(folder, 'calm.ron')] : [])]);
        if (kill > 0) await window.choose('Continue');
        await window.playing();
        random = (random * 48271) % 2147483647;
        const [start, length] = [Date.now(), kill === 0 ? 7000 : 7000 * (random / 2147483647) ** 2];
        // Each press of Mute is a save, so many kills land in one.
        while (Date.now() - start < length && window.traced.phase === 'playing') await Promise.all([window.key('m'), sleep(15)]);
        const played = (Date.now() - start) / 1000;
        await window.kill();
        assert.ok(!window.log.some((line) => /damaged/.test(line)));
        assert.deepEqual(records(progress(folder)), records(progressOf(before)));
        assert.ok(ticks() >= Math.max(from, from + (played - 5) * 120), `${from} and ${played} s became ${ticks()}`);
      }
    } finally {
      screen.stop();
    }
  }));
});
