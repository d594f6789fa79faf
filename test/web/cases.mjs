// Runs test/conformance and test/cases in Chromium, but for those that cannot-run.tsv lists.
// Arguments narrow it to some scripts or folders.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT, launch, listFiles } from './browser.mjs';
import { serveHeadless } from './headless.mjs';

const RUNS_PER_PAGE = 20; // A page's listeners keep each run's memory.
const FONTS = '/usr/share/fonts/truetype/'; // Some cases load the system's.
const SECONDS_PER_CASE = 60;

const browser = await launch();
let page = null;
let runs = 0;

async function runInBrowser({ folder, words }) {
  if (!page || ++runs % RUNS_PER_PAGE === 0) {
    await page?.close();
    page = await browser.newPage();
    await page.goto(server.page);
  }
  const valueOf = (option) => (words.includes(option) ? words[words.indexOf(option) + 1] : undefined);
  const screenshot = valueOf('--screenshot');
  const running = page;
  const watchdog = setTimeout(() => running.close(), SECONDS_PER_CASE * 1000);
  try {
    const { picture, ...result } = await page.evaluate('runHeadless(' + JSON.stringify({
      files: [...server.offer(folder), ...(readFileSync(join(folder, 'main.lua'), 'utf8').includes(FONTS) ? fonts : [])],
      script: words.at(-1),
      frames: Number(valueOf('--frames')),
      input: valueOf('--input') && readFileSync(valueOf('--input'), 'utf8'),
      screenshot: Boolean(screenshot),
    }) + ')');
    if (picture) writeFileSync(screenshot, Buffer.from(picture, 'base64'));
    return result;
  } catch (error) {
    page = null;
    return { out: '', err: error.message, status: 'failed' };
  } finally {
    clearTimeout(watchdog);
  }
}

const server = await serveHeadless({}, {
  '/run': async (request, body, response) => response.end(JSON.stringify(await runInBrowser(JSON.parse(body)))),
});
const fonts = ['dejavu', 'vlgothic']
  .flatMap((family) => server.offer(FONTS + family).map((file) => ({ ...file, path: `${FONTS}${family}/${file.path}` })));

const excluded = readFileSync(join(import.meta.dirname, 'cannot-run.tsv'), 'utf8').trim().split('\n').slice(1)
  .map((line) => join(ROOT, 'test', `${line.split('\t')[0]}.lua`));
excluded.forEach((path) => statSync(path)); // A row without its case is an error.
const places = process.argv.length > 2 ? process.argv.slice(2) : [join(ROOT, 'test/conformance'), join(ROOT, 'test/cases')];
const cases = places.map((place) => resolve(place))
  .flatMap((place) => (place.endsWith('.lua') ? [place] : listFiles(place).sort().map((name) => join(place, name))))
  .filter((path) => path.endsWith('.lua') && !excluded.includes(path));

const conform = spawn(
  join(ROOT, 'test/tools/conform'),
  [join(import.meta.dirname, 'remote_engine'), '--timeout', 2 * SECONDS_PER_CASE, ...cases],
  { stdio: 'inherit', env: { ...process.env, TUFF_WEB_PORT: new URL(server.url).port } });
[process.exitCode] = await once(conform, 'exit');
await browser.close();
