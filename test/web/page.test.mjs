// The canvas, the page round it, and what goes wrong.
import assert from 'node:assert/strict';
import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from './browser.mjs';
import { Tab, pack, packScript, scratch } from './session.mjs';

const RED = `
  local image = MOAIImage.new()
  image:init(1, 1)
  image:setRGBA(0, 0, 1, 0, 0, 1)
  local texture = MOAITexture.new()
  texture:load(image)
  MOAIRenderMgr.addLayer():addSprite(texture):setScl(9000, 9000)
  MOAIGfxDevice.setListener(MOAIGfxDevice.EVENT_RESIZE, function(...) print("resized", ...) end)
  MOAISim.setListener(MOAISim.EVENT_PAUSE, function() print("paused", MOAISim.getElapsedTime()) end)
  MOAISim.setListener(MOAISim.EVENT_RESUME, function() print("resumed", MOAISim.getElapsedTime()) end)
  MOAIInputMgr.device.mouseLeft:setCallback(function(down)
    if down then MOAISim.setFullscreen(true) end
  end)
  print("ready", MOAIEnvironment.osBrand)`;
const folderOf = (url) => join(scratch, url.split('/').at(-2));

test('the canvas follows the page, goes full screen, and survives a lost context', async () => {
  const tab = await Tab.open(packScript(RED));
  assert.equal(await tab.line('ready'), 'Web');
  assert.equal(await tab.color(), '255 0 0');
  await tab.page.setViewportSize({ width: 200, height: 300 });
  assert.equal(await tab.line('resized'), '200 300');

  await tab.page.evaluate(async () => {
    const canvas = document.getElementById('tuff-canvas');
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const after = (type) => new Promise((done) => canvas.addEventListener(type, () => setTimeout(done)));
    await Promise.all([after('webglcontextlost'), extension.loseContext()]);
    await Promise.all([after('webglcontextrestored'), extension.restoreContext()]);
  });
  await tab.until(async () => await tab.color() === '255 0 0');

  await tab.page.mouse.click(10, 10);
  await tab.until(() => tab.page.evaluate(() => document.fullscreenElement?.id === 'tuff-canvas'));
});

test('a game that opens its own window keeps that size, and is scaled to fit', async () => {
  const script = `MOAISim.openWindow("Old", 100, 100)
    MOAIInputMgr.device.pointer:setCallback(function(x, y) print("pointer", x, y) end) print("ready")`;
  const tab = await Tab.open(packScript(script, {}, { window: {} }), { viewport: { width: 400, height: 200 } });
  await tab.line('ready');
  await tab.page.mouse.move(120, 180);
  assert.equal(await tab.line('pointer'), '10 90');
});

test('a hidden tab pauses the game', async () => {
  const tab = await Tab.open(packScript(RED));
  await tab.line('ready');
  const setHidden = (hidden) => tab.page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
  await setHidden(true);
  await tab.frames(10);
  await setHidden(false);
  assert.equal(await tab.line('resumed'), await tab.line('paused'));
});

test('an error shows the error screen, even before there is a window', async () => {
  const tab = await Tab.open(packScript('error("oh no")', {}, { window: {} }));
  await tab.until(() => tab.lines.some((line) => line.includes('oh no')));
  await tab.until(async () => new Set(await tab.picture(200, 125)).size > 20);
  assert.equal(await tab.page.isVisible('#tuff-cover'), false);
});

for (const call of ['MOAISim.exit()', 'os.exit(0)']) {
  test(`${call} ends the game with a message`, async () => {
    const tab = await Tab.open(packScript(`
      MOAISim.setListener(MOAISim.EVENT_FINALIZE, function() print("finalized") end)
      MOAICoroutine.spawn(function() coroutine.yield() ${call} end)`));
    assert.match(await tab.message(), /^The game has ended/);
    await tab.line('finalized');
  });
}

test('a title stays text, and the icon and a page of your own are used', async () => {
  const title = '</title><script>console.log("ran")</script> "{{icon}}" & é';
  const icon = readFileSync(join(ROOT, 'samples/platformer/art/logo.png'));
  const url = packScript('print("ready")', { 'art/icon.png': icon }, { title, icon: 'art/icon.png', gameVersion: '<2' });
  const tab = await Tab.open(url);
  await tab.line('ready');
  assert.deepEqual([await tab.page.title(), await tab.page.textContent('h1'), tab.lines], [title, title, []]);
  assert.equal(await tab.page.textContent('small'), '<2');
  assert.equal(await tab.page.evaluate(() => document.images[0].naturalWidth), icon.readUInt32BE(16));

  const page = '<h2>{{title}}</h2><canvas id="tuff-canvas" style="width: 90px; height: 60px"></canvas>'
    + '<script src="{{player}}"></script>';
  writeFileSync(join(scratch, 'own.html'), page);
  const own = await Tab.open(pack(folderOf(url).replace(/-web$/, ''), 'own', '--page', 'own.html'));
  await own.line('ready');
  assert.deepEqual(await own.page.$eval('canvas', ({ width, height }) => [width, height]), [90, 60]);
});

test('a browser without WebGL 2, a failed download and a page opened as a file each get a plain message', async () => {
  const url = packScript('print("ready")');
  const noWebGl = await Tab.open(url, {}, () => { HTMLCanvasElement.prototype.getContext = () => null; });
  assert.match(await noWebGl.message(), /needs WebGL 2/);
  assert.match(await (await Tab.open(`file://${folderOf(url)}/index.html`)).message(), /only from a web server/);
  truncateSync(join(folderOf(url), 'tuff.wasm'), 1000);
  assert.match(await (await Tab.open(url)).message(), /could not be downloaded \(tuff.wasm: it has 1000 bytes/);
  rmSync(join(folderOf(url), 'tuff.wasm'));
  assert.match(await (await Tab.open(url)).message(), /could not be downloaded \(tuff.wasm: the server answered 404/);
  rmSync(join(folderOf(url), 'tuff.js'));
  assert.match(await (await Tab.open(url)).message(), /could not be downloaded/);
});
