import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell opens no window for each test, which nearly halves the time of a run.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

function findChromium(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error('Install Chromium, or set CHROMIUM to the path of Chrome.');
  return found;
}

export const wholeChromium = () => findChromium(NAMES.slice(1));

export const launchOptions = {
  executablePath: findChromium(NAMES),
  args: [
    // Without a graphics card, emulating one is much slower than drawing directly.
    '--disable-gpu',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-quic',
  ],
};
