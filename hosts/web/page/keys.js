/* exported Keys */

// Keys, typed characters and the clipboard.
class Keys {
  // The engine's position of each KeyboardEvent.code; see AKUEnqueueKeyboardEventAt.
  static POSITIONS = (() => {
    const positions = new Map();
    const addRun = (first, names) => names.forEach((name, index) => positions.set(name, first + index));
    const addHid = (usage, names) => addRun(256 + usage, names.split(' '));
    const numbered = (prefix, first, last) =>
      Array.from({ length: last - first + 1 }, (_, index) => prefix + (first + index)).join(' ');
    addRun('a'.charCodeAt(0), [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`));
    addRun('0'.charCodeAt(0), numbered('Digit', 0, 9).split(' '));
    const characters = {
      Backspace: '\b', Tab: '\t', Enter: '\r', Escape: '\x1b', Delete: '\x7f', Space: ' ', Minus: '-', Equal: '=',
      BracketLeft: '[', BracketRight: ']', Backslash: '\\', Semicolon: ';', Quote: "'", Backquote: '`', Comma: ',',
      Period: '.', Slash: '/',
    };
    for (const [name, character] of Object.entries(characters)) positions.set(name, character.charCodeAt(0));
    for (const side of ['Left', 'Right']) addRun(256, ['Shift', 'Control', 'Alt'].map((name) => name + side));
    addHid(57, `CapsLock ${numbered('F', 1, 12)} PrintScreen ScrollLock Pause Insert Home PageUp`);
    addHid(77, 'End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp NumLock NumpadDivide NumpadMultiply');
    addHid(86, `NumpadSubtract NumpadAdd NumpadEnter ${numbered('Numpad', 1, 9)} Numpad0 NumpadDecimal`);
    addHid(100, 'IntlBackslash ContextMenu');
    addHid(103, `NumpadEqual ${numbered('F', 13, 24)}`);
    addHid(227, 'MetaLeft');
    addHid(231, 'MetaRight');
    return positions;
  })();
  static BROWSER_KEYS = new Set(['F5', 'F11', 'F12']);

  constructor(engine, canvas) {
    this.engine = engine;
    this.ids = [...Keys.POSITIONS.keys()];
    this.held = new Set();
    this.characters = new Map(); // What the player's layout has at each position.
    this.clipboard = '';

    // Where the browser does not tell the layout, it is learnt from the keys that are pressed.
    navigator.keyboard?.getLayoutMap?.().then((layout) => {
      layout.forEach((character, code) => this.characters.set(Keys.POSITIONS.get(code), character));
    }, () => {});
    canvas.addEventListener('keydown', (event) => this.press(event));
    canvas.addEventListener('keyup', (event) => {
      // macOS reports no release of a key that was pressed with Command.
      if (event.key === 'Meta') this.releaseAll();
      this.send(event.code, false);
    });
    canvas.addEventListener('blur', () => this.releaseAll());
    // A page may read the clipboard only as the player pastes, which is before the game sees that key.
    document.addEventListener('paste', (event) => { this.clipboard = event.clipboardData.getData('text/plain'); });
  }

  press(event) {
    const isCommand = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
    const isCharacter = [...event.key].length === 1;
    if (!isCommand && !Keys.BROWSER_KEYS.has(event.code)) event.preventDefault();
    if (isCharacter && !event.altKey && !event.getModifierState('AltGraph')) {
      const unshifted = event.key.toLowerCase();
      const isLetter = unshifted !== event.key.toUpperCase();
      if (isLetter || !event.shiftKey) this.characters.set(Keys.POSITIONS.get(event.code), unshifted);
    }
    this.send(event.code, true);
    if (isCharacter && !isCommand) this.engine._PlayerType(event.key.codePointAt(0));
  }

  send(code, down) {
    if (!Keys.POSITIONS.has(code) || this.held.has(code) === down) return;
    if (down) this.held.add(code);
    else this.held.delete(code);
    this.engine._PlayerSetKey(this.ids.indexOf(code), Keys.POSITIONS.get(code), down);
  }

  releaseAll() {
    for (const code of this.held) this.send(code, false);
  }

  setClipboard(text) {
    this.clipboard = text;
    navigator.clipboard?.writeText(text).catch(() => {});
  }
}
