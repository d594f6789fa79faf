addToLibrary({
  TuffDecodeText__deps: ['$UTF8ToString', '$stringToNewUTF8', '$lengthBytesUTF8'],
  TuffDecodeText: (start, size, name, textSize, isWhole) => {
    const encoding = UTF8ToString(name);
    // A browser takes ASCII for windows-1252, so that is read as UTF-8 in which no high byte is valid.
    const isAscii = /^(us-)?ascii$/i.test(encoding);
    const bytes = HEAPU8.subarray(start, start + size).map((byte) => (isAscii && byte > 0x7F ? 0xFF : byte));
    const decode = (fatal) => new TextDecoder(isAscii ? 'utf-8' : encoding, { fatal, ignoreBOM: true }).decode(bytes);
    let text;
    try {
      text = decode(true);
      HEAPU8[isWhole] = 1;
    } catch (error) {
      if (error instanceof RangeError) return 0;
      text = decode(false).split('\uFFFD')[0];
    }
    HEAPU32[textSize / 4] = lengthBytesUTF8(text);
    return stringToNewUTF8(text);
  },
});
