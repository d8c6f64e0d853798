// The page in real browser windows: Firefox, WebKitGTK, and Chromium's own Back button.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, test } from 'node:test';
import { startDesktop } from './support/desktop.mjs';
import { HeadedBrowser } from './support/headed.mjs';
import { RECORDED, journey } from './support/journey.mjs';
import { CHROMIUM, CHROMIUM_FLAGS, serve } from './support/page.mjs';
import { eventually, newFolder, sleep } from './support/player.mjs';

const [desktop, site] = [await startDesktop(800, 720), await serve()];
const opened = [];
afterEach(() => opened.splice(0).forEach((browser) => browser.kill()));
after(() => [desktop.stop(), site.stop()]);

/** Whatever a browser would fetch by itself goes to a closed port of this machine. */
const FIREFOX_PREFERENCES = {
  'network.proxy.type': 1, 'network.proxy.http': '127.0.0.1', 'network.proxy.http_port': 9, 'network.proxy.ssl': '127.0.0.1', 'network.proxy.ssl_port': 9,
  'network.proxy.failover_direct': false, 'network.proxy.allow_bypass': false, 'network.captive-portal-service.enabled': false, 'network.connectivity-service.enabled': false,
  'browser.aboutwelcome.enabled': false, 'browser.preonboarding.enabled': false, 'datareporting.policy.dataSubmissionEnabled': false, 'termsofuse.bypassNotification': true,
  'browser.shell.checkDefaultBrowser': false, 'browser.startup.homepage_override.mstone': 'ignore', 'browser.download.alwaysOpenPanel': false,
  'browser.storageManager.prompt.testing': true, 'webgl.force-enabled': true,
};

const COMMANDS = {
  Firefox(home) {
    const lines = Object.entries(FIREFOX_PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
    writeFileSync(join(home, 'user.js'), lines.join(''));
    return ['firefox-esr', '--no-remote', '--profile', home, '--width', '500', '--height', '600', site.url];
  },
  WebKitGTK() {
    const program = execFileSync('sh', ['-c', 'ls /usr/lib/*/webkit2gtk-4.*/MiniBrowser | tail -n 1'], { encoding: 'utf8' }).trim();
    return [program, '--geometry=500x600', site.url];
  },
};

async function open(command, home) {
  const environment = { HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, LIBGL_ALWAYS_SOFTWARE: '1' };
  opened.push(await HeadedBrowser.open(desktop, site, command, environment));
  return opened.at(-1);
}

for (const [name, command] of Object.entries(COMMANDS)) {
  test(`in ${name} a player starts, plays, dies, retries, restarts, imports and exports, and every run has its hash`, async () => {
    const home = newFolder();
    const browser = await journey(async () => (await open(command(home), home)).arrive());
    // The dialog of a download, where there is one.
    await sleep(1000);
    browser.key('Escape');
    for (const { game, score, hash, code } of RECORDED) {
      await browser.paste(code);
      await browser.until({ scene: game, screen: 'challenge', score, hash });
    }
    assert.deepEqual(browser.state().faults, []);
  });
}

test('the browser’s own Back pauses, then goes to the title, the hub, and only then away', async () => {
  const home = newFolder();
  site.pages['/before'] = `<title>Before</title><a href="${site.url}" style="position: fixed; inset: 0">Play</a>`;
  const asRoot = process.getuid() === 0 ? ['--no-sandbox', '--test-type'] : [];
  const quiet = ['--no-first-run', '--disable-background-networking', '--disable-component-update', '--disable-sync', '--proxy-server=127.0.0.1:9'];
  const browser = await open([CHROMIUM, ...CHROMIUM_FLAGS, ...asRoot, ...quiet, `--user-data-dir=${home}`, '--window-size=520,620', new URL('/before', site.url).href], home);
  const window = await desktop.find('^Before');
  await eventually('the link', async () => {
    if (!browser.state().phase) browser.xdotool('mousemove', '--window', window, 250, 400, 'click', 1);
    await sleep(1000);
    return browser.state().phase;
  });
  await browser.arrive();
  await browser.choose('Garden');
  await browser.choose('Classic');
  await browser.choose('Start');
  await browser.playing();
  const back = () => browser.xdotool('sleep', 0.7, 'mousemove', '--window', window, 26, 64, 'click', 1);
  for (const state of [{ phase: 'paused' }, { screen: 'title' }, { screen: 'hub' }]) {
    back();
    await browser.until(state, 10);
  }
  back();
  await desktop.find('^Before');
});
