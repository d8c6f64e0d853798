// The desktop window, on a display of its own, driven by xdotool.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { BINARY, TracedPlayer, eventually, newFolder } from './player.mjs';

export async function startDisplay(width, height) {
  const folder = newFolder();
  const server = spawn('Xvfb', ['-fbdir', folder, '-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', `${width}x${height}x24`], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(createInterface(server.stdout), 'line');
  const pixels = () => {
    const bytes = readFileSync(join(folder, 'Xvfb_screen0')).subarray(-4 * width * height);
    return Array.from({ length: width * height }, (_, index) => [2, 1, 0].map((channel) => bytes[4 * index + channel]));
  };
  return { name: `:${number}`, width, height, pixels, stop: () => server.kill() };
}

export class Window extends TracedPlayer {
  /** At whatever size and place it chooses. */
  static async start(display, words, environment = {}, launcher = [], binary = BINARY) {
    const [window, start] = [Object.assign(new Window(), { display }), Date.now()];
    window.environment = { ...process.env, DISPLAY: display.name, QUADCADE_TRACE: '1', LANGUAGE: 'en', ...environment };
    const [program, ...rest] = [...launcher, binary, ...words.map(String)];
    window.process = spawn(program, rest, { env: window.environment, stdio: ['ignore', 'ignore', 'pipe'] });
    window.exited = once(window.process, 'exit');
    createInterface(window.process.stderr).on('line', (line) => window.note(line));
    await window.until({ phase: /./ }, 60);
    window.startMilliseconds = Date.now() - start;
    window.id = window.xdotool('search', '--sync', '--onlyvisible', '--name', '^Quadcade$').trim().split('\n').at(-1);
    return window;
  }

  /** In the corner: filling a bare display, or as large as a phone under a window manager. */
  static async open(display, ...settings) {
    const window = await Window.start(display, ...settings);
    window.xdotool('windowmove', window.id, 0, 0, display.managed ? 'windowactivate' : 'windowfocus', window.id);
    await (display.managed ? window.resize(360, 640) : window.resize(display.width, display.height));
    return window;
  }

  xdotool(...words) {
    return execFileSync('xdotool', words.map(String), { env: this.environment, encoding: 'utf8' });
  }

  async resize(width, height) {
    if (this.xdotool('getwindowgeometry', this.id).includes(`${width}x${height}`)) return;
    const before = (await this.until({ controls: /./ })).controls;
    this.xdotool('windowsize', this.id, width, height);
    await eventually('the new layout', () => this.traced.controls && this.traced.controls !== before);
  }

  tap(x, y) {
    this.xdotool('mousemove', '--window', this.id, x, y, 'mousedown', 1, 'mouseup', 1);
  }

  key(name) {
    this.xdotool('key', name);
  }

  import(path) {
    return this.display.drop(path, this.id);
  }

  localPath(path) {
    return path;
  }

  async export() {
    await this.choose('Export to a file');
    return readFileSync(this.localPath((await this.until({ say: /^Saved as/ })).say.replace('Saved as ', '')), 'utf8');
  }

  async quit() {
    this.xdotool('windowactivate', '--sync', this.id, 'key', 'alt+F4');
    await this.exited;
  }

  async kill() {
    this.process.kill('SIGKILL');
    await this.exited;
  }
}
