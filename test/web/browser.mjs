// What the web's tests and benchmarks share: Chromium, and a server on the loopback address.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { delimiter, extname, join, resolve } from 'node:path';
import { chromium } from 'playwright-core';

export const ROOT = resolve(import.meta.dirname, '../..');
export const TUFF = process.env.TUFF ?? join(ROOT, 'build/tuff');
export const PLAYER = join(ROOT, 'build/players/web');

export function launch(...flags) {
  const executablePath = process.env.CHROMIUM
    ?? process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium')).find(existsSync);
  const quiet = ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'];
  return chromium.launch({ executablePath, args: [...quiet, ...flags] });
}

// A folder that is removed when the process ends.
export function makeScratch() {
  const folder = mkdtempSync(join(tmpdir(), 'tuff-web-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function runTuff(folder, ...parameters) {
  const env = { ...process.env, XDG_DATA_HOME: join(folder, 'data') };
  return execFileSync(TUFF, parameters, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' });
}

// The paths of the files in a folder and below it.
export function listFiles(folder) {
  return readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
}

// A static host of the plainest kind, which knows no type for WebAssembly. `folders` maps the start of
// a path to a folder, and `routes` a whole path to a function of the request, its body and the response.
export async function serve(folders, routes = {}) {
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml', '.css': 'text/css' };
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname).replace(/\/$/, '/index.html');
    requests.push(path);
    if (routes[path]) return routes[path](request, Buffer.concat(await request.toArray()), response);
    const start = Object.keys(folders).find((each) => path.startsWith(each));
    const file = start && join(folders[start], path.slice(start.length));
    if (!file || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': types[extname(file)] ?? 'application/octet-stream' }).end(readFileSync(file));
  });
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  server.unref();
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}
