import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Tab, packScript } from './session.mjs';

test('files and saves outlast a tab that dies straight after writing', async () => {
  const url = packScript(`
    local folder = MOAIEnvironment.documentDirectory
    local bytes = {}
    for byte = 0, 255 do bytes[#bytes + 1] = string.char(byte) end
    bytes = table.concat(bytes)
    local save = MOAISaveData.read("slot")
    if save then
      print("found", save.name, io.open(folder .. "/new/é.bin", "rb"):read("*a") == bytes,
        MOAIFileSystem.checkPathExists(folder .. "/empty"), MOAIFileSystem.checkPathExists(folder .. "/old"),
        MOAIFileSystem.checkFileExists(folder .. "/gone.txt"))
      return
    end
    for _, name in ipairs { "old", "empty" } do MOAIFileSystem.affirmPath(folder .. "/" .. name) end
    for _, name in ipairs { "old/é.bin", "gone.txt" } do
      local file = assert(io.open(folder .. "/" .. name, "wb"))
      file:write(bytes)
      assert(file:close())
    end
    assert(os.remove(folder .. "/gone.txt"))
    assert(os.rename(folder .. "/old", folder .. "/new"))
    assert(MOAISaveData.write("slot", { name = "Zoë" }))
    print("written")`);
  const tab = await Tab.open(url);
  await tab.line('written');
  (await tab.context.newCDPSession(tab.page)).send('Page.crash').catch(() => {});
  await tab.page.waitForEvent('crash');
  assert.equal(await (await Tab.open(url, tab.context)).line('found'), 'Zoë true true false false');
});

test('leaving the page lets the game save', async () => {
  const url = packScript(`
    print("left", (MOAISaveData.read("slot") or { times = 0 }).times)
    MOAISim.setListener(MOAISim.EVENT_FINALIZE, function() MOAISaveData.write("slot", { times = 1 }) end)`);
  const tab = await Tab.open(url);
  assert.equal(await tab.line('left'), '0');
  await tab.page.reload();
  assert.equal(await tab.line('left'), '1');
});

test('a full store is reported, and the older save stays', async () => {
  const url = packScript(`
    if not MOAISaveData.read("slot") then
      assert(MOAISaveData.write("slot", { text = "small" }))
      print("refused", MOAISaveData.write("slot", { text = ("x"):rep(6e6) }))
    end
    print("kept", MOAISaveData.read("slot").text)`, {}, { strict: false });
  const tab = await Tab.open(url);
  assert.match(await tab.line('refused'), /^(nil|false) .*no space/i);
  assert.equal(await tab.line('kept'), 'small');
  await tab.page.reload();
  assert.equal(await tab.line('kept'), 'small');
});

test('a forbidden store is reported, and the game still runs', async () => {
  const url = packScript('print("refused", MOAISaveData.write("slot", { 1 }))', {}, { strict: false });
  const tab = await Tab.open(url, {}, () => Object.defineProperty(window, 'localStorage', {
    get() { throw new DOMException('Access is denied', 'SecurityError'); },
  }));
  assert.match(await tab.line('refused'), /^(nil|false) .*permission denied/i);
});
