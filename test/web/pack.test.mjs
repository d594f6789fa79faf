// `tuff pack --web`, without a browser.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { TUFF, makeScratch, runTuff } from './browser.mjs';

function makeGame(files) {
  const folder = makeScratch();
  for (const [path, text] of Object.entries({ 'tuff.json': '{ "identity": "quest", "lua": "luajit" }', ...files })) {
    mkdirSync(dirname(join(folder, 'quest', path)), { recursive: true });
    writeFileSync(join(folder, 'quest', path), text);
  }
  return folder;
}

test('the zip has the files of the folder, with index.html at its top and the notices', () => {
  const folder = makeGame({ 'main.lua': '' });
  assert.equal(runTuff(folder, 'pack', '--web', 'quest'), 'Made quest-web and quest-web.zip\n');
  runTuff(folder, 'pack', '--web', 'quest'); // It replaces its own output.
  mkdirSync(join(folder, 'unzipped'));
  execFileSync('cmake', ['-E', 'tar', 'xf', '../quest-web.zip'], { cwd: join(folder, 'unzipped') });
  const read = (place) => Object.fromEntries(readdirSync(join(folder, place)).filter((name) => !name.startsWith('.'))
    .map((name) => [name, readFileSync(join(folder, place, name), 'latin1')]));
  const site = read('quest-web');
  assert.ok(site['index.html']);
  assert.ok(Object.entries(read('unzipped')).join() === Object.entries(site).join());
  for (const name of ['lua5.1', 'openal-soft', 'freetype', 'fonts-dejavu-core', 'musl']) {
    assert.ok(site['licences.txt'].includes(`== ${name} ==`), name);
  }
});

test("LuaJIT's syntax and precompiled scripts are refused by name, and nothing is left behind", () => {
  const folder = makeGame({ 'main.lua': '', 'lib/loop.lua': '\n\ngoto done\n::done::' });
  assert.throws(() => runTuff(folder, 'pack', '--web', 'quest'), /lib\/loop.lua:3:/);
  const compiled = execFileSync(TUFF, ['-s', 'io.write(string.dump(function() end))'], { cwd: folder });
  writeFileSync(join(folder, 'quest/lib/loop.lua'), compiled);
  assert.throws(() => runTuff(folder, 'pack', '--web', 'quest'), /lib\/loop.lua is precompiled/);
  assert.deepEqual(readdirSync(folder).filter((name) => name !== 'data'), ['quest']);
});

test('native code is named with its file and line, but not in a comment or a string', () => {
  const folder = makeGame({
    'main.lua': `-- require "ffi"
      local text = [[ require "ffi" ]] .. "require 'ffi'" --[==[
      require "ffi" ]==]
      local ok, ffi = pcall(require, "ffi")
      require("fast.maths")\r
      require 'socket.http' require "lfs" require "lib.own"`,
    'fast/maths.so': '',
    'lfs.lua': '',
  });
  assert.deepEqual(runTuff(folder, 'pack', '--web', 'quest').split('\n').slice(0, -2), [
    'warning: fast/maths.so is a native module or a plug-in, which a browser cannot load',
    'warning: main.lua:4: ffi is not available in a browser',
    'warning: main.lua:5: fast.maths is not available in a browser',
    'warning: main.lua:6: socket.http is not available in a browser',
  ]);
});

test("a bad icon or page, and a zip of the user's own, are refused", () => {
  const folder = makeGame({ 'main.lua': '', 'tuff.json': '{ "identity": "quest", "icon": "main.lua" }' });
  assert.throws(() => runTuff(folder, 'pack', '--web', 'quest'), /the icon main.lua: it is not a PNG/);
  writeFileSync(join(folder, 'quest/tuff.json'), '{ "identity": "quest" }');
  assert.throws(() => runTuff(folder, 'pack', '--web', 'quest', '--page', 'quest/main.lua'), /has no tuff-canvas/);
  writeFileSync(join(folder, 'quest-web.zip'), 'mine');
  assert.throws(() => runTuff(folder, 'pack', '--web', 'quest'), /not a zip that tuff pack made/);
  assert.equal(readFileSync(join(folder, 'quest-web.zip'), 'utf8'), 'mine');
});

test('an installed Tuff carries the player', () => {
  const folder = makeGame({ 'main.lua': '' });
  execFileSync('cmake', ['--install', dirname(TUFF), '--prefix', 'prefix', '--component', 'player'], { cwd: folder });
  execFileSync(join(folder, 'prefix/bin/tuff'), ['pack', '--web', 'quest'], { cwd: folder });
  assert.ok(existsSync(join(folder, 'quest-web/tuff.wasm')));
});
