// The sample platformer, packed and played with real key events.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from './browser.mjs';
import { Tab, pack, server, shareThatDiffers } from './session.mjs';

// The pause lets the game see the press and the release in different frames.
async function tap(tab, key) {
  await tab.page.keyboard.down(key);
  await tab.frames(3);
  await tab.page.keyboard.up(key);
  await tab.frames(3);
}

// Waits for a bright picture of many colours that has stopped fading in.
async function waitForScene(tab) {
  let last = [];
  return tab.until(async () => {
    await tab.frames(10);
    const picture = await tab.picture(48, 27);
    const isStill = last.length > 0 && shareThatDiffers(picture, last) < 0.01;
    last = picture;
    return isStill && new Set(picture).size > 100 && picture;
  });
}

test('the platformer plays, sounds, and goes on from its save in a new tab', async () => {
  const url = pack(join(ROOT, 'samples/platformer'), 'ember');
  const tab = await Tab.open(url);
  const title = await waitForScene(tab);
  assert.equal(await tab.page.title(), 'Ember');
  assert.ok(!server.requests.some((path) => /jpeg|formats/.test(path)), 'it fetches only the parts that it uses');

  await tap(tab, 'Enter');
  await tab.until(async () => shareThatDiffers(await tab.picture(48, 27), title) > 0.2);
  await tab.until(async () => (await tab.takeSound()).level > 0.01);
  const level = await waitForScene(tab);
  assert.ok(shareThatDiffers(level, title) > 0.2);
  await tab.page.keyboard.down('ArrowRight');
  await tab.until(async () => shareThatDiffers(await tab.picture(48, 27), level) > 0.1);
  assert.deepEqual(tab.lines.filter((line) => /error|warning|uncaught/i.test(line)), []);
  await tab.page.close();

  // With a save, the title has a further item, "Continue", and that is the one selected.
  const again = await Tab.open(url, tab.context);
  assert.notDeepEqual(await waitForScene(again), title);
  const saves = await again.page.evaluate(() => Object.entries(localStorage).filter(([key]) => /saves\/profile/.test(key)));
  assert.match(saves[0][1], /journey/);
  await tap(again, 'ArrowDown'); // "New journey" now, but "Language" without the save.
  await tap(again, 'Enter');
  await again.until(async () => shareThatDiffers(await again.picture(48, 27), level) < 0.05);
});
