// Measures the shipped page beside its peers, and prints Markdown tables. `./build.sh bench` prepares and runs it.

import { writeFileSync } from 'node:fs';
import { Tab, launch, serve } from '../tests/drive/support/page.mjs';
import { quadcade, savedRun, sleep } from '../tests/drive/support/player.mjs';
import { chart } from './chart.mjs';
import { setPagesApart, shareCores } from './cores.mjs';

const [site, peers, browser] = [await serve(), await serve('target/bench', { '.wasm': 'application/wasm' }), await launch()];
const PEERS = ['pixi-particles', 'pixi-sprites', 'phaser', 'macroquad', 'canvas-bitmaps', 'canvas-shapes', 'css-3d', 'dom', 'svg'];
const GAMES = ['Flap', 'Copter', 'Garden', 'Bounce'];
const SCREEN = { viewport: { width: 800, height: 600 }, hasTouch: false };
const GARDEN = ['garden', '--level', 23, '--seconds', 190];
const BOUNCE = ['bounce', '--mode', 'endless', '--seconds', 200];
/** Unattended, the fliers crash and Bounce's ball comes to rest, so they are watched. Only continued runs are saved. */
const SCENES = [
  { name: 'one ball in PixiJS' },
  { name: 'flap', words: ['flap', '--mode', 'storm', '--seconds', 90], watched: true },
  { name: 'copter', words: ['copter', '--mode', 'storm', '--seconds', 90], watched: true },
  { name: 'garden', words: GARDEN },
  { name: 'bounce, chain of blasts', words: ['bounce', '--level', 11, '--seconds', 90], watched: true },
  { name: 'bounce, unattended', words: BOUNCE },
  { name: 'garden, seasoned', words: GARDEN, flags: ['--seasoned'] },
  { name: 'bounce, unattended and seasoned', words: BOUNCE, flags: ['--seasoned'] },
];

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

