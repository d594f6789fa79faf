// What Player.cpp asks of the page, which is Module.page; see page/player.js.
addToLibrary({
  // Returns a copy of the text in the engine's memory, which lasts until the next call.
  $lendText__deps: ['$stringToNewUTF8', 'free'],
  $lendText: (text) => {
    _free(lendText.last ?? 0);
    lendText.last = text ? stringToNewUTF8(text) : 0;
    return lendText.last;
  },

  PageOpenWindow__sig: 'vpii',
  PageOpenWindow__deps: ['$UTF8ToString'],
  PageOpenWindow: (title, width, height) => Module.page.openWindow(UTF8ToString(title), width, height),
  PageUpdateFullscreen__sig: 'v',
  PageUpdateFullscreen: () => Module.page.screen.updateFullscreen(),
  PageSetCursorVisible: (visible) => { Module.page.wantsCursor = visible; },
  PageSetCursor__sig: 'vpiiii',
  PageSetCursor: (pixels, width, height, hotX, hotY) => Module.page.cursor.setPicture(
    pixels ? new ImageData(Uint8ClampedArray.from(HEAPU8.subarray(pixels, pixels + 4 * width * height)), width) : null,
    hotX, hotY),
  PageOpenUrl__sig: 'ip',
  PageOpenUrl: (url) => Module.page.openUrl(UTF8ToString(url)),
  PageGetClipboard__sig: 'p',
  PageGetClipboard__deps: ['$lendText'],
  PageGetClipboard: () => lendText(Module.page.keyboard.clipboard),
  PageSetClipboard__sig: 'vp',
  PageSetClipboard: (text) => Module.page.keyboard.setClipboard(UTF8ToString(text)),
  PageGetCharacterAt__deps: ['$lendText'],
  PageGetCharacterAt: (position) => lendText(Module.page.keyboard.characters.get(position)),
  PageDescribeMonitor: (width, height) => {
    HEAP32[width / 4] = screen.width * devicePixelRatio;
    HEAP32[height / 4] = screen.height * devicePixelRatio;
  },
  PageFeedSpeaker: () => Module.page.feedSpeaker(),
  PageExit__sig: 'vi',
  PageExit: (status) => Module.page.end(status),
});
