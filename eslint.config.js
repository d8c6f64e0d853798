import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist/', 'target/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' } },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  // tsc knows miniquad's globals, and checks these files for unknown names.
  { files: ['web/*.js'], rules: { 'no-undef': 'off' } },
];