async function mainThreadMilliseconds(tab) {
  await tab.devtools.send('Performance.enable', { timeDomain: 'threadTicks' }).catch(() => {});
  return 1000 * (await tab.devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
}

/** Waits for at least `seconds` and `least` frames; returns how many frames there were and how long they took. */
const frames = (tab, seconds, least) => tab.page.evaluate(([seconds, least]) => new Promise((resolve) => {
  let [start, count] = [0, -1];
  const step = (now) => {
    start ||= now;
    if (++count >= least && now - start >= seconds * 1000) resolve([count, (now - start) / 1000]);
    else requestAnimationFrame(step);
  };
  requestAnimationFrame(step);
}), [seconds, least]);

async function measureSwarm(method, count) {
  const tab = await Tab.open(browser, method === 'quadcade' ? `${site.url}#bounce` : `${peers.url}peers/#${method}/${count}`, SCREEN);
  if (method === 'quadcade') {
    // The tune is synthesised over the first frames, which is no part of a steady one.
    await tab.until({ phase: 'title' });
    await frames(tab, 1, 120);
    await tab.page.evaluate((address) => (location.hash = address), `bounce/swarm/${count}`);
  }
  await tab.until({ phase: method === 'phaser' ? 'title' : 'playing' }, 120);
  // Long enough for the compilers to warm up.
  await frames(tab, 1.5, count > 10_000 ? 2 : 20);
  const samples = [];
  for (let sample = 0; sample < 3; sample++) {
    const before = await mainThreadMilliseconds(tab);
    // Asking costs about as much as a frame, so it is spread over several.
    const [drawn, seconds] = await frames(tab, 0.6, count < 1_000_000 ? 5 : 1);
    samples.push([((await mainThreadMilliseconds(tab)) - before) / (drawn + 1), drawn / seconds]);
  }
  await tab.close();
  return { cpu: samples.map(([cpu]) => cpu), rate: samples.map(([, rate]) => rate) };
}

function isWorthMeasuring(results, method, index, count) {
  const [last, best] = [results[method][index - 1], results[PEERS[0]][index - 1]];
  // With an element a ball, larger swarms take minutes.
  if (['css-3d', 'dom', 'svg'].includes(method)) return count <= 1000;
  // Past 10,000 balls, a peer that has fallen far behind the particle container is left out.
  return count <= 10_000 || method === 'quadcade' || (last && last.cpu <= 2.5 * best.cpu && 3 * last.rate >= best.rate);
}

/** A run that the bot has played, or with no `words`, a peer's single ball: what the browser and the throttle cost by themselves. */
async function openScene({ words, watched, flags = [] }) {
  const viewport = { width: 390, height: 844 };
  if (!words) return Tab.open(browser, `${peers.url}peers/#${PEERS[0]}/1`, { viewport });
  const run = quadcade('autoplay', ...words, '--seed', 1);
  const tab = await Tab.open(browser, site.url + (watched ? `#watch=${run.code}` : `#${run.game}`), { viewport, profile: savedRun(run, ...flags) });
  await sleep(watched ? 4000 : 2000);
  // Without a gesture, the browser plays no sound.
  await (watched ? tab.key('Shift') : tab.choose('Continue'));
  return tab;
}

/** The main thread's milliseconds in each animation frame, with its core placed by `arrange`. */
async function frameTimes(scene, rate, arrange) {
  const tab = await openScene(scene);
  await tab.until({ phase: 'playing' });
  await sleep(2000);
  await tab.devtools.send('Emulation.setCPUThrottlingRate', { rate });
  await arrange(browser);
  await browser.startTracing(tab.page, { categories: ['devtools.timeline'] });
  await sleep(12_000);
  const events = JSON.parse(await browser.stopTracing()).traceEvents;
  await tab.close();
  await shareCores(browser);
  return events.filter(({ name, tdur }) => name === 'FireAnimationFrame' && tdur).map(({ tdur }) => tdur / 1000);
}

/** Milliseconds from going to `url` until its first screen. */
async function loadTime(tab, url) {
  await tab.page.goto('about:blank');
  await tab.page.goto(url, { waitUntil: 'commit' });
  return (await tab.page.waitForFunction(() => document.body?.dataset.phase === 'title' && performance.now())).jsonValue();
}

async function enterEachGame(tab, lingering) {
  const times = [];
  for (const game of GAMES) {
    const [spot, start] = [await tab.find(game), Date.now()];
    await tab.tap(...spot);
    await tab.until({ scene: game.toLowerCase(), phase: 'title' });
    times.push(Date.now() - start);
    await lingering(game);
    await tab.choose('Back');
  }
  return times;
}

const parts = {
  async swarm() {
    const counts = [1000, 5000, 10_000, 100_000, 1_000_000].filter((count) => count <= Number(process.argv[3] ?? Infinity));
    const results = Object.fromEntries(['quadcade', ...PEERS].map((method) => [method, []]));
    for (const [index, count] of counts.entries()) {
      const methods = Object.keys(results).filter((method) => isWorthMeasuring(results, method, index, count));
      // The two that matter take turns, so that a change in the machine's load falls on both.
      const turns = [...methods, ...(count < 1_000_000 ? [0, 1, 0, 1] : []).map((leader) => methods[leader])];
      const samples = [];
      for (const method of turns) samples.push({ method, ...(await measureSwarm(method, count)) });
      const median = (method, field) => percentile(samples.filter((sample) => sample.method === method).flatMap((sample) => sample[field]), 0.5);
      methods.forEach((method) => results[method].push({ cpu: median(method, 'cpu'), rate: median(method, 'rate') }));
    }
    row('CPU ms a frame (frames a second)', ...counts.map((count) => count.toLocaleString('en')));
    for (const [method, measured] of Object.entries(results)) {
      row(method, ...counts.map((_, index) => measured[index]).map((result) => (result ? `${result.cpu.toFixed(2)} (${result.rate.toPrecision(2)})` : '')));
    }
    const against = (field, best) => results.quadcade.map((ours, index) => (ours[field] / best(...PEERS.flatMap((peer) => results[peer][index]?.[field] ?? []))).toFixed(2));
    row('CPU, to the best peer’s', ...against('cpu', Math.min));
    row('Frame rate, to the best peer’s', ...against('rate', Math.max));
    if (!process.argv[3]) writeFileSync('docs/images/swarm.svg', chart(counts, results));
  },

  async scenes() {
    row('Ms a frame at 390x844', 'Median', '99th percentile', 'Median, throttled 6x', '99th percentile, throttled 6x', 'The same, sharing cores');
    const results = SCENES.filter(({ name }) => name.includes(process.argv[3] ?? '')).map((scene) => ({ ...scene, free: [], throttled: [], shared: [] }));
    const throttledTurns = [['throttled', 6, setPagesApart], ['shared', 6, shareCores]];
    // The scenes take turns, so that a change in the machine's speed falls on all of them.
    for (const [column, rate, arrange] of [...throttledTurns, ['free', 1, setPagesApart], ...throttledTurns]) {
      for (const result of results) result[column].push(...(await frameTimes(result, rate, arrange)));
    }
    for (const { name, free, throttled, shared } of results) {
      const figures = [[free, 0.5], [free, 0.99], [throttled, 0.5], [throttled, 0.99], [shared, 0.99]];
      row(name, ...figures.map((figure) => percentile(...figure).toFixed(2)));
    }
  },

  async load() {
    row('Cold load at 1.6 Mbit/s and 150 ms', 'Seconds', 'KB');
    for (const [name, server, address] of [['Quadcade’s hub', site, ''], ['An empty Phaser page', peers, 'peers/#phaser/0']]) {
      const times = [];
      for (let attempt = 0; attempt < 5; attempt++) {
        const tab = await Tab.open(browser, 'about:blank');
        await tab.devtools.send('Network.enable');
        await tab.devtools.send('Network.emulateNetworkConditions', { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 });
        server.sent.length = 0;
        times.push(await loadTime(tab, server.url + address));
        await tab.close();
      }
      row(name, (percentile(times, 0.5) / 1000).toFixed(2), Math.round(server.sent.reduce((sum, [, bytes]) => sum + bytes, 0) / 1000));
    }
    console.log();
    row('Ms from loopback', 'Hub', ...GAMES);
    const tab = await Tab.open(browser, 'about:blank', { serviceWorkers: 'allow' });
    for (const visit of ['First visit', 'Later visit']) row(visit, Math.round(await loadTime(tab, site.url)), ...(await enterEachGame(tab, () => sleep(1500))));
    await tab.close();
  },

  async rest() {
    const tab = await Tab.open(browser, site.url);
    const heap = async () => ((await tab.page.evaluate('wasm_memory.buffer.byteLength')) / 2 ** 20).toFixed(1);
    const playBriefly = async (game) => {
      await tab.choose({ Garden: 'Classic', Bounce: 'Endless' }[game] ?? 'Storm');
      await tab.choose((await tab.state()).controls.includes('New run') ? 'New run' : 'Start');
      await tab.playing();
      await (['Garden', 'Bounce'].includes(game) ? sleep(3000).then(() => tab.choose('Pause')) : tab.results());
      await tab.choose('Leave');
    };
    const [heaps, minutes, start] = [[], Number(process.argv[3] ?? 2), Date.now()];
    while (Date.now() - start < minutes * 60_000) heaps.push(await enterEachGame(tab, playBriefly).then(heap));
    row(`Wasm heap over ${minutes} minutes and ${4 * heaps.length} games, MB`, [...new Set(heaps)].map((size) => `${size} from game ${4 * heaps.indexOf(size) + 4}`).join(', '));
    await sleep(15_000);
    const before = await mainThreadMilliseconds(tab);
    await sleep(5000);
    row('Main-thread ms a second at rest', (((await mainThreadMilliseconds(tab)) - before) / 5).toFixed(2));
    await tab.close();
  },
};

for (const name of process.argv[2] ? [process.argv[2]] : Object.keys(parts)) {
  await parts[name]();
  console.log();
}
await browser.close();
[site, peers].forEach((server) => server.stop());
