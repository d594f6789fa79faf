import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Tab, packScript, routes, server } from './session.mjs';

const ECHO = packScript(`
  local device = MOAIInputMgr.device
  device.keyboard:setCallback(function(key, down) print("key", key, down) end)
  device.keyboard:setCharCallback(function(text) print("char", text) end)
  device.pointer:setCallback(function(x, y) print("pointer", x, y) end)
  device.mouseWheel:setCallback(function(notches) print("wheel", notches) end)
  for _, name in ipairs { "mouseLeft", "mouseRight" } do
    device[name]:setCallback(function(down) print(name, down) end)
  end
  if device.touch then
    device.touch:setCallback(function(kind, finger, x, y)
      if kind ~= MOAITouchSensor.TOUCH_MOVE then print("touch", kind == MOAITouchSensor.TOUCH_DOWN, finger, x, y) end
    end)
  end
  local jump = MOAIInputMgr.bindButton("jump", "pad.a")
  local move = MOAIInputMgr.bindVector("move", "pad.leftStick")
  local paste, copy = MOAIInputMgr.bindButton("paste", "v"), MOAIInputMgr.bindButton("copy", "c")
  MOAICoroutine.spawn(function()
    print("ready", MOAIGfxDevice.getViewSize())
    while true do
      coroutine.yield()
      if jump:down() then print("jump", move:getVector()) end
      if paste:down() then print("pasted", MOAISim.getClipboard()) end
      if copy:down() then MOAISim.setClipboard("é from the game") print("copied") end
    end
  end)`);

test('keys arrive by code and by character, and do not scroll a page round the frame', async () => {
  routes['/outer.html'] = (request, body, response) => response.writeHead(200, { 'Content-Type': 'text/html' })
    .end(`<body style="margin: 0; height: 5000px"><iframe src="${ECHO}" style="border: 0"></iframe>`);
  const tab = await Tab.open(`${server.url.replace('127.0.0.1', 'localhost')}/outer.html`);
  assert.equal(await tab.line('ready'), '300 150');
  await tab.page.mouse.click(20, 30);
  assert.equal(await tab.line('pointer'), '20 30');
  for (const [key, code] of [['Space', 32], ['ArrowDown', 337], ['Shift+KeyA', 256]]) {
    await tab.page.keyboard.press(key);
    assert.equal(await tab.line('key'), `${code} true`);
    await tab.line(`key\t${code}\tfalse`);
  }
  await tab.line('char\tA');
  await tab.line('key\t97\ttrue');
  await tab.page.mouse.wheel(0, 200);
  assert.equal(await tab.line('wheel'), '-2');
  await tab.page.mouse.click(20, 30, { button: 'right' });
  assert.equal(await tab.line('mouseRight'), 'true');
  assert.equal(await tab.page.evaluate(() => scrollY), 0);
});

test("a key has the code of the player's layout, and is released when the focus goes", async () => {
  const tab = await Tab.open(ECHO, {}, () => delete Navigator.prototype.keyboard);
  await tab.line('ready');
  const session = await tab.context.newCDPSession(tab.page);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyQ', key: 'a' });
  assert.equal(await tab.line('key'), '97 true');
  await tab.page.evaluate(() => document.activeElement.blur());
  assert.equal(await tab.line('key'), '97 false');
});

test('the clipboard goes both ways', async () => {
  const tab = await Tab.open(ECHO, { permissions: ['clipboard-read', 'clipboard-write'] });
  await tab.line('ready');
  await tab.page.keyboard.press('KeyC');
  await tab.until(() => tab.page.evaluate(async () => await navigator.clipboard.readText() === 'é from the game'));
  await tab.page.evaluate(() => navigator.clipboard.writeText('<b>from elsewhere</b>'));
  await tab.page.keyboard.press('Control+KeyV');
  assert.equal(await tab.line('pasted'), '<b>from elsewhere</b>');
});

