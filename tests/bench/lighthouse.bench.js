// Lighthouse's mobile profile, on a host that compresses with Brotli.
import { execFile } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompressSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { launchOptions } from '../support/chromium.js';
import { DIST, serve } from '../support/server.js';

// Not in package.json: it is large, and asks for `latest` packages, which breaks `npm ci`.
const LIGHTHOUSE = 'lighthouse@12.8.2';
const PATHS = process.env.PAGES?.split(' ') ?? ['pl/', 'it/strategy/', 'en/learn/', 'en/print/'];
const RUNS = 3;
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];
const METRICS = ['largest-contentful-paint', 'total-blocking-time', 'cumulative-layout-shift'];

async function measure(url) {
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const flags = ['--headless', ...sandbox, ...launchOptions.args].join(' ');
  const options = ['--quiet', '--no-enable-error-reporting', '--output=json'];
  const { stdout } = await promisify(execFile)(
    'npx',
    ['--yes', LIGHTHOUSE, url, `--chrome-flags=${flags}`, ...options],
    { env: { ...process.env, CHROME_PATH: launchOptions.executablePath }, maxBuffer: 1e8 },
  );
  const { categories, audits } = JSON.parse(stdout);
  const counted = CATEGORIES.flatMap((name) => categories[name].auditRefs);
  const faults = counted.filter(({ id, weight }) => weight && (audits[id].score ?? 1) < 0.9);
  return Object.fromEntries([
    ...CATEGORIES.map((name) => [name, Math.round(100 * categories[name].score)]),
    ...METRICS.map((name) => [name, Number(audits[name].numericValue.toFixed(3))]),
    ['faults', faults.map(({ id }) => id).join(' ')],
  ]);
}

test('Lighthouse scores every category at least 95', async () => {
  // Beforehand, as a host does: compressing on request would count as a slow server.
  const files = readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const compressed = new Map(files.map((file) => [file, brotliCompressSync(readFileSync(file))]));
  const headers = { 'content-encoding': 'br' };
  const host = await serve({ headers, encode: (_, file) => compressed.get(file) });
  const medians = {};
  for (const path of PATHS) {
    const runs = [];
    while (runs.length < RUNS) runs.push(await measure(host.url + path));
    medians[path] = runs.sort((a, b) => a.performance - b.performance)[RUNS >> 1];
  }
  await host.close();
  console.table(medians);
  for (const [path, median] of Object.entries(medians)) {
    for (const name of CATEGORIES)
      expect.soft(median[name], `${name} of ${path}`).toBeGreaterThan(94);
    expect.soft(median['cumulative-layout-shift'], `shift of ${path}`).toBeLessThan(0.02);
  }
});
