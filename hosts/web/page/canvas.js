/* exported GameCanvas */

// The canvas: its WebGL context, its size and full screen.
class GameCanvas {
  static PLAIN_DPI = 96;
  // The values of AKUWindowSetting.
  static FULLSCREEN = 0;
  static RESIZABLE = 2;
  static HIGH_DPI = 3;

  // Null if the browser has no WebGL 2.
  static createContext(canvas) {
    return canvas.getContext('webgl2', { alpha: false, antialias: false, depth: true, powerPreference: 'high-performance' });
  }

  constructor(engine, canvas, context) {
    this.engine = engine;
    this.canvas = canvas;
    this.isOpen = false;
    this.isLost = false;
    this.followsPage = false;
    this.box = canvas.getBoundingClientRect();
    engine.GL.makeContextCurrent(engine.GL.registerContext(context, { majorVersion: 2, enableExtensionsByDefault: false }));
    canvas.style.objectFit = 'contain';

    new ResizeObserver(() => { this.box = canvas.getBoundingClientRect(); }).observe(canvas);
    canvas.addEventListener('webglcontextlost', (event) => {
      event.preventDefault(); // Asks the browser to restore it.
      this.isLost = true;
      if (this.isOpen) engine._AKULoseGfxContext();
    });
    canvas.addEventListener('webglcontextrestored', () => {
      this.isLost = false;
      if (this.isOpen) engine._PlayerAdoptContext();
    });
    document.addEventListener('fullscreenchange', () => {
      const options = JSON.stringify({ window: { fullscreen: document.fullscreenElement === canvas } });
      engine.ccall('AKUOverrideOptions', 'number', ['string'], [options]);
    });
  }

  // A game whose tuff.json opens the window is laid out for any size. One that opens its own may
  // draw at that size alone, so its picture is scaled to fit the page.
  open(width, height, isFromProject) {
    if (isFromProject) this.followsPage = this.engine._AKUGetWindowSetting(GameCanvas.RESIZABLE) !== 0;
    if (!this.followsPage) this.setSize(width, height);
    if (!this.isOpen && !this.isLost) this.engine._PlayerAdoptContext();
    this.isOpen = true;
    this.updateFullscreen();
  }

  setSize(width, height) {
    this.canvas.width = width;
    this.canvas.height = height;
  }

  // Call it before each frame, so that a new size is drawn before it is shown.
  followPage() {
    if (!this.followsPage) return;
    const density = this.engine._AKUGetWindowSetting(GameCanvas.HIGH_DPI) ? devicePixelRatio : 1;
    const width = Math.round(this.box.width * density);
    const height = Math.round(this.box.height * density);
    const report = `${width} ${height} ${density}`;
    if (width === 0 || height === 0 || report === this.lastReport) return;
    this.lastReport = report;
    this.setSize(width, height);
    this.engine._AKUSetScreenDpi(Math.round(GameCanvas.PLAIN_DPI * density));
    this.engine._AKUSetScreenSize(width, height);
    this.engine._AKUSetViewSize(width, height);
  }

  // An event's position, in the framebuffer's pixels.
  locate(event) {
    const { width, height } = this.canvas;
    const box = this.canvas.getBoundingClientRect();
    const scale = Math.max(width / box.width, height / box.height);
    return [
      Math.floor((event.clientX - box.left - box.width / 2) * scale + width / 2),
      Math.floor((event.clientY - box.top - box.height / 2) * scale + height / 2),
    ];
  }

  // How far an event has moved the mouse, in the framebuffer's pixels.
  measure(event) {
    const scale = Math.max(this.canvas.width / this.box.width, this.canvas.height / this.box.height);
    return [event.movementX * scale, event.movementY * scale];
  }

  // A browser grants full screen only just after a gesture, so each gesture calls this again.
  updateFullscreen() {
    const isWanted = this.engine._AKUGetWindowSetting(GameCanvas.FULLSCREEN) !== 0;
    if (isWanted === (document.fullscreenElement === this.canvas)) return;
    if (!isWanted) document.exitFullscreen();
    else if (navigator.userActivation?.isActive !== false) this.canvas.requestFullscreen?.().catch(() => {});
  }
}
