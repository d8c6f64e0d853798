// Any browser, in a real window, driven by xdotool. Its page reports its state to the test's server,
// so that nothing but real input ever counts as a gesture.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Player, eventually, sleep } from './player.mjs';

/** Runs in the page. */
function reporter() {
  let [count, origin] = [Date.now() * 1000, undefined];
  const faults = [];
  const report = () => fetch('/report', {
    method: 'POST',
    body: JSON.stringify({ ...document.body.dataset, sizes: '', say: document.getElementById('live').textContent, origin, faults, count: ++count }),
  });
  new MutationObserver(report).observe(document.body, { attributes: true, childList: true, subtree: true });
  addEventListener('pointermove', (event) => {
    const known = String(origin);
    origin = [event.screenX - event.clientX, event.screenY - event.clientY].map(Math.round);
    if (String(origin) !== known) report();
  });
  addEventListener('error', (event) => faults.push(event.message) && report());
  // Where a download goes differs from one browser to the next, so the file is read on its way there.
  const { createObjectURL } = URL;
  URL.createObjectURL = (file) => {
    if (file.name) file.text().then((text) => (document.body.dataset.download = text));
    return createObjectURL(file);
  };
}

export class HeadedBrowser extends Player {
  /** `command` is the browser and its flags; `site` comes from `serve`. */
  static async open(desktop, site, [program, ...flags], environment = {}) {
    const browser = Object.assign(new HeadedBrowser(), { desktop, reported: {} });
    site.injected = `<script>(${reporter})()</script>`;
    site.onReport = (state) => state.count > (browser.reported.count ?? 0) && (browser.reported = state);
    browser.process = spawn(program, flags, { env: { ...desktop.env, LANGUAGE: 'en', ...environment }, stdio: 'ignore', detached: true });
    browser.exited = once(browser.process, 'exit');
    return browser;
  }

  /** Waits for the game, and finds where its page lies on the screen. */
  async arrive() {
    await this.until({ phase: 'title', controls: /./ }, 90);
    this.window = await this.desktop.find('Quadcade');
    this.xdotool('windowactivate', '--sync', this.window);
    let step = 0;
    await eventually('the page’s place', () => this.xdotool('mousemove', '--window', this.window, 200 + (step++ % 9), 300) || this.reported.origin);
    return this;
  }

  state() {
    return this.reported;
  }

  xdotool(...words) {
    return this.desktop.run('xdotool', ...words);
  }

  tap(x, y) {
    const [left, top] = this.reported.origin;
    this.xdotool('mousemove', left + x, top + y, 'click', 1);
  }

  key(name) {
    this.xdotool('key', name);
  }

  async paste(text) {
    // It holds the clipboard until another program takes it.
    const owner = spawn('xclip', ['-quiet', '-selection', 'clipboard'], { env: this.desktop.env, stdio: ['pipe', 'ignore', 'ignore'] });
    owner.stdin.end(text);
    await sleep(400);
    this.xdotool('windowactivate', '--sync', this.window, 'key', 'ctrl+v');
  }

  /** Through the browser's own file dialog. */
  async import(path) {
    await this.choose('Open a file');
    this.xdotool('windowactivate', '--sync', await this.desktop.find('^(File Upload|Select File)'));
    // On a busy machine the dialog can drop keys, and then stays open. A person would type the path again.
    for (let attempt = 0; attempt < 3; attempt++) {
      await sleep(1000);
      if (attempt > 0) this.xdotool('key', '--delay', 300, 'ctrl+a');
      this.xdotool('type', '--delay', 30 + 40 * attempt, path);
      await sleep(1000);
      this.xdotool('key', 'Return');
      if (await this.until({ say: /imported/ }, 10).catch(() => false)) return;
    }
  }

  async export() {
    await this.choose('Export to a file');
    return (await this.until({ download: /./, say: /Saved as/ })).download;
  }

  /** As a player closes it, so that it writes out its storage. */
  async quit() {
    this.xdotool('windowactivate', '--sync', this.window, 'key', 'alt+F4');
    await Promise.race([this.exited, sleep(15_000)]);
    await sleep(1000);
    this.kill();
  }

  kill() {
    try {
      process.kill(-this.process.pid, 'SIGKILL');
    } catch {
      // It has gone, with all that it started.
    }
  }
}
