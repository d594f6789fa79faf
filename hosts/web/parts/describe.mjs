// Writes what the engine's link needs to know of the parts, whose paths are the arguments:
// parts.exports has the symbols that they use, and parts.js a function in place of each of theirs.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

const LOADER_SYMBOLS = ['memory', '__indirect_function_table', '__memory_base', '__table_base'];

const used = new Set(['calloc']); // For page/parts.js.
const functions = [];
for (const path of process.argv.slice(2)) {
  const module = new WebAssembly.Module(readFileSync(path));
  const own = WebAssembly.Module.exports(module).map(({ name }) => name);
  for (const { name } of WebAssembly.Module.imports(module)) {
    if (!own.includes(name) && !LOADER_SYMBOLS.includes(name)) used.add(name);
  }
  for (const name of own.filter((each) => !each.startsWith('_'))) {
    functions.push(`  ${name}: (...values) => Module.parts.get('${basename(path)}').${name}(...values),\n`);
  }
}
writeFileSync('parts.exports', [...used].map((name) => `--export-if-defined=${name}\n`).join(''));
writeFileSync('parts.js', `addToLibrary({\n${functions.join('')}});\n`);
