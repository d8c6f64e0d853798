// The page as a screen reader, voice control or a switch meets it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { useBrowser } from './support/page.mjs';
import { RELEASED, eventually, quadcade, sleep } from './support/player.mjs';

const { site, open } = await useBrowser();
const button = (tab, name) => tab.page.getByRole('button', { name });
/** As assistive technology does it: with no pointer. */
const activate = async (tab, name) => {
  await button(tab, name).first().evaluate((element) => element.click());
  await sleep(500);
};

test('every screen passes axe-core, and the accessibility tree has a named button where each control is', async () => {
  const tab = await open('', { profile: RELEASED });
  const challenge = `r=${quadcade('autoplay', 'flap', '--seconds', 10).code}`;
  const addresses = ['', 'fair', 'missions', 'quadathlon', 'daily', 'records', 'settings/2', 'flap/map/1', 'garden/almanac', 'bounce/editor', challenge];
  await tab.page.evaluate(axe.source);
  for (const address of addresses) {
    await tab.page.goto(`${site.url}#${address}`);
    await sleep(400);
    await eventually(`buttons over the controls of #${address}`, () => tab.page.evaluate(() => {
      const isOverControl = (button) => {
        const [x, y] = document.body.dataset.controls.split(`${button.name}@`)[1]?.split(/[,;]/, 2).map(Number) ?? [];
        const box = button.getBoundingClientRect();
        return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 3;
      };
      const buttons = [...document.querySelectorAll('#controls button')];
      return document.body.dataset.phase === 'title' && buttons.length > 1 && buttons.every(isOverControl);
    }));
    const { violations } = await tab.page.evaluate(() => window.axe.run());
    assert.deepEqual(violations.map(({ id, nodes }) => `#${address}: ${id} ${nodes[0].html}`), []);
    const { nodes } = await tab.devtools.send('Accessibility.getFullAXTree');
    const names = nodes.filter((node) => !node.ignored && node.role.value === 'button').map((node) => node.name.value);
    assert.equal(names.length, await tab.page.locator('#controls button').count());
    assert.deepEqual(names.filter((name, place) => !name || names.indexOf(name) !== place), [], `#${address} has nameless buttons or namesakes`);
  }
});

test('the menus are worked by name alone, and the focus comes back to the game that was left', async () => {
  const tab = await open('');
  for (const name of ['Settings', 'Display', 'Larger text']) await activate(tab, name);
  await tab.page.getByRole('button', { name: 'Larger text', pressed: true }).waitFor();
  for (const name of ['Back', 'Copter', 'Start']) await activate(tab, name);
  await tab.results();
  await tab.page.getByText('Game over').waitFor({ state: 'attached' });
  for (const name of ['Leave', 'Back']) await activate(tab, name);
  await tab.page.waitForFunction(() => document.activeElement.name === 'Copter:0');
  await button(tab, 'Records').focus();
  await sleep(200);
  await tab.key('Space');
  await tab.until({ screen: 'records' });
  await sleep(500);
  await tab.until({ screen: 'records' });
});
