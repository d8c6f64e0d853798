// Chromium throttles a page by making its main thread spin for a multiple of the wall time that has passed, which
// includes any wait for a core. A software rasteriser fills every core, so it would be charged to the page.

import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';

/** Moves each of the browser's threads to the cores that `coresFor` names. */
async function place(browser, coresFor) {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  await devtools.detach();
  for (const { id, type } of processInfo) {
    const threads = spawnSync('ps', ['-L', '-o', 'lwp=,comm=', '-p', id], { encoding: 'utf8' }).stdout;
    for (const [, thread, name] of threads.matchAll(/(\d+) (.*)/g)) {
      const runsPage = type === 'renderer' && (Number(thread) === id || name.startsWith('CPUThrottling'));
      // A thread may have ended since it was listed.
      const { error } = spawnSync('taskset', ['--pid', '--cpu-list', coresFor(runsPage), thread]);
      if (error) throw error;
    }
  }
}

const lastCore = availableParallelism() - 1;

/** Gives the page's main thread, and the timer that throttles it, a core of their own. Everything is still drawn. */
export const setPagesApart = (browser) => place(browser, (runsPage) => (runsPage ? '0' : `1-${lastCore}`));

export const shareCores = (browser) => place(browser, () => `0-${lastCore}`);
