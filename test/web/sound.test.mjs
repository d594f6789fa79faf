import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Tab, packScript, server } from './session.mjs';

// One second of 440 Hz at half of full scale.
function makeWave() {
  const rate = 44100;
  const samples = Int16Array.from({ length: rate }, (_, index) => 16384 * Math.sin(2 * Math.PI * 440 * index / rate));
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  [[4, 36 + 2 * rate], [16, 16], [20, 0x10001], [24, rate], [28, 2 * rate], [32, 0x100002], [40, 2 * rate]]
    .forEach(([offset, value]) => header.writeUInt32LE(value, offset));
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}

const SCRIPT = `
  MOAIUntzSystem.playMusic("tone.wav", 0)
  MOAIInputMgr.device.mouseRight:setCallback(function(down)
    local start = os.clock()
    while down and os.clock() - start < 1.5 do end
    print("stalled", down)
  end)
  print("ready")`;

test('music starts at the first gesture with its pitch and level, and has no gap in a very slow frame', async () => {
  const tab = await Tab.open(packScript(SCRIPT, { 'tone.wav': makeWave() }));
  await tab.line('ready');
  await tab.page.keyboard.press('Space');
  await tab.until(async () => (await tab.takeSound()).level > 0.1);

  // The machine itself may stall, so one clean try is enough. Without mixing in scripts none would be.
  const sound = await tab.until(async () => {
    await tab.takeSound();
    await tab.page.mouse.click(10, 10, { button: 'right' });
    await tab.line('stalled\tfalse');
    const heard = await tab.takeSound();
    return heard.gaps === 0 && heard;
  });
  assert.ok(sound.seconds > 1.2, `${sound.seconds} s`);
  assert.ok(Math.abs(sound.crossings / sound.seconds - 440) < 2, `${sound.crossings / sound.seconds} Hz`);
  assert.ok(Math.abs(sound.level - 0.5 / Math.SQRT2) < 0.01, `level ${sound.level}`);
});

test('a part that the pack did not foresee loads at its first use', async () => {
  const hidden = Buffer.concat([Buffer.from('!'), makeWave()]);
  server.requests.length = 0;
  const tab = await Tab.open(packScript(`
    local path = MOAIEnvironment.documentDirectory .. "/tone.wav"
    local file = io.open(path, "wb")
    file:write(io.open("tone.bin", "rb"):read("*a"):sub(2))
    file:close()
    local sound = _G["MOAI" .. "UntzSound"].new()
    sound:load(path)
    print("length", sound:getLength())`, { 'tone.bin': hidden }));
  assert.equal(await tab.line('length'), '1');
  assert.deepEqual(server.requests.filter((path) => path.endsWith('jpeg.wasm')), []);
});
