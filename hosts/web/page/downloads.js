/* exported Downloads, PlayerError */

// A failure whose message is written for the person who is playing.
class PlayerError extends Error {}

// Fetches the files that `tuff pack` listed, which lie beside the player's script.
class Downloads {
  // `files` maps each name to its size and checksum. `onProgress` gets a share from 0 to 1.
  constructor(scriptUrl, files, onProgress) {
    this.scriptUrl = scriptUrl;
    this.files = files;
    this.onProgress = onProgress;
    this.expected = 0;
    this.received = 0;
  }

  // The checksum in the address keeps a cache from mixing two releases.
  urlOf(name) {
    return new URL(`${encodeURIComponent(name)}?v=${this.files[name].checksum}`, this.scriptUrl);
  }

  static failure(name, cause) {
    const advice = location.protocol === 'file:'
      ? 'A browser plays it only from a web server, and not from a file.'
      : 'Reload the page to try again.';
    return new PlayerError(`The game could not be downloaded (${name}: ${cause}).\n${advice}`);
  }

  // Calls `onChunk` with each piece as it arrives, and its offset.
  async read(name, onChunk) {
    const { size } = this.files[name];
    this.expected += size;
    let offset = 0;
    try {
      const response = await fetch(this.urlOf(name));
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      const reader = response.body.getReader();
      for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
        if (offset + piece.value.length <= size) onChunk(piece.value, offset);
        offset += piece.value.length;
        this.received += piece.value.length;
        this.onProgress(this.received / this.expected);
      }
      if (offset !== size) throw new Error(`it has ${offset} bytes, and should have ${size}`);
    } catch (error) {
      throw Downloads.failure(name, error.message);
    }
  }

  async fetchBytes(name) {
    const bytes = new Uint8Array(this.files[name].size);
    await this.read(name, (chunk, offset) => bytes.set(chunk, offset));
    return bytes;
  }

  // Compiles while it downloads, whatever type the server gives the file.
  async fetchModule(name) {
    const { readable, writable } = new TransformStream();
    const writer = writable.getWriter();
    const ignore = () => {};
    const compiled = WebAssembly.compileStreaming(
      new Response(readable, { headers: { 'Content-Type': 'application/wasm' } }));
    compiled.catch(ignore); // A failed download is the better explanation, so it is awaited first.
    await this.read(name, (chunk) => writer.write(chunk).catch(ignore));
    writer.close().catch(ignore);
    return compiled;
  }

  // For a file that a running script turns out to need. It blocks the page.
  fetchBytesNow(name) {
    try {
      const request = new XMLHttpRequest();
      request.open('GET', this.urlOf(name), false);
      request.overrideMimeType('text/plain; charset=x-user-defined'); // The only binary form that may block.
      request.send();
      if (request.status !== 200) throw new Error(`the server answered ${request.status}`);
      return Uint8Array.from(request.responseText, (unit) => unit.charCodeAt(0));
    } catch (error) {
      throw Downloads.failure(name, error.message);
    }
  }
}
