/* global Downloads, GAME, Parts, Player, PlayerError, GameCanvas, Store, startEngine */

// Loads the game that `tuff pack` has described in GAME. A page of the user's own may lack any of
// these elements but the canvas.
(async () => {
  const scriptUrl = document.currentScript.src;
  const [canvas, cover, progress, message] =
    ['canvas', 'cover', 'progress', 'message'].map((name) => document.getElementById(`tuff-${name}`));

  function show(text) {
    if (cover) cover.hidden = false;
    if (progress) progress.hidden = true;
    (message ?? document.body.insertBefore(document.createElement('p'), document.body.firstChild)).textContent = text;
  }

  try {
    if (!canvas) throw new PlayerError('The page needs a <canvas id="tuff-canvas"> before its script.');
    if (!globalThis.WebAssembly) throw new PlayerError('This game needs WebAssembly, which this browser lacks.');
    const downloads = new Downloads(scriptUrl, GAME.files, (share) => {
      if (progress) progress.value = share;
    });
    const parts = new Parts(downloads);
    const everything = Promise.all([
      downloads.fetchModule('tuff.wasm').then((module) => startEngine(module, parts, Store.FOLDER)),
      downloads.fetchBytes('game.data'),
      ...GAME.parts.map((name) => parts.fetch(name)),
    ]);
    // This takes a while, so it comes after the downloads have begun.
    const context = GameCanvas.createContext(canvas);
    if (!context) throw new PlayerError('This game needs WebGL 2, which this browser lacks or has switched off.');
    const [engine, zip] = await everything;

    const path = `/game/${GAME.name}.zip`;
    engine.FS.mkdir('/game');
    engine.FS.writeFile(path, zip, { canOwn: true });
    if (cover) cover.hidden = true;
    if (progress) progress.hidden = true;
    new Player(engine, parts, canvas, context, show).play(path);
  } catch (error) {
    console.error(error);
    if (error instanceof PlayerError) show(error.message);
    else if (error instanceof WebAssembly.CompileError) show('This browser is too old for this game.');
    else show(`The game could not start: ${error.message}`);
  }
})();
