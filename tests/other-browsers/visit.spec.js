// What a visitor does, in Firefox and in WebKit. Only addresses and the stable markup are used.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DIST } from '../support/server.js';
import { expect, test } from './fixtures.js';

const FREE = '[data-turn="1"] [data-line]:not([data-owner])';
const DRAWN = '[data-turn] [data-line][data-owner]';

const nameOf = (tab, selector) =>
  tab.run((selector) => document.querySelector(selector).dataset.line, selector);

async function draw(tab, name) {
  await tab.click(`[data-turn] [data-line="${name}"]`);
  await tab.waitFor(`[data-turn] [data-line="${name}"][data-owner]`);
}

/** Plays player 1's side to the end, with the lines that `choose` names. */
async function playOut(tab, choose) {
  for (;;) {
    await tab.waitFor('[data-turn="1"], [data-turn="over"]');
    if (await tab.count('[data-turn="over"]')) return;
    await draw(tab, await choose());
  }
}

test('a whole game is played against the computer', async ({ tab }) => {
  await tab.open('pl/?size=2x2&level=hard');
  await playOut(tab, () => nameOf(tab, FREE));
  expect(await tab.count(DRAWN)).toBe(12);
  expect(await tab.count('[data-turn] [data-box][data-owner]')).toBe(4);
  // The page moves for a worker that has failed, so the game alone would not show that it ran.
  expect(await tab.run(() => window.probe.workerAnswers)).toBeGreaterThan(0);
});

test('a lesson is solved by its hints, and leads on', async ({ tab }) => {
  const hinted = `${FREE}[aria-label*=hint]`;
  await tab.open('en/learn/lesson/single-box/');
  await playOut(tab, async () => {
    await tab.click('[data-action=hint]');
    await tab.waitFor(hinted);
    return nameOf(tab, hinted);
  });
  expect(await tab.count('[data-turn] [data-box][data-owner="1"]')).toBeGreaterThan(2);
  await tab.click('[data-action=offer]');
  await expect.poll(() => tab.count('[data-turn="over"]')).toBe(0);
  await tab.waitFor('main h1');
});

test('typing past the history limit stops nothing, and the address catches up', async ({ tab }) => {
  const title = 'fractionsonfriday';
  await tab.open('en/print/');
  await tab.click('.print-more summary');
  await tab.click('[aria-describedby~=print-title-fault]');
  // Earlier typing has used up all the calls but five.
  await tab.run(() => (window.probe.historyCalls = 95));
  await tab.type(title);
  await tab.expect(() => document.querySelector('.sheet').textContent).toContain(title);
  await tab.expect(() => window.probe.refusedCalls).toBeGreaterThan(0);
  expect(await tab.run(() => location.href)).not.toContain(title);
  await tab.run(() => (window.probe.historyCalls = 0));
  await tab.expect(() => location.href).toContain(title);
});

test('a stand stays awake after a gesture, and resets for the next visitor', async ({ tab }) => {
  await tab.open('it/?mode=two&size=3x3&kiosk=1');
  await tab.expect(() => window.probe.refusedLocks).toBeGreaterThan(0);
  const address = await tab.run(() => location.href);
  await draw(tab, 'A1-B1');
  await tab.expect(() => window.probe.locks).toBeGreaterThan(0);
  await tab.click('[data-action=next-visitor]');
  await expect.poll(() => tab.count(DRAWN)).toBe(0);
  expect(await tab.count(FREE)).toBe(24);
  expect(await tab.run(() => location.href)).toBe(address);
});

test('the current page is marked in the menu', async ({ tab }) => {
  await tab.open('en/learn/');
  const mark = () => getComputedStyle(document.querySelector('.menu [aria-current]'));
  await tab.expect(`() => (${mark})().textDecorationLine`).toBe('underline');
});

test('a copy on a disk says why it cannot play, and shows its articles', async ({ tab }) => {
  await tab.send('Navigate', { url: pathToFileURL(join(DIST, 'it/index.html')).href });
  await tab.waitFor('#failure [data-cause=file][lang=it]');
  await tab.expect(() => getComputedStyle(document.body).marginTop).toBe('0px');
  const link = await tab.run(() => document.querySelector('a[href*="/strategy/"]').href);
  await tab.send('Navigate', { url: link });
  await tab.waitFor('.article h2');
});

test("WebKit's printed pages are as high whatever the window", async ({ tab }, { project }) => {
  test.skip(project.name !== 'webkit', 'Other browsers measure a printed page by its paper.');
  // WebDriver cannot print here, so the rules for paper are applied to the screen.
  const sizeOnPaper = (selector) => {
    for (const rule of document.querySelector('#site-style').sheet.cssRules) {
      if (rule.media?.mediaText === 'print') rule.media.mediaText = 'all';
    }
    dispatchEvent(new Event('beforeprint'));
    const box = document.querySelector(`.print-job ${selector}`)?.getBoundingClientRect();
    return [box?.width, box?.height].map((pixels) => Math.round((pixels * 25.4) / 96));
  };
  await tab.open('en/print/');
  await tab.expect(sizeOnPaper, '.sheet').toEqual([210, 279]);
  await tab.open('en/open-day/');
  for (const page of ['.poster', '.take-home-cards']) {
    await tab.expect(sizeOnPaper, page).toEqual([expect.any(Number), 225]);
  }
});