test('on a phone the canvas has the dense pixels, and two fingers arrive, the first as the pointer too', async () => {
  const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
  const tab = await Tab.open(ECHO, phone);
  assert.equal(await tab.line('ready'), '720 1280');
  const session = await tab.context.newCDPSession(tab.page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { id: 1, x: 50, y: 100 });
  await touch('touchStart', { id: 1, x: 50, y: 100 }, { id: 2, x: 300, y: 600 });
  await touch('touchEnd');
  assert.equal(await tab.line('touch'), 'true 0 100 200');
  assert.equal(await tab.line('touch'), 'true 1 600 1200');
  assert.match(await tab.line('touch'), /^false/);
  assert.match(await tab.line('touch'), /^false/);
  assert.equal(await tab.line('pointer'), '100 200');
  assert.deepEqual([await tab.line('mouseLeft'), await tab.line('mouseLeft')], ['true', 'false']);
  assert.deepEqual(tab.lines.filter((line) => line.startsWith('pointer\t600')), []);
});

test('a gamepad feeds named actions, with y upwards', async () => {
  const tab = await Tab.open(ECHO, {}, () => { navigator.getGamepads = () => window.pads ?? []; });
  await tab.line('ready');
  await tab.page.evaluate(() => {
    window.pads = [null, { id: 'Pad', connected: true, axes: [0, -1, 0, 0], buttons: [{ value: 1 }] }];
  });
  assert.equal(await tab.line('jump'), '0 1');
});

const DESKTOP = packScript(`
  local image = MOAIImage.new()
  image:init(8, 8)
  MOAISim.setCursor(image, 2, 3)
  MOAISim.setListener(MOAISim.EVENT_FILE_DROP, function(path) print("drop", path, io.open(path):read("*a")) end)
  local function on(control, action)
    MOAIInputMgr.bindButton(control, control):setCallback(function(down) if down then print(control, action()) end end)
  end
  on("mouse4", function() return true end)
  on("u", function() return MOAISim.openURL("https://example.invalid/a b") end)
  on("c", function() MOAISim.setCursorCaptured(not MOAISim.isCursorCaptured()) return true end)
  on("f", function() return (MOAIEnvironment.getFreeDiskSpace() or 0) > 0 end)
  MOAIInputMgr.device.pointer:setCallback(function(x) if x > 5000 then print("far", true) end end)
  print("ready", MOAIEnvironment.getLanguage(), MOAIEnvironment.getProcessorCount())`);

test('a game learns of the computer, takes dropped files and side buttons, and opens links', async () => {
  const tab = await Tab.open(DESKTOP, { locale: 'pt-BR' }, () => { window.open = (url) => console.log(`opened\t${url}`); });
  assert.equal(await tab.line('ready'), `pt-BR ${await tab.page.evaluate(() => navigator.hardwareConcurrency)}`);
  await tab.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['walls'], 'é.txt'));
    document.querySelector('canvas').dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  assert.equal(await tab.line('drop'), '/dropped/1/é.txt walls');
  const session = await tab.context.newCDPSession(tab.page);
  await session.send('Input.dispatchMouseEvent', { type: 'mousePressed', x: 9, y: 9, button: 'back', buttons: 8 });
  assert.equal(await tab.line('mouse4'), 'true');
  await tab.page.keyboard.press('KeyU');
  assert.equal(await tab.line('opened'), 'https://example.invalid/a%20b');
  await tab.page.keyboard.press('KeyF');
  assert.equal(await tab.line('f\ttrue'), '');
});

test('the cursor takes a picture, and is captured and freed', async () => {
  const tab = await Tab.open(DESKTOP);
  await tab.line('ready');
  const until = (condition) => tab.until(() => tab.page.evaluate(condition));
  await until(() => /^url\("data:image\/png.* 2 3, auto$/.test(document.querySelector('canvas').style.cursor));
  await tab.page.keyboard.press('KeyC');
  await until(() => document.pointerLockElement !== null);
  await tab.page.evaluate(() => document.pointerLockElement.dispatchEvent(new PointerEvent('pointermove', { movementX: 6000 })));
  assert.equal(await tab.line('far'), 'true');
  await tab.page.keyboard.press('KeyC');
  await until(() => document.pointerLockElement === null);
});
