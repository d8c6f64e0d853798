// The page's own handling of mice, keys, gestures and the screen.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from './support/page.mjs';
import { eventually, quadcade, sleep } from './support/player.mjs';

const { open } = await useBrowser();
const injecting = (script) => ({ before: (context) => context.addInitScript(script) });

async function playing(address, options) {
  const tab = await open(address, options);
  await tab.choose('Start');
  await tab.playing();
  return tab;
}

async function savedAtPause(tab) {
  await sleep(300);
  await tab.key('Escape');
  await tab.until({ phase: 'paused' });
  return tab.profile();
}

const paddle = async (tab) => Number((await savedAtPause(tab)).match(/paddle:([\d.]+)/)[1]);

test('a right click puts a dragged card back', async () => {
  for (const cancels of [true, false]) {
    const tab = await playing('#garden/classic');
    const [{ mouse }, card, cell] = [tab.page, await tab.find('Card', 0), await tab.find('Cell', 20)];
    await mouse.move(...card);
    await mouse.down();
    await mouse.move(...cell);
    if (cancels) await mouse.down({ button: 'right' }).then(() => mouse.up({ button: 'right' }));
    await mouse.up();
    assert.equal((await savedAtPause(tab)).includes('planted_at'), !cancels);
    await tab.close();
  }
});

test('the paddle follows a finger beside a resting palm, and a mouse that is flicked out of the window', async () => {
  const tab = await playing('#bounce/endless');
  const palm = [3, 400];
  await tab.touch('touchStart', [200, 600]);
  await tab.touch('touchStart', [200, 600], palm);
  for (const x of [170, 120, 50]) await tab.touch('touchMove', [x, 600], palm);
  await tab.touch('touchEnd');
  assert.ok((await paddle(tab)) < 50);
  await tab.choose('Resume');
  await tab.playing();
  await tab.page.mouse.move(200, 400);
  await tab.page.evaluate(() => document.querySelector('canvas').dispatchEvent(new PointerEvent('pointerleave', { pointerType: 'mouse', clientX: 700, clientY: 400 })));
  assert.ok((await paddle(tab)) > 314);
});

test('the file picker, the clipboard and the share sheet are asked for within the tap’s own event', async () => {
  const spy = () => {
    window.asked = [];
    const note = (what) => window.asked.push(`${what} in ${window.event?.type}`);
    HTMLInputElement.prototype.click = function () {
      note(this.isConnected ? 'picker' : 'detached picker');
    };
    navigator.clipboard.readText = async () => note('clipboard') && '';
    navigator.share = async () => note('sheet');
  };
  const tab = await open('', injecting(spy));
  for (const name of ['Open a file', 'Paste code']) await tab.choose(name);
  await tab.until({ say: /not a Quadcade code/, screen: 'hub', controls: /Flap/ });
  for (const name of ['Flap', 'Start']) await tab.choose(name);
  await tab.results();
  await tab.choose('Share');
  assert.deepEqual(await tab.page.evaluate(() => window.asked), ['picker in pointerup', 'clipboard in pointerup', 'sheet in pointerup']);
});

test('the Full screen switch follows the browser', async () => {
  const tab = await open('#settings');
  const isFull = (wanted) => tab.page.waitForFunction((on) => Boolean(document.fullscreenElement) === on, wanted);
  await tab.choose('Display');
  for (let round = 0; round < 2; round++) {
    await tab.choose('Full screen');
    await isFull(true);
    await sleep(500);
    await tab.page.evaluate(() => document.exitFullscreen());
    await eventually('the switch', async () => !(await tab.profile()).includes('full_screen'));
    await sleep(500);
  }
});

test('Tab goes through the game’s controls and then leaves the canvas', async () => {
  const tab = await open('');
  const { controls } = await tab.until({ phase: 'title', controls: /./ });
  await tab.page.evaluate(() => document.body.append(Object.assign(document.createElement('a'), { href: '#', id: 'after', textContent: 'After' })));
  const visited = [];
  for (let presses = controls.split(';').length - 1; presses > 0; presses--) {
    await Promise.all([tab.key('Tab'), sleep(150)]);
    visited.push(await tab.page.evaluate(() => document.activeElement.name || document.activeElement.id));
  }
  assert.deepEqual(visited, [...controls.split(';').slice(1, -1).map((control) => control.split('@')[0]), 'after']);
});

test('keys are named by the layout that the browser reports', async () => {
  const tab = await open('', injecting(() => (navigator.keyboard.getLayoutMap = async () => new Map([['KeyW', 'z'], ['KeyM', ','], ['KeyS', 's']]))));
  await eventually('the letters', async () => /key_letters:\{\s*"M":",",\s*"W":"Z",\s*\}/.test(await tab.profile()));
});

test('the screen stays on during a replay, and not once it is paused', async () => {
  const spy = () => {
    window.locks = 0;
    navigator.wakeLock.request = async () => ++window.locks && { release: () => window.locks-- };
  };
  const tab = await open(`#watch=${quadcade('autoplay', 'copter', '--seconds', 60).code}`, injecting(spy));
  await tab.page.waitForFunction(() => window.locks === 1);
  await tab.key('p');
  await tab.page.waitForFunction(() => window.locks === 0);
});
