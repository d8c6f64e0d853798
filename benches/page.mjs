// Measures the shipped page beside its peers, and prints Markdown tables. `./build.sh bench` prepares and runs it.

import { writeFileSync } from 'node:fs';
import { Tab, launch, serve } from '../tests/drive/support/page.mjs';
import { eventually, quadcade, savedRun, sleep } from '../tests/drive/support/player.mjs';
import { chart } from './chart.mjs';
import { setPagesApart, shareCores } from './cores.mjs';

const [site, peers, browser] = [await serve(), await serve('target/bench', { '.wasm': 'application/wasm' }), await launch()];
const PEERS = ['pixi-particles', 'pixi-sprites', 'phaser', 'macroquad', 'canvas-bitmaps', 'canvas-shapes', 'css-3d', 'dom', 'svg'];
const GAMES = ['Flap', 'Copter', 'Garden', 'Bounce'];
const SCREEN = { viewport: { width: 800, height: 600 }, hasTouch: false };
const PHONE = { viewport: { width: 390, height: 844 } };
const BREEZE = ['flap', '--mode', 'breeze', '--seed', 1];
const tapLawn = (tab, beat) => tab.tap(60 + ((beat * 83) % 300), 300 + ((beat * 57) % 300));
const slide = (tab, beat) => tab.touch(beat === 0 ? 'touchStart' : 'touchMove', [195 + 150 * Math.sin(beat / 4), 760]);
const pressAll = (tab) => Promise.all(['a', 'l', 'v', 'n'].map((key) => tab.key(key)));
/** Each starts from a seasoned profile, and has an `input` every so many milliseconds. */
const SCENES = [
  { name: 'One ball in PixiJS' },
  { name: 'Garden’s last boss', words: ['garden', '--level', 60, '--seconds', 250], input: tapLawn, every: 300 },
  { name: 'An expedition with 500 balls', words: ['bounce', '--mode', 'expedition', '--seed', 2, '--seconds', 980], input: slide, every: 50 },
  { name: 'A party of four', address: 'flap/party', start: 'Start', input: pressAll, every: 600 },
  { name: 'Eight ghosts', address: 'records/flap/leagues', start: 'Play', input: (tab) => tab.tap(150, 300), every: 640 },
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

/** A profile with a game's run to continue, and a keen player's records `times` over. */
const seasoned = (words, times = 1) => savedRun(quadcade('autoplay', '--seed', 1, ...words), '--seasoned', String(times));

/** Opens eight runs of one course, so that they make a league. */
async function joinLeague(tab, words, seconds) {
  for (let rival = 0; rival < 8; rival++) {
    const { code, hash } = quadcade('autoplay', ...words, '--seconds', seconds + rival);
    await tab.page.goto(`${site.url}#r=${code}`);
    await tab.until({ screen: 'challenge', phase: 'title', hash }, 120);
  }
}

/** With no `input`, a peer's single ball: what the browser costs by itself. */
async function openScene({ words, address, start, input }) {
  if (!input) return Tab.open(browser, `${peers.url}peers/#${PEERS[0]}/1`, PHONE);
  const tab = await Tab.open(browser, site.url, { ...PHONE, profile: seasoned(words ?? ['garden', '--seconds', 9]) });
  if (start === 'Play') await joinLeague(tab, BREEZE, 60);
  await tab.page.goto(`${site.url}#${address ?? words[0]}`);
  await sleep(2000);
  await tab.choose(start ?? 'Continue');
  if (start === 'Play') await tab.until({ screen: 'challenge', phase: 'title' }).then(() => tab.choose('Play'));
  return tab;
}

/** The main thread's events while `work` is done. */
async function traced(tab, work) {
  await setPagesApart(browser);
  await browser.startTracing(tab.page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  await work();
  const events = JSON.parse(await browser.stopTracing()).traceEvents;
  await shareCores(browser);
  const { pid, tid } = events.find(({ name }) => name === 'FireAnimationFrame');
  return events.filter((event) => event.pid === pid && event.tid === tid);
}

/** The main thread's milliseconds in each animation frame of play. A run that ends is started again. */
async function frameTimes(scene) {
  const tab = await openScene(scene);
  await tab.until({ phase: 'playing' });
  await tab.page.evaluate(() => {
    const mark = () => console.timeStamp(document.body.dataset.phase);
    new MutationObserver(mark).observe(document.body, { attributeFilter: ['data-phase'] });
  });
  const play = async (seconds) => {
    for (let beat = 0, end = Date.now() + 1000 * seconds; Date.now() < end; beat++) {
      const { phase } = await tab.state();
      if (phase === 'over') await tab.results().then(() => tab.choose('Retry'));
      if (phase === 'paused') await tab.playing();
      await Promise.all([scene.input?.(tab, beat), sleep(scene.every ?? 1000)]);
    }
  };
  await play(2);
  await tab.playing();
  const isPlayingAtFirst = (await tab.state()).phase === 'playing';
  const events = await traced(tab, () => play(12));
  await tab.close();
  const marks = events.filter(({ name }) => name === 'TimeStamp');
  const isPlayingAt = (time) => (marks.findLast(({ ts }) => ts < time)?.args.data.message ?? (isPlayingAtFirst && 'playing')) === 'playing';
  const isOfPlay = ({ name, ts, dur, tdur }) => name === 'FireAnimationFrame' && tdur && isPlayingAt(ts) && isPlayingAt(ts + dur + 1000);
  return events.filter(isOfPlay).map(({ tdur }) => tdur / 1000);
}

/** Milliseconds until `work` is done, and the longest that the main thread was held meanwhile or just after. */
async function wait(tab, work) {
  let taken;
  const events = await traced(tab, async () => {
    const start = Date.now();
    await work();
    taken = Date.now() - start;
    await sleep(1200);
  });
  const longest = Math.max(...events.filter(({ name, tdur }) => name === 'RunTask' && tdur).map(({ tdur }) => tdur / 1000));
  return `${taken} (${longest.toFixed(0)})`;
}

/** What a player waits for, with a profile, a league and a replay that are `times` their usual size. */
async function waitsAt(times) {
  const profile = seasoned(['garden', '--level', 41, '--seconds', 120], times);
  const tab = await Tab.open(browser, site.url, { ...PHONE, profile });
  await tab.until({ phase: 'title' });
  const waits = {};
  const visit = (address, wanted) => tab.page.goto(`${site.url}#${address}`).then(() => tab.until({ phase: 'title', controls: /./, ...wanted }, 120));
  const choose = (name, index, wanted) => tab.find(name, index).then((spot) => wait(tab, () => tab.tap(...spot).then(() => tab.until(wanted))));
  const paste = (text) => tab.page.evaluate((data) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', data);
    dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, text);
  waits['Opening the fair'] = await wait(tab, () => visit('fair', { screen: 'fair' }));
  for (const game of GAMES) waits[`Entering ${game}`] = await wait(tab, () => visit(game.toLowerCase(), { scene: game.toLowerCase() }));
  waits['Opening the almanac'] = await wait(tab, () => visit('garden/almanac', { screen: 'almanac' }));
  await visit('garden', { screen: 'title' });
  waits['Entering a place, and its tune'] = await choose('Continue', 0, { screen: 'play', controls: /Pause/ });
  await tab.playing();
  waits.Pausing = await choose('Pause', 0, { phase: 'paused' });
  await visit('hub', { screen: 'hub' });
  const other = seasoned(['copter', '--seconds', 9], times);
  waits.Importing = await wait(tab, () => paste(other).then(() => tab.until({ say: /merged/ })));
  await joinLeague(tab, BREEZE, 60 * times);
  const league = await tab.page.evaluate(() => location.hash.slice(1));
  await visit('hub', { screen: 'hub' });
  waits['Opening a league of eight'] = await wait(tab, () => visit(league, { screen: 'challenge' }));
  for (const words of [['bounce', '--mode', 'expedition'], ['flap', '--mode', 'adventure']]) {
    await paste(`#watch=${quadcade('autoplay', ...words, '--seed', 3, '--seconds', 600 * times).code}`);
    await tab.until({ screen: 'watch', scene: words[0], phase: 'playing' });
    await tab.key('p');
    for (const [when, tenth] of [['at once', 9], ['after that', 6]]) {
      await sleep(300);
      const [spot, before] = [await tab.find('Moment', tenth), (await tab.state()).wound];
      const isThere = async () => (await tab.state()).wound !== before;
      waits[`Winding ${words[2]}, ${when}`] = await wait(tab, () => tab.tap(...spot).then(() => eventually('the moment', isThere, 120)));
    }
  }
  await tab.close();
  return waits;
}

/** Milliseconds from going to `url` until its first screen. */
async function loadTime(tab, url) {
  await tab.page.goto('about:blank');
  await tab.page.goto(url, { waitUntil: 'commit' });
  return (await tab.page.waitForFunction(() => document.body?.dataset.phase === 'title' && performance.now())).jsonValue();
}

/** By the main button of each screen on the way. */
async function downloadToPlay(game) {
  site.sent.length = 0;
  const tab = await Tab.open(browser, `${site.url}#${game}`);
  while ((await tab.until({ phase: /title|countdown|playing/ })).phase === 'title') await Promise.all([tab.key('Enter'), sleep(900)]);
  await sleep(1000);
  await tab.close();
  return Math.round(site.sent.reduce((sum, [, bytes]) => sum + bytes, 0) / 1000);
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
    row('Ms a frame at 390x844', 'Frames', 'Median', '99th percentile', 'The same, to PixiJS’s');
    const results = SCENES.map((scene) => ({ ...scene, times: [] }));
    // The scenes take turns, so that a change in the machine's speed falls on all of them.
    for (const result of [...results, ...results]) result.times.push(...(await frameTimes(result)));
    for (const { name, times } of results) {
      const slowest = percentile(times, 0.99);
      row(name, times.length, percentile(times, 0.5).toFixed(2), slowest.toFixed(2), (slowest / percentile(results[0].times, 0.99)).toFixed(1));
    }
  },

  async waits() {
    row('Ms until it is done (and the longest task)', 'Usual', 'Ten times');
    const [usual, large] = [await waitsAt(1), await waitsAt(10)];
    for (const name of Object.keys(usual)) row(name, usual[name], large[name]);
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
    row('KB to the first play', ...GAMES);
    const downloads = [];
    for (const game of GAMES) downloads.push(await downloadToPlay(game.toLowerCase()));
    row('Gzipped', ...downloads);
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
