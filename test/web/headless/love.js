/* global Love */
/* exported runLove */

// Runs a workload of test/bench on love.js.
async function runLove({ files, workload }) {
  const contents = await Promise.all(files.map(async ({ url }) => new Uint8Array(await (await fetch(url)).arrayBuffer())));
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
