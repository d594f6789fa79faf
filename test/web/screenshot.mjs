// Plays a packed site in Chromium, saves its picture, and prints what it logs: SITE WIDTH HEIGHT FILE.png
import { resolve } from 'node:path';
import { launch, serve } from './browser.mjs';

const [site, width, height, path] = process.argv.slice(2);
const server = await serve({ '/': resolve(site) });
const browser = await launch();
const page = await browser.newPage({ viewport: { width: Number(width), height: Number(height) } });
// Chromium itself warns of the cost of reading pixels.
page.on('console', (message) => message.text().includes('GL Driver Message') || console.log(message.text()));
page.on('pageerror', (error) => console.log(error.message));
await page.goto(`${server.url}/`);
await page.waitForSelector('#tuff-cover', { state: 'hidden' });
await page.evaluate(async () => {
  for (let frame = 0; frame < 5; ++frame) await new Promise(requestAnimationFrame);
});
await page.screenshot({ path });
await browser.close();
