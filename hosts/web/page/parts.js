/* exported Parts */

// The libraries that most games do not need. Each is a file of its own, which is linked at the first
// call of one of its functions. Emscripten's loader would need a relocatable engine, which is larger
// and slower, so this follows DynamicLinking.md of WebAssembly's tool conventions itself.
class Parts {
  constructor(downloads) {
    this.downloads = downloads;
    this.fetched = new Map();
    this.linked = new Map();
    this.symbols = null; // The engine's, once it has started.
  }

  // Fetching a part ahead keeps its first use from waiting for the network.
  async fetch(name) {
    this.fetched.set(name, await this.downloads.fetchModule(name));
  }

  // Returns a part's functions.
  get(name) {
    if (!this.linked.has(name)) {
      this.linked.set(name, this.link(this.fetched.get(name) ?? new WebAssembly.Module(this.downloads.fetchBytesNow(name))));
    }
    return this.linked.get(name);
  }

  // The room that a part needs is its first subsection, as numbers of seven bits to a byte.
  static measure(module) {
    const bytes = new Uint8Array(WebAssembly.Module.customSections(module, 'dylink.0')[0]).values();
    const read = () => {
      const byte = bytes.next().value;
      return byte < 128 ? byte : byte - 128 + 128 * read();
    };
    const [, , memorySize, alignmentBits, tableSize] = Array.from({ length: 5 }, read);
    return { memorySize, alignment: 2 ** alignmentBits, tableSize };
  }

  link(module) {
    const { symbols } = this;
    const { __indirect_function_table: table } = symbols;
    const { memorySize, alignment, tableSize } = Parts.measure(module);
    const block = symbols.calloc(1, memorySize + alignment);
    if (!block) throw new Error('there is not enough memory');
    const place = { __memory_base: Math.ceil(block / alignment) * alignment, __table_base: table.grow(tableSize) };
    const variable = (value) => new WebAssembly.Global({ value: 'i32', mutable: true }, value);
    const finders = {
      // A part imports those of its own functions that another module might have replaced.
      env: (name) => place[name] ?? symbols[name] ?? ((...values) => exports[name](...values)),
      'GOT.mem': (name) => variable(symbols[name].value),
      'GOT.func': (name) => variable(table.grow(1, symbols[name])),
    };
    const imports = {};
    for (const { module: space, name } of WebAssembly.Module.imports(module)) {
      (imports[space] ??= {})[name] = finders[space](name);
    }
    const { exports } = new WebAssembly.Instance(module, imports);
    exports.__wasm_apply_data_relocs?.();
    exports.__wasm_call_ctors?.();
    return exports;
  }
}
