// Draws the PNG icons and the link preview of public/icons/ from their SVG sources.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.js';

const path = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
const PICTURES = [
  // The margin keeps the box whole when a phone cuts the icon to a circle.
  { source: 'public/icons/icon.svg', name: 'icon-192', width: 192, height: 192, margin: 12 },
  { source: 'public/icons/icon.svg', name: 'icon-512', width: 512, height: 512, margin: 12 },
  { source: 'web/preview.svg', name: 'preview', width: 1200, height: 630, margin: 0 },
];

const browser = await chromium.launch(launchOptions);
for (const { source, name, width, height, margin } of PICTURES) {
  const page = await browser.newPage({ viewport: { width, height } });
  const svg = await readFile(path(source), 'utf8');
  await page.setContent(`<body style="margin: ${margin}vw; background: #faf6ee">${svg}`);
  await page.screenshot({ path: path(`public/icons/${name}.png`) });
}
await browser.close();
