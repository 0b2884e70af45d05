import { defineConfig } from '@playwright/test';
import tests from '../playwright.config.js';

export default defineConfig({
  ...tests,
  testMatch: '*.bench.js',
  testIgnore: [],
  outputDir: '../test-results',
  timeout: 60 * 60_000,
  workers: 1,
});
