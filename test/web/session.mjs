// Packs games with `tuff pack --web`, and opens them in Chromium as a player would.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, afterEach } from 'node:test';
import { launch, makeScratch, runTuff, serve } from './browser.mjs';

export const scratch = makeScratch();
export const routes = {};
export const server = await serve({ '/some/folder/': scratch }, routes);
// Headless Chromium lets sound start without a gesture unless it is told otherwise.
const browser = await launch('--autoplay-policy=document-user-activation-required');
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(() => browser.close());

// Returns the site's address.
export function pack(game, name, ...options) {
  runTuff(scratch, 'pack', '--web', game, '--output', `${name}-web`, ...options);
  return `${server.url}/some/folder/${name}-web/`;
}

let games = 0;
// Packs a main.lua, with a window that tuff.json opens.
export function packScript(script, files = {}, settings = {}) {
  const name = `game${++games}`;
  const project = JSON.stringify({ identity: name, strict: true, window: { width: 320, height: 240 }, ...settings });
  for (const [path, content] of Object.entries({ 'main.lua': script, 'tuff.json': project, ...files })) {
    mkdirSync(dirname(join(scratch, name, path)), { recursive: true });
    writeFileSync(join(scratch, name, path), content);
  }
  return pack(name, name);
}

export const shareThatDiffers = (first, second) =>
  first.filter((value, index) => Math.abs(value - second[index]) > 24).length / first.length;

// Runs in the page: keeps each block of sound that the player queues, with its time.
function recordSound() {
  window.heard = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    window.heard.push({ when, late: when < this.context.currentTime, samples: this.buffer.getChannelData(0) });
    start.call(this, when);
  };
}

// A tab, with the lines that it has printed.
export class Tab {
  // `where` is a browser context, or the settings for a new one. `prepare` runs in the page first.
  static async open(url, where = {}, prepare = () => {}) {
    const context = where.newPage ? where : await browser.newContext({ viewport: { width: 480, height: 270 }, ...where });
    const tab = new Tab();
    tab.context = context;
    tab.page = await context.newPage();
    tab.lines = [];
    tab.page.on('console', (message) => tab.lines.push(message.text()));
    tab.page.on('pageerror', (error) => tab.lines.push(`uncaught: ${error.message}`));
    await tab.page.addInitScript(recordSound);
    await tab.page.addInitScript(prepare);
    await tab.page.goto(url);
    return tab;
  }

  // Returns the first result of `check` that is true.
  async until(check) {
    for (const deadline = Date.now() + 60000; Date.now() < deadline;) {
      const result = await check();
      if (result) return result;
      await new Promise((done) => setTimeout(done, 30));
    }
    throw new Error(`no end of waiting for ${check}; the page printed:\n${this.lines.join('\n')}`);
  }

  // Waits for a line that starts so, and returns the rest of it.
  async line(start) {
    const index = await this.until(() => this.lines.findIndex((line) => line.startsWith(start)) + 1) - 1;
    return this.lines.splice(index, 1)[0].slice(start.length).trim().replaceAll('\t', ' ');
  }

  message() {
    return this.until(() => this.page.textContent('#tuff-message'));
  }

  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  // The canvas's pixels as RGBA, scaled to a size. It is read right after the player has drawn.
  picture(width, height) {
    return this.page.evaluate(async (size) => {
      await new Promise(requestAnimationFrame);
      const copy = new OffscreenCanvas(...size).getContext('2d');
      copy.drawImage(document.getElementById('tuff-canvas'), 0, 0, ...size);
      return [...copy.getImageData(0, 0, ...size).data];
    }, [width, height]);
  }

  async color() {
    return (await this.picture(1, 1)).slice(0, 3).join(' ');
  }

  // What has been queued since the last call: its seconds, its loudness, and the gaps in it.
  takeSound() {
    return this.page.evaluate(() => {
      const blocks = window.heard.splice(0);
      const samples = blocks.flatMap((block) => [...block.samples]);
      const isJoined = (block, index) =>
        index === 0 || Math.abs(block.when - blocks[index - 1].when - block.samples.length / 44100) < 1e-6;
      return {
        seconds: samples.length / 44100,
        level: Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / (samples.length || 1)),
        crossings: samples.filter((sample, index) => sample > 0 && samples[index - 1] <= 0).length,
        gaps: blocks.filter((block, index) => block.late || !isJoined(block, index)).length,
      };
    });
  }
}
