// For all the JavaScript of the web player and its tests. Run ESLint from the repository's root.
import js from '@eslint/js';
import globals from 'globals';

const emscripten = 'addToLibrary Module HEAPU8 HEAP32 HEAPU32 UTF8ToString stringToNewUTF8 lengthBytesUTF8 _free '
  + 'lendText fetches endFetch sendFetch';

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'max-len': ['error', 130] } },
  { files: ['**/*.js'], languageOptions: { sourceType: 'script', globals: globals.browser } },
  // The tests also have functions that run in the page.
  { files: ['**/*.mjs'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['src/**/*.js', 'hosts/web/imports.js'],
    languageOptions: {
      globals: { ...Object.fromEntries(emscripten.split(' ').map((name) => [name, 'readonly'])), out: 'writable' },
    },
  },
];
