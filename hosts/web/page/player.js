/* global Cursor, Gamepads, Keys, PhoneKeyboard, PlayerError, GameCanvas, Speaker, Store, listenToDrops, listenToPointers */
/* exported Player */

// One run of a game on a started engine: its devices, its frames and its end.
class Player {
  // Values of AKUStatus.
  static OK = 0;
  static SCRIPT_ERROR = 5;
  static ERROR_WINDOW = [800, 500];

  // `onEnd` gets the message for the page when the game is over.
  constructor(engine, parts, canvas, context, onEnd) {
    Object.assign(this, { engine, parts, onEnd });
    this.wantsCursor = true;
    this.isOver = false;
    this.isStarting = false;
    engine.page = this;
    this.store = new Store(engine.FS);
    if (!engine._PlayerCreate(navigator.maxTouchPoints > 0)) this.fail();
    this.screen = new GameCanvas(engine, canvas, context);
    this.keyboard = new Keys(engine, canvas);
    this.gamepads = new Gamepads(engine);
    this.speaker = new Speaker(engine);
    this.cursor = new Cursor(engine, canvas);
    listenToPointers(engine, this.screen, this.cursor);
    this.phoneKeyboard = navigator.maxTouchPoints > 0 ? new PhoneKeyboard(engine, canvas, this.keyboard) : null;
    canvas.tabIndex = 0;
  }

  fail() {
    throw new PlayerError(`The game could not run: ${this.engine.ccall('AKUGetLastError', 'string')}`);
  }

  check(status) {
    if (status !== Player.OK) this.fail();
  }

  // Runs the boot script of the zip at `path`, and then the frames.
  play(path) {
    const { engine } = this;
    this.run(() => {
      if (this.parts.fetched.has('sound.wasm')) engine._PlayerMixDuringScripts();
      this.check(engine._AKUUseHostSound(Speaker.RATE));
      this.check(engine._AKUUseErrorScreen(true));
      this.check(engine.ccall('AKUOpenGame', 'number', ['string'], [path]));
      this.isStarting = true;
      this.check(engine._AKUStartGame());
      this.isStarting = false;
      this.screen.followPage();
      const status = engine._AKURunScript(engine._AKUGetBootScript());
      if (status !== Player.SCRIPT_ERROR) this.check(status);
    });
    this.listenToPage();
    this.screen.canvas.focus({ preventScroll: true });
    const loop = () => {
      this.run(() => this.runFrame());
      if (!this.isOver) requestAnimationFrame(loop);
    };
    loop();
  }

  // Every call that may run a script goes through this.
  run(action) {
    if (this.isOver) return;
    try {
      action();
    } catch (error) {
      if (this.isOver) return; // os.exit leaves the engine by an exception.
      console.error(error);
      this.stop(error instanceof PlayerError ? error.message : `The game has stopped: ${error.message ?? error}`);
    }
    this.store.flush();
  }

  runFrame() {
    const { engine, screen } = this;
    if (screen.isLost) return;
    if (engine._AKUIsExitRequested(0)) return this.finish();
    const showsError = engine._AKUHasErrorToShow();
    if (showsError && !screen.isOpen) {
      screen.open(...Player.ERROR_WINDOW, false);
      engine._AKUSetViewSize(...Player.ERROR_WINDOW);
    }
    this.cursor.update(this.wantsCursor, showsError);
    screen.followPage();
    this.gamepads.poll();
    this.check(engine._AKUUpdate());
    this.feedSpeaker();
    this.check(engine._AKURender());
    this.phoneKeyboard?.update();
  }

  feedSpeaker() {
    if (!this.parts.linked.has('sound.wasm')) return;
    if (!this.speaker.context && !document.hidden) this.speaker.wake();
    this.speaker.feed();
  }

  listenToPage() {
    const { engine, screen: { canvas } } = this;
    const on = (target, type, action) => target.addEventListener(type, (event) => this.run(() => action(event)));
    for (const gesture of ['keydown', 'pointerdown', 'pointerup']) {
      on(canvas, gesture, () => {
        if (this.parts.linked.has('sound.wasm')) this.speaker.wake();
        this.screen.updateFullscreen();
      });
    }
    listenToDrops(engine, this.screen, (path) => this.run(() => engine.ccall('AKUDropFile', 'number', ['string'], [path])));
    // The game keeps the focus while it passes between the canvas and a phone's keyboard.
    const parts = [canvas, this.phoneKeyboard?.input].filter(Boolean);
    for (const part of parts) {
      on(part, 'focus', (event) => parts.includes(event.relatedTarget) || engine._AKUSetFocus(true));
      on(part, 'blur', (event) => parts.includes(event.relatedTarget) || engine._AKUSetFocus(false));
    }
    on(document, 'visibilitychange', () => {
      engine._AKUPause(document.hidden);
      if (document.hidden) this.speaker.sleep();
      else if (this.speaker.context) this.speaker.wake();
    });
    // A page that the browser keeps for its Back button goes on later.
    on(window, 'pagehide', (event) => event.persisted || this.finish());
  }

  openWindow(title, width, height) {
    if (title) document.title = title;
    this.screen.open(width, height, this.isStarting);
  }

  // A browser allows a new tab only just after a gesture, and with noopener does not tell if it has.
  openUrl(url) {
    if (navigator.userActivation?.isActive === false) return false;
    try {
      window.open(url, '_blank', 'noopener');
      return true;
    } catch {
      return false; // The URL is malformed.
    }
  }

  // Deleting the context tells the game to save, and completes its writes.
  finish() {
    this.engine._AKUDeleteContext(this.engine._AKUGetContext());
    this.end();
  }

  end() {
    this.store.flush();
    this.stop('The game has ended. Reload the page to play again.');
  }

  stop(message) {
    this.isOver = true;
    this.speaker.sleep();
    if (this.cursor.isCaptured) document.exitPointerLock();
    if (document.fullscreenElement) document.exitFullscreen();
    this.onEnd(message);
  }
}
