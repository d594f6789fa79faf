import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { Tab, packScript, server } from './session.mjs';

const FONT = readFileSync('/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf');
const listParts = () => server.requests.map((path) => path.split('/').pop())
  .filter((name) => name.endsWith('.wasm') && name !== 'tuff.wasm').sort();

// Returns the pixels of a text in a font, and the parts that the page fetched for it.
async function draw(text, font) {
  server.requests.length = 0;
  const tab = await Tab.open(packScript(`
    local font = ${font}
    MOAIRenderMgr.addLayer():addText(io.open("text.txt"):read("*a"), 0, 0, { size = 16, width = 300, font = font })
    print("drawn")`, { 'text.txt': text, 'whole.ttf': FONT }));
  await tab.line('drawn');
  const picture = await tab.picture(480, 270);
  await tab.page.close();
  return { picture: Buffer.from(picture), parts: listParts() };
}

for (const [name, text, parts] of [
  ['Latin', '“The office’s façade” — Łódź, Straße, 1234567890 €… 一', []],
  ['other', 'Hi Привет αβ \u0633\u0644\u0627\u0645 ♥ x² q\u0301', ['font.wasm']],
]) {
  test(`${name} text in the default font looks as from the whole file, and fetches ${parts[0] ?? 'no part'}`, async () => {
    const builtIn = await draw(text, 'nil');
    const whole = await draw(text, 'MOAIFont.new() font:load("whole.ttf")');
    assert.ok(whole.picture.filter((value, index) => index % 4 === 0 && value > 128).length > 500);
    assert.ok(builtIn.picture.equals(whole.picture));
    assert.deepEqual(builtIn.parts, parts);
  });
}

test('a game with other letters in a script or a name fetches their parts while it loads', async () => {
  server.requests.length = 0;
  const tab = await Tab.open(packScript(`
    local unused = "Привет"
    print("read", io.open("été.txt"):read("*a"), io.open("e\u0301te\u0301.txt"):read("*a"))`,
  { 'ÉTÉ.txt': 'summer' }, { strict: false }));
  assert.equal(await tab.line('read'), 'summer summer');
  assert.deepEqual(listParts(), ['case.wasm', 'font.wasm']);
});
