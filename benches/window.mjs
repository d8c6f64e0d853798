// Times the desktop window's start-up, and what it costs awake with no vsync and at rest.

import { readFileSync } from 'node:fs';
import { newFolder, sleep } from '../tests/drive/support/player.mjs';
import { Window, startDisplay } from '../tests/drive/support/window.mjs';

const display = await startDisplay(64, 64);
const starts = [];
for (let attempt = 0; attempt < 5; attempt++) {
  const window = await Window.open(display, ['--data-dir', newFolder()]);
  starts.push(window.startMilliseconds);
  await window.kill();
}
console.log(`| Desktop start to the hub, ms | ${starts.sort((a, b) => a - b)[2]} |`);

const window = await Window.open(display, ['--data-dir', newFolder()]);
const used = () => 10 * readFileSync(`/proc/${window.process.pid}/stat`, 'utf8').split(' ').slice(13, 15).reduce((sum, ticks) => sum + Number(ticks), 0);
const perSecond = async (seconds) => (-used() + (await sleep(seconds * 1000).then(used))) / seconds;
await sleep(2000);
const awake = await perSecond(4);
await sleep(10_000);
console.log(`| Desktop CPU ms a second in a tiny window with no vsync, awake and at rest | ${awake.toFixed(0)}, ${(await perSecond(5)).toFixed(0)} |`);
await window.kill();
display.stop();
