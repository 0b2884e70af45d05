import js from '@eslint/js';
import globals from 'globals';

// Paths are relative to the repository's root, where `npm run lint` starts ESLint.
export default [
  { ignores: ['**/test-results', '**/playwright-report'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['web/**'], languageOptions: { globals: globals.browser, sourceType: 'script' } },
  {
    // iOS 12 must be able to parse what a page inlines. Of ES2020 it knows only `import()`.
    files: ['web/{assets,boot,download,entrance,history,offline,takeover,translate}.js'],
    languageOptions: { ecmaVersion: 2020 },
    rules: { 'no-restricted-syntax': ['error', 'ChainExpression', '[operator="??"]'] },
  },
  { files: ['web/unparsed.js'], languageOptions: { ecmaVersion: 5 }, rules: { 'no-var': 'off' } },
  { files: ['web/service-worker.js'], languageOptions: { globals: globals.serviceworker } },
  {
    files: ['tests/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's needs from its first parameter, which may be `{}`.
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
];
