// An interface in the browser, by mouse, touch, keyboard and gamepad, and a phone's own keyboard.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Tab, packScript } from './session.mjs';

const FORM = packScript(`
  MOAISim.setListener(MOAISim.EVENT_FOCUS, function(hasFocus) if not hasFocus then print("lost the focus") end end)
  local move = MOAIInputMgr.bindVector("move")
  move:setCallback(function(x) if x > 0.9 then print("moved", "right") end end)
  local layer = MOAIRenderMgr.addLayer()
  local menu = layer:addPanel { anchor = "top", onChange = function(id, value) print(id .. "=" .. tostring(value) .. ";") end }
  menu:addToggle("Sound", { id = "sound" })
  menu:addField("", { id = "name", text = "Name", onSubmit = function(text) print("submitted", text) end })
  layer:addStick("move", { id = "stick" })
  MOAICoroutine.spawn(function()
    MOAICoroutine.wait(0.1)
    for _, id in ipairs { "sound", "name", "stick" } do
      local left, top, right, bottom = MOAIWidget.find(id):getWindowRect()
      print("place of " .. id, right - 12, (top + bottom) / 2)
    end
  end)`);

const placeOf = async (tab, id) => (await tab.line(`place of ${id}`)).split(' ').map(Number);

test('the mouse and the keyboard operate widgets', async () => {
  const tab = await Tab.open(FORM);
  await tab.page.mouse.click(...await placeOf(tab, 'sound'));
  await tab.line('sound=true;');
  await tab.page.keyboard.press('Space');
  await tab.line('sound=false;');
  await tab.page.keyboard.press('ArrowDown');
  await tab.page.keyboard.type('a <b>');
  await tab.page.keyboard.press('Backspace');
  await tab.page.keyboard.press('Enter');
  assert.equal(await tab.line('submitted'), 'a <b');
});

test('a gamepad operates widgets, and types on the on-screen keyboard', async () => {
  const tab = await Tab.open(FORM, {}, () => { navigator.getGamepads = () => window.pads ?? []; });
  await placeOf(tab, 'sound');
  const [A, DOWN] = [0, 13];
  for (const button of [A, DOWN, A, A]) {
    for (const held of [button, -1]) {
      await tab.page.evaluate((down) => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ value: Number(index === down) }));
        window.pads = [{ id: 'Pad', connected: true, axes: [0, 0, 0, 0], buttons }];
      }, held);
      await tab.frames(4);
    }
  }
  await tab.line('sound=true;');
  await tab.line('name=1;');
});

test("fingers operate widgets and a stick, and a field brings up the phone's keyboard", async () => {
  const tab = await Tab.open(FORM, { hasTouch: true, isMobile: true });
  const isTyping = () => tab.page.evaluate(() => document.activeElement.tagName === 'INPUT');
  await tab.page.touchscreen.tap(...await placeOf(tab, 'sound'));
  await tab.line('sound=true;');
  const session = await tab.context.newCDPSession(tab.page);
  const [x, y] = await placeOf(tab, 'stick');
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 8, y }] });
  assert.equal(await tab.line('moved'), 'right');
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  assert.equal(await isTyping(), false);

  await tab.page.touchscreen.tap(...await placeOf(tab, 'name'));
  await tab.until(isTyping);
  // A phone composes a word, and then corrects it.
  await session.send('Input.imeSetComposition', { text: 'teh', selectionStart: 3, selectionEnd: 3 });
  await tab.line('name=teh;');
  await session.send('Input.insertText', { text: 'thé👍🏽' });
  await tab.line('name=thé👍🏽;');
  await tab.page.keyboard.press('Backspace');
  await tab.page.keyboard.press('Enter');
  assert.equal(await tab.line('submitted'), 'thé');
  await tab.until(async () => !await isTyping());
  assert.deepEqual(tab.lines.filter((line) => /lost the focus|sound=false|uncaught/.test(line)), []);
});
