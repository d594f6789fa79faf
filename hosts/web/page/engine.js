/* global createEngine */
/* exported Parts, startEngine */

// The libraries that most games do not need. Each is a file of its own, which is linked at the first
// call of one of its functions.
class Parts {
  // `prefixes` has a pattern for the names of each file's functions.
  constructor(prefixes, downloads) {
    this.prefixes = prefixes;
    this.downloads = downloads;
    this.fetched = new Map();
    this.linked = new Map();
  }

  // Fetching a part ahead keeps its first use from waiting for the network.
  async fetch(name) {
    this.fetched.set(name, await this.downloads.fetchBytes(name));
  }

  // Makes the engine's imports of the parts' functions link them.
  intercept(imports, engine) {
    for (const [part, prefix] of Object.entries(this.prefixes)) {
      const pattern = new RegExp(`^(${prefix})`);
      for (const name of Object.keys(imports).filter((each) => pattern.test(each))) {
        imports[name] = (...parameters) => (this.linked.get(part) ?? this.link(part, engine))[name](...parameters);
      }
    }
  }

  link(part, engine) {
    const path = `/${part}`;
    const functions = {};
    engine.FS.writeFile(path, this.fetched.get(part) ?? this.downloads.fetchBytesNow(part));
    engine.loadDynamicLibrary(path, { global: false, nodelete: true }, functions);
    engine.FS.unlink(path);
    this.fetched.delete(part);
    this.linked.set(part, functions);
    return functions;
  }
}

// Returns Emscripten's module object, running the compiled `module`. `settings` become its fields.
function startEngine(module, parts, dataFolder, settings) {
  return new Promise((resolve, reject) => {
    const engine = {
      ...settings,
      // OpenAL would complain that it cannot start its event thread, which the engine does not need.
      preRun: [() => Object.assign(engine.ENV, { XDG_DATA_HOME: dataFolder, ALSOFT_LOGLEVEL: '0' })],
      instantiateWasm(imports, receive) {
        parts.intercept(imports.env, engine);
        WebAssembly.instantiate(module, imports).then((instance) => receive(instance, module)).catch(reject);
      },
    };
    createEngine(engine).then(resolve, reject);
  });
}
