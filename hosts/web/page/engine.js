/* global createEngine */
/* exported startEngine */

// Returns Emscripten's module object, running the compiled `module`. `settings` become its fields.
function startEngine(module, parts, dataFolder, settings) {
  return new Promise((resolve, reject) => {
    const engine = {
      ...settings,
      parts,
      // OpenAL would complain that it cannot start its event thread, which the engine does not need.
      preRun: [() => Object.assign(engine.ENV, { XDG_DATA_HOME: dataFolder, ALSOFT_LOGLEVEL: '0' })],
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports).then((instance) => {
          parts.symbols = { ...imports.env, ...instance.exports };
          receive(instance, module);
        }).catch(reject);
      },
    };
    createEngine(engine).then(resolve, reject);
  });
}
