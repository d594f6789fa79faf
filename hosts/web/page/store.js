/* exported Store */

// The user's data folder, mirrored in localStorage. That is the only store which a page can write
// without waiting, so a save that has succeeded is safe, and one that has not fails at once.
//
// A file is the item "tuff:PATH", with a character for each byte. A folder is "tuff:PATH/".
class Store {
  static FOLDER = '/data';
  static PREFIX = 'tuff:';
  // Emscripten's numbers for EACCES and ENOSPC.
  static FORBIDDEN = 2;
  static FULL = 51;

  constructor(fs) {
    this.fs = fs;
    this.unsaved = new Set(); // Files that have been written since they were last stored.
    fs.mkdir(Store.FOLDER);
    this.load();
    this.watch(fs.lookupPath(Store.FOLDER).node);
  }

  load() {
    let keys;
    try {
      keys = Object.keys(localStorage).filter((key) => key.startsWith(Store.PREFIX));
    } catch {
      return; // The store is forbidden, which the game learns when it writes.
    }
    for (const key of keys) {
      const path = Store.FOLDER + key.slice(Store.PREFIX.length);
      this.fs.mkdirTree(path.slice(0, path.lastIndexOf('/')));
      if (!path.endsWith('/')) {
        this.fs.writeFile(path, Uint8Array.from(localStorage.getItem(key), (byte) => byte.charCodeAt(0)));
      }
    }
  }

  // Stores the files that are still open. Call it before returning to the browser.
  flush() {
    for (const file of this.unsaved) {
      try {
        this.save(file);
      } catch {
        // The file stays unsaved, so closing it tries again and reports the failure.
      }
    }
  }

  keyOf(node, path = this.fs.getPath(node)) {
    return Store.PREFIX + path.slice(Store.FOLDER.length) + (node.isFolder ? '/' : '');
  }

  change(action) {
    try {
      action();
    } catch (error) {
      throw new this.fs.ErrnoError(error.name === 'QuotaExceededError' ? Store.FULL : Store.FORBIDDEN);
    }
  }

  static contentOf(node) {
    const step = 8192;
    let text = '';
    for (let start = 0; start < (node.usedBytes ?? 0); start += step) {
      const bytes = node.contents.subarray(start, Math.min(start + step, node.usedBytes));
      text += String.fromCharCode(...new Uint8Array(bytes));
    }
    return text;
  }

  save(node) {
    const isDeleted = node.parent.contents[node.name] !== node;
    if (!isDeleted) this.change(() => localStorage.setItem(this.keyOf(node), Store.contentOf(node)));
    this.unsaved.delete(node);
  }

  // Gives a file, or a folder and all in it, a new path in the store. It happens wholly or not at all.
  move(top, newPath) {
    const oldPath = this.fs.getPath(top);
    const nodes = [top];
    for (const node of nodes) nodes.push(...(node.isFolder ? Object.values(node.contents) : []));
    const before = new Map();
    const set = (key, text) => {
      if (!before.has(key)) before.set(key, localStorage.getItem(key));
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
    };
    this.change(() => {
      try {
        for (const node of nodes) {
          set(this.keyOf(node), null);
          set(this.keyOf(node, newPath + this.fs.getPath(node).slice(oldPath.length)), Store.contentOf(node));
        }
      } catch (error) {
        for (const [key, text] of [...before].reverse()) set(key, text);
        throw error;
      }
    });
  }

  watch(node) {
    if (node.isFolder) {
      this.watchFolder(node);
      for (const child of Object.values(node.contents)) this.watch(child);
    } else {
      this.watchFile(node);
    }
  }

  watchFolder(folder) {
    const plain = folder.node_ops;
    const remove = (operation) => (parent, name) => {
      const key = this.keyOf(parent.contents[name]);
      operation(parent, name);
      this.change(() => localStorage.removeItem(key));
    };
    folder.node_ops = {
      ...plain,
      mknod: (parent, name, ...rest) => {
        const node = plain.mknod(parent, name, ...rest);
        try {
          this.save(node);
        } catch (error) {
          delete parent.contents[name];
          this.fs.destroyNode(node);
          throw error;
        }
        this.watch(node);
        return node;
      },
      rename: (node, parent, name) => {
        this.move(node, `${this.fs.getPath(parent)}/${name}`);
        plain.rename(node, parent, name);
      },
      unlink: remove(plain.unlink),
      rmdir: remove(plain.rmdir),
    };
  }

  watchFile(file) {
    const { node_ops: plainNode, stream_ops: plainStream } = file;
    const saveIfChanged = () => {
      if (this.unsaved.has(file)) this.save(file);
    };
    file.node_ops = {
      ...plainNode,
      setattr: (node, attributes) => {
        if (attributes.size !== undefined) this.unsaved.add(file);
        plainNode.setattr(node, attributes);
      },
    };
    file.stream_ops = {
      ...plainStream,
      write: (...parameters) => {
        this.unsaved.add(file);
        return plainStream.write(...parameters);
      },
      fsync: saveIfChanged,
      close: saveIfChanged,
    };
  }
}
