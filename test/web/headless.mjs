// The server's side of headless/run.js.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PLAYER, listFiles, serve } from './browser.mjs';

// Returns the address of the page, and a function that offers it a folder's files.
export async function serveHeadless(folders = {}, routes = {}) {
  const contents = new Map();
  const parts = listFiles(PLAYER).filter((name) => name.endsWith('.wasm') && name !== 'tuff.wasm');
  const { url } = await serve({ '/player/': PLAYER, '/headless/': join(import.meta.dirname, 'headless'), ...folders }, {
    '/file': (request, body, response) => response.end(contents.get(request.url.split('?')[1])),
    '/parts': (request, body, response) => response.end(JSON.stringify(parts)),
    ...routes,
  });
  const offer = (folder) => listFiles(folder).map((path) => {
    const bytes = readFileSync(join(folder, path));
    const checksum = createHash('sha1').update(bytes).digest('hex');
    contents.set(checksum, bytes);
    return { path, checksum, url: `/file?${checksum}` };
  });
  return { url, page: `${url}/headless/`, offer };
}
