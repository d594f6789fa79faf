// Measures the web player beside love.js in one Chromium: download, first frame and frame times.
// Arguments are the sets core and wide of test/bench/goals.tsv, their workloads, or "start"; by default all.
//
// A frame's time is the processor time of the page's main thread. Chromium takes every WebGL call
// but draws nothing, so that is the engine's own cost, as on a machine with a GPU.
import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT, launch, makeScratch, runTuff, serve } from './browser.mjs';
import { serveHeadless } from './headless.mjs';

const RUNS = Number(process.env.RUNS ?? 3);
const [WARM_UP, FRAMES] = [20, 200]; // As in test/bench/common.lua.
const PATIENCE_MS = 90000;
const CORE_GOAL = 0.25;
const LOVE = join(import.meta.dirname, 'node_modules/love.js');
const LOVE_HELLO = `function love.draw()
  love.graphics.print("Hello from LOVE", 300, 100)
  love.graphics.circle("fill", 400, 300, 32)
end`;

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const scratch = makeScratch();

// Runs in the page. Frames come as fast as they can, and stop at each mark until the test has read the clock.
function driveFrames() {
  const { port1, port2 } = new MessageChannel();
  const waiting = [];
  const { log } = console;
  let reading = null;
  console.log = (line) => {
    if (line === 'start' || line === 'end') reading = line;
    else log(line);
  };
  port1.onmessage = async () => {
    if (reading) await window.readClock(reading);
    const isOver = reading === 'end';
    reading = null;
    if (!isOver) waiting.shift()(performance.now());
  };
  window.requestAnimationFrame = (callback) => {
    waiting.push(callback);
    port2.postMessage(null);
  };
  // Without vertical sync, love.js asks for its frames with a timer.
  const { setTimeout: later } = window;
  window.setTimeout = (callback, delay) => (delay > 1 ? later(callback, delay) : window.requestAnimationFrame(callback));
}

// Returns a frame's milliseconds.
async function timeFrames(browser, url, start) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const clock = {};
  const printed = [];
  page.on('console', (message) => printed.push(message.text()));
  const ended = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(printed.join('\n').slice(0, 300) || 'it did not end')), PATIENCE_MS).unref();
    page.on('console', (message) => /^error/i.test(message.text()) && reject(new Error(message.text().slice(0, 200))));
    page.on('pageerror', reject);
    page.exposeFunction('readClock', async (mark) => {
      const { metrics } = await session.send('Performance.getMetrics');
      clock[mark] = metrics.find(({ name }) => name === 'ThreadTime').value;
      if (mark === 'end') resolve();
    });
  });
  await page.addInitScript(driveFrames);
  await page.goto(url);
  await page.evaluate(start);
  await ended.finally(() => page.close());
  return (clock.end - clock.start) * 1000 / FRAMES;
}

async function timeWorkloads(rows) {
  const folder = join(scratch, 'bench');
  cpSync(join(ROOT, 'test/bench'), folder, { recursive: true });
  copyFileSync('/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf', join(folder, 'font.ttf'));
  const server = await serveHeadless({ '/love/': join(LOVE, 'src/compat') });
  const files = server.offer(folder);
  const browser = await launch('--disable-gl-drawing-for-tests');
  const ours = (name) => `void runHeadless(${JSON.stringify({
    files, script: `moai/${name}.lua`, frames: 2 * (WARM_UP + FRAMES), isPaced: true, echo: true })})`;
  const theirs = (name) => `void runLove(${JSON.stringify({ files, workload: name })})`;

  console.log(`${'workload'.padEnd(12)}    Tuff ms love.js ms   ratio`);
  const sets = {};
  for (const [name, set] of rows) {
    const pairs = [];
    try {
      for (let run = 0; run < RUNS; ++run) {
        pairs.push([await timeFrames(browser, server.page, ours(name)),
          await timeFrames(browser, `${server.page}love.html`, theirs(name))]);
      }
    } catch (error) {
      console.log(`${name.padEnd(12)} failed: ${error.message}`);
      continue;
    }
    const ratio = median(pairs.map(([tuff, love]) => tuff / love));
    (sets[set] ??= []).push(ratio);
    const times = [0, 1].map((side) => median(pairs.map((pair) => pair[side])).toFixed(3).padStart(11));
    console.log(name.padEnd(12) + times.join('') + ratio.toFixed(2).padStart(8));
  }
  for (const [set, ratios] of Object.entries(sets)) {
    const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
    console.log(`geometric mean of ${ratios.length} of ${set}: ${mean.toFixed(2)}${set === 'core' ? `; goal ${CORE_GOAL}` : ''}`);
  }
  await browser.close();
}

// Runs in the page: notes when the first frame that draws anything has been handed to the browser.
function noteFirstFrame() {
  window.firstFrame = new Promise((resolve) => {
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
      for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
        const draw = prototype[name];
        prototype[name] = function (...parameters) {
          queueMicrotask(() => resolve(performance.now()));
          return draw.apply(this, parameters);
        };
      }
    }
  });
}

async function timeStart() {
  runTuff(scratch, 'new', 'tuff');
  runTuff(scratch, 'pack', '--web', 'tuff');
  mkdirSync(join(scratch, 'love'));
  writeFileSync(join(scratch, 'love/main.lua'), LOVE_HELLO);
  execFileSync('node', [join(LOVE, 'index.js'), '-c', '-t', 'hello', 'love', 'love-web'], { cwd: scratch });
  const server = await serve({ '/': scratch });
  const browser = await launch();
  const times = { tuff: [], love: [] };
  for (let run = 0; run < 2 * RUNS + 1; ++run) {
    for (const name of Object.keys(times)) {
      const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
      await page.addInitScript(noteFirstFrame);
      await page.goto(`${server.url}/${name}-web/`);
      times[name].push(await page.evaluate('window.firstFrame'));
      await page.close();
    }
  }
  await browser.close();
  console.log('a new game   gzipped MB   first frame ms');
  for (const [name, samples] of Object.entries(times)) {
    const paths = [...new Set(server.requests)].filter((path) => path.startsWith(`/${name}-web/`));
    const bytes = paths.reduce((sum, path) => sum + gzipSync(readFileSync(join(scratch, path)), { level: 9 }).length, 0);
    console.log(name.padEnd(12) + (bytes / 1e6).toFixed(2).padStart(11) + median(samples).toFixed(0).padStart(17));
  }
}

const names = process.argv.slice(2);
const isWanted = (...words) => names.length === 0 || words.some((word) => names.includes(word));
const rows = readFileSync(join(ROOT, 'test/bench/goals.tsv'), 'utf8').trim().split('\n').slice(1)
  .map((line) => line.split('\t'))
  .filter(([name, set]) => set !== 'features' && isWanted(name, set)); // Some of those need native code.
if (isWanted('start')) await timeStart();
if (rows.length > 0) await timeWorkloads(rows);
