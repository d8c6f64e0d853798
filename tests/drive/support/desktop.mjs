// A display with a window manager, and other programs on it.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { eventually, sleep } from './player.mjs';
import { startDisplay } from './window.mjs';

export async function startDesktop(width, height) {
  const display = await startDisplay(width, height);
  const env = { ...process.env, DISPLAY: display.name };
  const run = (program, ...words) => execFileSync(program, words.map(String), { env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] }).trim();
  const attempt = (...words) => {
    try {
      return run(...words);
    } catch {
      return '';
    }
  };
  const manager = spawn('openbox', { env, stdio: 'ignore' });
  await eventually('the window manager', () => attempt('xdotool', 'get_num_desktops'));
  const find = (name) => eventually(`a window named ${name}`, () => attempt('xdotool', 'search', '--onlyvisible', '--name', name).split('\n').at(-1));

  /** Drags a file from a program of the same toolkit as many file managers, and drops it on a window. */
  async function drop(path, window) {
    const source = spawn('/usr/bin/python3', ['tests/drive/desktop/drag.py', path], { env, stdio: 'ignore' });
    const from = await find('^Drag source$');
    run('xdotool', 'windowmove', '--sync', from, width - 130, 40);
    await sleep(500);
    run('xdotool', 'mousemove', '--window', from, 50, 50, 'mousedown', 1);
    for (const [target, x, y] of [[from, 40, 50], [from, 10, 50], [window, 200, 200], [window, 180, 190], [window, 170, 180]]) {
      await sleep(150);
      run('xdotool', 'mousemove', '--window', target, x, y);
    }
    await sleep(300);
    run('xdotool', 'mouseup', 1);
    await Promise.race([once(source, 'exit'), sleep(3000)]);
    source.kill();
    run('xdotool', 'windowactivate', '--sync', window);
  }

  return { ...display, managed: true, env, run, find, drop, stop: () => manager.kill() && display.stop() };
}
