/* exported Cursor */

// The mouse cursor over the canvas: its picture, and its capture.
class Cursor {
  static CAPTURED = 5; // A value of AKUWindowSetting.

  constructor(engine, canvas) {
    Object.assign(this, { engine, canvas });
    this.style = '';
    this.wantsCapture = false;
  }

  get isCaptured() {
    return document.pointerLockElement === this.canvas;
  }

  // `image` is an ImageData, or null for the system's cursor.
  setPicture(image, hotX, hotY) {
    this.style = '';
    if (!image) return;
    const sheet = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
    sheet.getContext('2d').putImageData(image, 0, 0);
    this.style = `url(${sheet.toDataURL()}) ${hotX} ${hotY}, auto`;
  }

  // Call it before each frame. The error screen needs a free cursor.
  update(isWanted, showsError) {
    const style = isWanted || showsError ? this.style : 'none';
    if (style !== this.shownStyle) this.canvas.style.cursor = this.shownStyle = style;
    const wantsCapture = !showsError && this.engine._AKUGetWindowSetting(Cursor.CAPTURED) !== 0;
    const isNewWish = wantsCapture && !this.wantsCapture;
    this.wantsCapture = wantsCapture;
    if (isNewWish) this.capture();
    else if (!wantsCapture && this.isCaptured) document.exitPointerLock();
  }

  // A browser grants it only just after a gesture, and Escape ends it, so each click asks again.
  capture() {
    if (!this.wantsCapture || this.isCaptured || navigator.userActivation?.isActive === false) return;
    this.canvas.requestPointerLock?.()?.catch(() => {});
  }
}
