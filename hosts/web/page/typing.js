/* exported PhoneKeyboard */

// Shows a phone's own keyboard while a text field has the focus. That needs an <input>, which is kept
// invisible over the field. A phone sends few key events, so each change of its value is passed on as
// backspaces and characters.
class PhoneKeyboard {
  // Gives Backspace something to delete, even before anything has been typed.
  static PADDING = ' '.repeat(16);

  constructor(engine, canvas, keys) {
    Object.assign(this, { engine, canvas, keys });
    this.rect = engine._malloc(4 * Int32Array.BYTES_PER_ELEMENT);
    this.wasTapped = false;
    const input = this.input = document.createElement('input');
    const attributes = { autocomplete: 'off', autocapitalize: 'off', autocorrect: 'off', spellcheck: 'false', tabindex: '-1' };
    for (const [name, value] of Object.entries(attributes)) input.setAttribute(name, value);
    // With smaller text, iOS zooms the page.
    input.style.cssText = 'position: fixed; top: 0; left: 0; width: 1px; opacity: 0; pointer-events: none; font-size: 16px';
    canvas.after(input);

    input.addEventListener('input', (event) => this.passChange(event.isComposing));
    input.addEventListener('keydown', (event) => {
      const code = { Enter: 'Enter', Escape: 'Escape', Tab: 'Tab' }[event.key];
      if (!code || event.isComposing) return;
      event.preventDefault();
      this.tap(code);
    });
    // The emulated mouse event after a tap would move the focus back to the canvas.
    canvas.addEventListener('mousedown', (event) => this.isOpen && event.preventDefault());
    canvas.addEventListener('pointerdown', () => { this.wasTapped = false; });
    canvas.addEventListener('pointerup', (event) => {
      this.wasTapped = event.pointerType === 'touch';
      this.tappedAt = performance.now();
      this.update();
    });
  }

  get isOpen() {
    return document.activeElement === this.input;
  }

  // Call it after each frame too: the game may not have seen a quick tap when the finger lifts.
  update() {
    const TAP_MILLISECONDS = 500;
    if (this.engine.page.isOver || (!this.wasTapped && !this.isOpen)) return;
    if (!this.engine._AKUIsTextInputWanted(this.rect)) {
      if (this.isOpen) this.canvas.focus({ preventScroll: true });
      if (performance.now() - this.tappedAt > TAP_MILLISECONDS) this.wasTapped = false;
    } else if (this.wasTapped) {
      this.wasTapped = false;
      this.open();
    }
  }

  open() {
    const { canvas, input } = this;
    const [x, y, width, height] = this.engine.HEAP32.subarray(this.rect / 4, this.rect / 4 + 4);
    const box = canvas.getBoundingClientRect();
    const scale = Math.min(box.width / canvas.width, box.height / canvas.height);
    // The browser keeps the input, and so the field, clear of its keyboard.
    Object.assign(input.style, {
      left: `${box.left + box.width / 2 + (x - canvas.width / 2) * scale}px`,
      top: `${box.top + box.height / 2 + (y - canvas.height / 2) * scale}px`,
      width: `${width * scale}px`,
      height: `${height * scale}px`,
    });
    input.focus();
    this.refill();
  }

  refill() {
    this.input.value = this.passed = PhoneKeyboard.PADDING;
  }

  passChange(isComposing) {
    const segmenter = Intl.Segmenter && new Intl.Segmenter();
    const split = (text) => segmenter ? Array.from(segmenter.segment(text), (part) => part.segment) : [...text];
    const [before, after] = [this.passed, this.input.value].map(split);
    let same = 0;
    while (same < before.length && before[same] === after[same]) ++same;
    for (let erased = same; erased < before.length; ++erased) this.tap('Backspace');
    for (const character of after.slice(same).join('')) this.engine._PlayerType(character.codePointAt(0));
    this.passed = this.input.value;
    if (!isComposing && !this.passed.startsWith(PhoneKeyboard.PADDING)) this.refill();
  }

  tap(code) {
    this.keys.send(code, true);
    this.keys.send(code, false);
  }
}
