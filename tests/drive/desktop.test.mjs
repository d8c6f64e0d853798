// The Linux program under a window manager, with other layouts, a file manager's drops and a gamepad.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { open as openFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, afterEach, test } from 'node:test';
import { startDesktop } from './support/desktop.mjs';
import { journey } from './support/journey.mjs';
import { eventually, newFolder, sleep } from './support/player.mjs';
import { Window } from './support/window.mjs';

const desktop = await startDesktop(800, 720);
const opened = [];
afterEach(async () => {
  await Promise.all(opened.splice(0).map((window) => window.kill()));
  desktop.run('setxkbmap', 'us');
});
after(desktop.stop);

async function open(words, home = newFolder(), environment = {}) {
  opened.push(await Window.open(desktop, [...words, '--data-dir', home], { HOME: home, XDG_CONFIG_HOME: home, ...environment }));
  return opened.at(-1);
}

const size = (window) => desktop.run('xdotool', 'getwindowgeometry', window.id).match(/\d+x\d+/)[0];
const settings = (home) => execFileSync('cat', [join(home, 'entries/settings.ron')], { encoding: 'utf8' });
/** By X's code for the key's place. */
const [ONE, W, A, V, M] = [10, 25, 38, 55, 58];

test('a player starts, plays, dies, retries, restarts, imports by a drop and exports', async () => {
  const home = newFolder();
  await journey(() => open([], home));
});

test('a dropped level opens whatever its name, and a dropped folder gets a message', async () => {
  const [window, level] = [await open([]), join(newFolder(), 'my level #1 żółć.ron')];
  await window.import(newFolder());
  await window.until({ say: /did not allow/ });
  copyFileSync('assets/bounce/levels/03.ron', level);
  await window.import(level);
  await window.until({ scene: 'bounce', screen: 'challenge' });
});

test('full screen goes on and off, follows the window manager, and the window’s own size is remembered', async () => {
  const home = newFolder();
  const window = await open([], home);
  await window.resize(500, 600);
  for (const name of ['Settings', 'Display', 'Full screen']) await window.choose(name);
  await eventually('full screen', () => size(window) === '800x720');
  await sleep(1500);
  desktop.run('wmctrl', '-i', '-r', window.id, '-b', 'remove,fullscreen');
  await eventually('the old size', () => size(window) === '500x600' && !settings(home).includes('full_screen'));
  await sleep(1500);
  await window.quit();
  const again = await Window.start(desktop, ['--data-dir', home]);
  opened.push(again);
  assert.equal(size(again), '500x600');
});

test('on French and Russian keyboards the keys work by their places, and are named by their letters', async () => {
  for (const [layout, letter] of [['fr', 'Z'], ['ru', 'Ц']]) {
    desktop.run('setxkbmap', layout);
    const home = newFolder();
    const window = await open(['garden', '--mode', 'classic'], home);
    await window.choose('Start');
    await window.playing();
    for (const key of [`0${ONE}`, W, 'Return', M]) await Promise.all([window.key(key), sleep(150)]);
    window.xdotool('key', 'Escape');
    await eventually('a plant', () => execFileSync('sh', ['-c', 'cat "$0"/entries/run-* || true', home], { encoding: 'utf8' }).includes('planted_at'));
    assert.match(settings(home), new RegExp(`muted:true[^]*"W":"${letter}"`));
    window.xdotool('keydown', 'Control_L', 'key', V, 'keyup', 'Control_L');
    await window.until({ say: /not a Quadcade code/ });
    await window.kill();
  }
});

/** Where the paddle of the paused run is, from 0 to 364. */
async function pausedPaddle(window, home) {
  window.key('Escape');
  await window.until({ phase: 'paused' });
  await sleep(300);
  return Number(execFileSync('sh', ['-c', 'cat "$0"/entries/run-*[0-9].ron', home], { encoding: 'utf8' }).match(/paddle:([\d.]+)/)[1]);
}

test('the paddle follows a held letter on a Russian keyboard, and a mouse that is flicked out of the window', async () => {
  desktop.run('setxkbmap', 'ru');
  const home = newFolder();
  const window = await open(['bounce', '--mode', 'endless'], home);
  await window.choose('Start');
  await window.playing();
  window.xdotool('keydown', A, 'sleep', 1, 'keyup', A);
  assert.ok((await pausedPaddle(window, home)) < 50);
  await window.choose('Resume');
  await window.playing();
  window.xdotool('mousemove', '--window', window.id, 200, 400, 'sleep', 0.2, 'mousemove', '--window', window.id, 700, 400, 'sleep', 0.3);
  assert.ok((await pausedPaddle(window, home)) > 314);
});

test('a gamepad that is plugged in wakes a resting menu, steers by its stick, and pauses as it is pulled out', async () => {
  const [devices, home] = [newFolder(), newFolder()];
  execFileSync('gcc', ['-shared', '-fPIC', '-w', 'tests/drive/desktop/pad.c', '-o', join(devices, 'pad.so')]);
  const window = await open([], home, { LD_PRELOAD: join(devices, 'pad.so'), PAD_FOLDER: devices });
  execFileSync('mkfifo', [join(devices, 'event0')]);
  const pad = await openFile(join(devices, 'event0'), 'w');
  const [KEY, AXIS, SOUTH, STICK_X, HAT_X, HAT_Y] = [1, 3, 0x130, 0, 0x10, 0x11];
  const send = async (type, code, ...values) => {
    for (const value of values) {
      // An event and the report that ends it; each starts with 16 bytes of time.
      const events = Buffer.alloc(48);
      events.writeUInt16LE(type, 16);
      events.writeUInt16LE(code, 18);
      events.writeInt32LE(value, 20);
      await Promise.all([pad.write(events), sleep(200)]);
    }
  };
  await sleep(15_500);
  await send(AXIS, HAT_X, 1, 0);
  await send(AXIS, HAT_Y, 1, 0);
  await send(KEY, SOUTH, 1, 0);
  await window.until({ scene: 'bounce' });
  await send(KEY, SOUTH, 1, 0);
  await window.playing();
  await send(AXIS, STICK_X, 255, 255, 255);
  await pad.close();
  await window.until({ phase: 'paused' });
  await sleep(300);
  const [run] = execFileSync('sh', ['-c', 'ls "$0"/entries/run-*[0-9].ron', home], { encoding: 'utf8' }).split('\n');
  assert.ok(Number(readFileSync(run, 'utf8').match(/paddle:([\d.]+)/)[1]) > 314);
});
