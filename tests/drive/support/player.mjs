// What every target's driver has in common: a player who reads the mirrored state and uses real input.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export { sleep };
export const BINARY = resolve(process.env.QUADCADE_BINARY ?? 'target/debug/quadcade');

const scratch = mkdtempSync(join(tmpdir(), 'quadcade-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
export const newFolder = () => mkdtempSync(join(scratch, 'folder-'));

/** Runs the desktop binary's command line and returns its JSON line. */
export const quadcade = (...words) => JSON.parse(execFileSync(BINARY, words.map(String), { encoding: 'utf8' }));

/** A profile whose unfinished run is the one that `autoplay` reported. */
export const savedRun = (run, ...flags) => execFileSync('target/debug/examples/saved_run', [run.code, ...flags], { encoding: 'utf8' });

export const RELEASED = readFileSync('tests/fixtures/0.2.2/profile.ron', 'utf8');

/** What `quadcade progress` says of the profile in this text. */
export function progressOf(text) {
  const folder = newFolder();
  writeFileSync(join(folder, 'profile.ron'), text);
  return quadcade('progress', '--data-dir', folder).games;
}

export async function eventually(what, check, seconds = 30) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(20)) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`gave up waiting for ${await (typeof what === 'function' ? what() : what)}`);
}

/** Subclasses provide `state()` and `tap(x, y)`, in device pixels. */
export class Player {
  async until(wanted, seconds) {
    const fits = (value, wish) => (wish instanceof RegExp ? wish.test(value ?? '') : value === String(wish));
    const check = async () => {
      const state = await this.state();
      return Object.entries(wanted).every(([key, wish]) => fits(state[key], wish)) && state;
    };
    return eventually(async () => `${Object.entries(wanted).join(' ')} in ${JSON.stringify(await this.state())}`, check, seconds);
  }

  async find(name, index = 0) {
    const pattern = new RegExp(`(?:^|;)${name}:${index}@(\\d+),(\\d+)`);
    return (await this.until({ controls: pattern })).controls.match(pattern).slice(1).map(Number);
  }

  async choose(name, index) {
    const [x, y] = await this.find(name, index);
    // Otherwise it would be the second half of a double tap.
    if (this.chosenAt && Math.hypot(x - this.chosenAt[0], y - this.chosenAt[1]) < 60) await sleep(500);
    this.chosenAt = [x, y];
    await this.tap(x, y);
  }

  /** Answers a question, once it takes input. */
  async answer(name) {
    await this.until({ screen: 'question' });
    await this.choose(name);
  }

  /** Waits for play to start. On a busy machine the game may pause itself first, and is then resumed. */
  async playing() {
    while ((await this.until({ phase: /playing|paused|over/ })).phase === 'paused') await Promise.all([this.choose('Resume'), sleep(300)]);
  }

  /** Waits for the results, and for them to take input. */
  async results(seconds) {
    while ((await this.until({ phase: /over|paused/ }, seconds)).phase === 'paused') await this.playing();
    const state = await this.until({ phase: 'over', controls: /Retry/ });
    await sleep(300);
    return state;
  }

  /** In Breeze, the first gap is level with the bird, and a tap every 0.64 s holds that level. */
  async scoreInBreeze() {
    for (let attempt = 0; attempt < 4; attempt++) {
      await this.playing();
      const start = Date.now();
      for (let beat = 0; Date.now() - start < 4300; beat++) {
        await sleep(start + 900 + beat * 640 - Date.now());
        await this.tap(150, 300);
      }
      const { phase } = await this.until({ phase: /over|paused/ });
      const score = phase === 'over' ? Number((await this.results()).score) : 0;
      if (score > 0) return score;
      // A busy machine can mistime the taps, as it would for a person.
      await this.choose(phase === 'over' ? 'Retry' : 'Restart');
    }
    throw new Error('four tries at Breeze scored nothing');
  }
}

/** A player whose state arrives as `key=value` lines. */
export class TracedPlayer extends Player {
  traced = {};
  log = [];

  note(line) {
    this.log.push(line);
    const [, key, value] = line.match(/^(\w+)=(.*)$/) ?? [];
    if (key) this.traced[key] = value;
  }

  state() {
    return this.traced;
  }
}
