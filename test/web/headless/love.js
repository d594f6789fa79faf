/* global Love */
/* exported runLove */

// As test/bench/conf.lua, but love.js crashes if its modules for sound are switched off. The run goes
// on after its last mark, as the clock is read between frames and must not count the shutdown.
const CONFIGURATION = `function love.conf(t) t.window.width, t.window.height, t.window.vsync = 800, 600, 0 end
local common = require "common"
local tick = common.tick
function common.tick() tick() end`;

// Runs a workload of test/bench on love.js.
async function runLove({ files, workload }) {
  const contents = await Promise.all(files.map(async ({ url }) => new Uint8Array(await (await fetch(url)).arrayBuffer())));
  contents[files.findIndex(({ path }) => path === 'conf.lua')] = new TextEncoder().encode(CONFIGURATION);
  const engine = {
    arguments: ['/game', workload],
    INITIAL_MEMORY: 512 << 20,
    canvas: document.getElementById('canvas'),
    print: (line) => console.log(line),
    preRun: [() => files.forEach(({ path }, index) => {
      const parts = ['game', ...path.split('/')];
      const name = parts.pop();
      engine.FS_createPath('/', parts.join('/'), true, true);
      engine.FS_createDataFile(`/${parts.join('/')}`, name, contents[index], true, true, true);
    })],
  };
  Love(engine);
}
