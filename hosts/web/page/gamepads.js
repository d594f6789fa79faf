/* exported Gamepads */

// Reports the changes of the browser's gamepads, once a frame.
class Gamepads {
  static SLOTS = 16;
  // The AKUGamepadControl of each button of the standard layout, and of the two sticks.
  static BUTTONS = [0, 1, 2, 3, 4, 5, 15, 16, 6, 7, 9, 10, 11, 13, 14, 12, 8];
  static STICKS = [17, 18];

  constructor(engine) {
    this.engine = engine;
    this.known = new Map(); // By slot: the pad's name, and the last value of each control.
  }

  poll() {
    let pads = [];
    try {
      pads = navigator.getGamepads();
    } catch {
      // An insecure page, or a frame without permission, has none.
    }
    for (let slot = 0; slot < Gamepads.SLOTS; ++slot) {
      const pad = pads[slot]?.connected ? pads[slot] : null;
      if (this.known.has(slot) && this.known.get(slot).name !== pad?.id) {
        this.known.delete(slot);
        this.engine._AKUEnqueueGamepadRemoved(slot);
      }
      if (pad) this.report(slot, pad);
    }
  }

  report(slot, pad) {
    if (!this.known.has(slot)) {
      this.known.set(slot, { name: pad.id, values: [] });
      if (pad.mapping === '') {
        console.warn(`warning: the browser has no mapping for the gamepad "${pad.id}", so its layout is a guess`);
      }
      this.engine.ccall('AKUEnqueueGamepadAdded', 'number', ['number', 'string'], [slot, pad.id]);
    }
    const { values } = this.known.get(slot);
    const set = (control, x, y) => {
      const [lastX, lastY] = values[control] ?? [0, 0];
      if (x === lastX && y === lastY) return;
      values[control] = [x, y];
      this.engine._AKUEnqueueGamepadEvent(slot, control, x, y);
    };
    Gamepads.BUTTONS.forEach((control, index) => set(control, pad.buttons[index]?.value ?? 0, 0));
    Gamepads.STICKS.forEach((control, index) =>
      set(control, pad.axes[2 * index] ?? 0, 0 - (pad.axes[2 * index + 1] ?? 0)));
  }
}
