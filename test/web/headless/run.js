/* global GameCanvas, Parts, Player, Store, startEngine */
/* exported runHeadless */

// Plays scripts on the web player as `tuff --headless` plays them on the desktop.

const PAD_CONTROLS = ('a b x y leftBumper rightBumper back start guide leftThumb rightThumb up right down left '
  + 'leftTrigger rightTrigger leftStick rightStick').split(' ');
const MOUSE_BUTTONS = ['mouseLeft', 'mouseMiddle', 'mouseRight', 'mouse4', 'mouse5'];

const fetched = new Map();
function fetchOnce(key, url, read) {
  if (!fetched.has(key)) fetched.set(key, fetch(url).then((response) => response.arrayBuffer()).then(read));
  return fetched.get(key);
}

// One line of an --input file, without its frame.
function playEvent(engine, [sensor, ...words]) {
  const [first, second, third, fourth] = words.map((word) => ({ down: 1, up: 0 })[word] ?? Number(word));
  const slot = Number(sensor.slice('pad'.length) || 1) - 1;
  if (sensor === 'keyboard') engine._AKUEnqueueKeyboardEventAt(0, 0, first, second, fourth ?? first);
  else if (sensor === 'char') engine._PlayerType(first);
  else if (sensor === 'pointer') engine._PlayerMovePointer(first, second);
  else if (sensor === 'mouseWheel') engine._PlayerTurnWheel(first);
  else if (MOUSE_BUTTONS.includes(sensor)) engine._PlayerSetButton(MOUSE_BUTTONS.indexOf(sensor), first);
  else if (words[0] === 'removed') engine._AKUEnqueueGamepadRemoved(slot);
  else if (words[0] === 'added') engine.ccall('AKUEnqueueGamepadAdded', null, ['number', 'string'], [slot, 'Scripted gamepad']);
  else engine._AKUEnqueueGamepadEvent(slot, PAD_CONTROLS.indexOf(words[0]), second, third ?? 0);
}

// `files` has each file's path, address and checksum. With `isPaced`, a frame waits for the browser's.
async function runHeadless({ files, script, frames, input = '', screenshot = false, isPaced = false, echo = false }) {
  localStorage.clear();
  const result = { out: '', err: '', status: null };
  const parts = new Parts();
  for (const name of await fetchOnce('parts', '/parts', (bytes) => JSON.parse(new TextDecoder().decode(bytes)))) {
    parts.fetched.set(name, await fetchOnce(name, `/player/${name}`, WebAssembly.compile));
  }
  const engine = await startEngine(await fetchOnce('engine', '/player/tuff.wasm', WebAssembly.compile), parts, Store.FOLDER, {
    print: (line) => { if (echo) console.log(line); else result.out += `${line}\n`; },
    printErr: (line) => { result.err += `${line}\n`; },
  });
  for (const { path, url, checksum } of files) {
    const whole = path.startsWith('/') ? path : `/game/${path}`;
    engine.FS.mkdirTree(whole.slice(0, whole.lastIndexOf('/')));
    engine.FS.writeFile(whole, await fetchOnce(checksum, url, (bytes) => new Uint8Array(bytes)));
  }

  const canvas = document.createElement('canvas');
  const context = GameCanvas.createContext(canvas);
  const player = new Player(engine, parts, canvas, context, (message) => {
    if (result.status === null) Object.assign(result, { status: 'stopped', err: result.err + message });
  });
  const end = (status) => {
    if (screenshot) result.picture = canvas.toDataURL().split(',')[1];
    result.status = status || Math.min(engine._AKUGetErrorCount(), 1);
  };
  player.end = (status) => { end(status); player.stop(); };
  const call = (name, text) => engine.ccall(name, 'number', ['string'], [text]);
  player.run(() => {
    engine._AKUUseVirtualClock();
    const arguments_ = engine._malloc(4);
    engine.HEAP32[arguments_ / 4] = engine.stringToNewUTF8('tuff');
    engine._AKUSetArgv(1, arguments_);
    engine.FS.chdir('/game');
    call('AKUSetWorkingDirectory', '/game');
    call('AKUOpenGameOfScript', script);
    if (script === 'main.lua') engine._AKUStartGame();
    call('AKURunScript', script);
  });
  const events = input.split('\n').map((line) => line.split('#')[0].trim().split(/\s+/));
  for (let frame = 1; frame <= frames && !player.isOver && !engine._AKUIsExitRequested(0); ++frame) {
    if (isPaced) await new Promise(requestAnimationFrame);
    player.run(() => {
      for (const [at, ...event] of events) if (Number(at) === frame) playEvent(engine, event);
      engine._AKUUpdate();
      if (player.screen.isOpen) engine._AKURender();
    });
  }
  player.run(() => {
    const status = engine._malloc(4);
    const isExit = engine._AKUIsExitRequested(status);
    engine._AKUFinalizeSim();
    end(isExit ? engine.HEAP32[status / 4] : 0);
    engine._AKUDeleteContext(engine._AKUGetContext());
    engine._fflush(0);
  });
  context.getExtension('WEBGL_lose_context').loseContext();
  player.screen.isOpen = false;
  return result;
}
