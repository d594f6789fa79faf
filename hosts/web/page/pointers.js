/* exported listenToPointers */

// Passes on the mouse, the wheel and fingers. The first finger also moves the pointer and holds the
// left button.
function listenToPointers(engine, screen, cursor) {
  const PIXELS_PER_NOTCH = 100;
  const LINES_PER_NOTCH = 3;
  const { canvas } = screen;
  let heldButtons = 0;
  let leadingFinger = null;
  let position = [0, 0];

  function setButtons(buttons) {
    // The bits of PointerEvent.buttons for left, middle, right, back and forward.
    [1, 4, 2, 8, 16].forEach((bit, button) => {
      if ((buttons ^ heldButtons) & bit) engine._PlayerSetButton(button, (buttons & bit) !== 0);
    });
    heldButtons = buttons;
  }

  function onPointer(event) {
    // A captured cursor stands still, and only its movements are told.
    position = cursor.isCaptured ? screen.measure(event).map((moved, axis) => position[axis] + moved) : screen.locate(event);
    const [x, y] = position.map(Math.floor);
    const isCancelled = event.type === 'pointercancel';
    const buttons = isCancelled ? 0 : event.buttons;
    if (event.type === 'pointerdown') {
      canvas.focus({ preventScroll: true });
      if (!cursor.isCaptured) canvas.setPointerCapture(event.pointerId);
      if (event.pointerType === 'mouse') cursor.capture();
      if (event.pointerType === 'touch') leadingFinger ??= event.pointerId;
    }
    if (event.pointerType === 'touch' && event.pointerId !== leadingFinger) {
      engine._PlayerTouch(event.pointerId, buttons !== 0, x, y);
      return;
    }
    if (!isCancelled) engine._PlayerMovePointer(x, y);
    setButtons(buttons);
    if (buttons === 0) leadingFinger = null;
  }

  canvas.style.touchAction = 'none';
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel']) {
    canvas.addEventListener(type, onPointer);
  }
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  // The side buttons would take the browser to another page.
  canvas.addEventListener('mouseup', (event) => event.button > 2 && event.preventDefault());
  canvas.addEventListener('wheel', (event) => {
    event.preventDefault();
    const perNotch = [PIXELS_PER_NOTCH, LINES_PER_NOTCH, 1][event.deltaMode];
    if (event.deltaY !== 0) engine._PlayerTurnWheel(-event.deltaY / perNotch);
  }, { passive: false });
}
