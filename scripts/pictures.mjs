// Makes the manual's pictures from the built page, by playing it.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { Tab, launch, serve } from '../tests/drive/support/page.mjs';
import { newFolder, quadcade, savedRun, sleep } from '../tests/drive/support/player.mjs';

const [site, browser, folder] = [await serve(), await launch(), newFolder()];
const FRAMES = 60;
/** A game, the second at which its picture starts, and what `autoplay` is to play. */
const SCENES = [
  ['flap', 17, '--mode', 'journey', '--level', 15],
  ['copter', 14, '--mode', 'journey', '--level', 14],
  ['garden', 150, '--level', 36],
  ['bounce', 14, '--level', 20],
];

const hub = await Tab.open(browser, site.url, { viewport: { width: 1200, height: 630 } });
await hub.until({ phase: 'title' });
await sleep(500);
await hub.page.screenshot({ path: 'docs/images/preview.jpg', quality: 82 });
await hub.close();

/** Holds the page's frames back, so that each picture is exactly 1/20 s after the last. */
function stepByHand() {
  let [now, next] = [0, null];
  Object.defineProperty(DocumentTimeline.prototype, 'currentTime', { get: () => now });
  window.requestAnimationFrame = (callback) => (next = callback) && 1;
  window.step = (frames) => Array.from({ length: frames }, () => next?.((now += 50)));
}

for (const [game, seconds, ...words] of SCENES) {
  const run = quadcade('autoplay', game, ...words, '--seed', 1, '--seconds', seconds + 10);
  const viewport = { width: game === 'garden' ? 936 : 312, height: game === 'garden' ? 440 : 556 };
  const tab = await Tab.open(browser, `${site.url}#watch=${run.code}`, { viewport, profile: savedRun(run), before: (context) => context.addInitScript(stepByHand) });
  const step = (frames) => tab.page.evaluate((count) => void window.step(count), frames);
  while ((await tab.state()).phase !== 'playing') await Promise.all([step(1), sleep(50)]);
  // The scenery and the foes are fetched once they have been asked for.
  for (let frame = 0; frame < 8; frame++) await Promise.all([step(1), sleep(400)]);
  await tab.key('f');
  await step(seconds * 5);
  await tab.key('f');
  // The replay's own controls fade once it is left alone.
  await step(60);
  for (let frame = 0; frame < FRAMES; frame++) {
    await step(1);
    await tab.page.screenshot({ path: join(folder, `${game}-${frame}.png`) });
  }
  await tab.close();
}
await browser.close();
site.stop();

const sheets = Array.from({ length: FRAMES }, (_, frame) => {
  const file = (game) => join(folder, `${game}-${frame}.png`);
  return ['(', '(', ...['flap', 'copter', 'bounce'].map(file), '+append', ')', file('garden'), '-append', '-resize', '720x', '+repage', ')'];
});
execFileSync('convert', ['-delay', '5', ...sheets.flat(), '-loop', '0', '-quality', '62', 'docs/images/play.webp']);
