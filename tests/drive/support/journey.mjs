// What every target must let a player do. `start(address)` opens the game afresh with the same storage.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { RELEASED, progressOf, quadcade, sleep } from './player.mjs';

/** Each recorded run, as this machine's own build replays it. */
export const RECORDED = readFileSync('tests/fixtures/codes-2.txt', 'utf8').trim().split('\n')
  .map((line) => ({ ...quadcade('verify', line.split(' ')[1]), code: line.split(' ')[1] }));

/** A player has `export()`, which gives the text of the file, `import(path)` and `quit()`. */
export async function journey(start) {
  let player = await start();
  for (const name of ['Flap', 'Breeze', 'Start']) await player.choose(name);
  const score = await player.scoreInBreeze();
  await player.choose('Retry');
  await player.playing();
  await player.choose('Pause');
  await player.until({ phase: 'paused' });
  await sleep(800);
  await player.choose('Restart');
  await player.until({ phase: /countdown|playing/ });
  await player.results();
  await player.quit();

  player = await start();
  for (const name of ['Settings', 'Profile']) await player.choose(name);
  await player.import(resolve('tests/fixtures/0.2.2/profile.ron'));
  await player.until({ say: /imported/ });
  const exported = await player.export();
  assert.match(exported, new RegExp(`score:${score},`));
  assert.deepEqual(progressOf(exported), progressOf(RELEASED));
  return player;
}
