// The desktop window, on a display of its own, driven by xdotool.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { BINARY, TracedPlayer, eventually } from './player.mjs';

export async function startDisplay(width, height) {
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', `${width}x${height}x24`], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(createInterface(server.stdout), 'line');
  return { name: `:${number}`, width, height, stop: () => server.kill() };
}

export class Window extends TracedPlayer {
  static async open(display, words, environment = {}, launcher = []) {
    const [window, start] = [new Window(), Date.now()];
    window.environment = { ...process.env, DISPLAY: display.name, QUADCADE_TRACE: '1', LANGUAGE: 'en', ...environment };
    const [program, ...rest] = [...launcher, BINARY, ...words.map(String)];
    window.process = spawn(program, rest, { env: window.environment, stdio: ['ignore', 'ignore', 'pipe'] });
    window.exited = once(window.process, 'exit');
    createInterface(window.process.stderr).on('line', (line) => window.note(line));
    await window.until({ phase: /./ });
    window.startMilliseconds = Date.now() - start;
    window.id = window.xdotool('search', '--name', '^Quadcade$').trim().split('\n').at(-1);
    window.xdotool('windowmove', window.id, 0, 0, 'windowfocus', window.id);
    await window.resize(display.width, display.height);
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
    this.xdotool('mousemove', x, y, 'mousedown', 1, 'mouseup', 1);
  }

  key(name) {
    this.xdotool('key', name);
  }

  async kill() {
    this.process.kill('SIGKILL');
    await this.exited;
  }
}
