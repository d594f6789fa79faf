// The sample Gloom, packed and played by touch alone.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from './browser.mjs';
import { Tab, pack, shareThatDiffers } from './session.mjs';

const [PLAY, OK, STICK] = [[240, 127], [436, 248], [40, 230]];

test('Gloom starts, sounds and is steered by a finger', async () => {
  const tab = await Tab.open(pack(join(ROOT, 'samples/gloom'), 'gloom'), { hasTouch: true, isMobile: true });
  const picture = () => tab.picture(48, 27);
  const title = await tab.until(async () => { const now = await picture(); return new Set(now).size > 100 && now; });
  await tab.page.touchscreen.tap(...PLAY);
  await tab.until(async () => shareThatDiffers(await picture(), title) > 0.3);
  await tab.until(async () => (await tab.takeSound()).level > 0.01);

  // Once the dialogue is over, the red bar of health is at the top left.
  await tab.until(async () => {
    await tab.page.touchscreen.tap(...OK);
    await tab.frames(5);
    const [red, green] = (await tab.picture(480, 270)).slice(4 * (480 * 9 + 50));
    return red > 200 && green < 100;
  });
  await tab.frames(40);
  const start = await picture();
  const session = await tab.context.newCDPSession(tab.page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: STICK[0], y: STICK[1] }] });
  await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: STICK[0] + 40, y: STICK[1] }] });
  await tab.until(async () => shareThatDiffers(await picture(), start) > 0.15);
  assert.deepEqual(tab.lines.filter((line) => /error|warning|uncaught/i.test(line)), []);
});
