import { expect, test } from '../support/fixtures.js';
import {
  PHONE,
  WHOLE_GAME,
  board,
  button,
  click,
  draw,
  line,
  resume,
  rigDice,
  settings,
  tap,
} from '../support/game.js';
import { misfits } from '../support/look.js';
import { pagesIn } from '../support/site.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const TABLE = '.scoreboard, .board';

const places = (page) =>
  page.locator(TABLE).evaluateAll((parts) => parts.map((p) => p.getBoundingClientRect().toJSON()));

/** Each screen, with the least that the board of 5×5 must measure on it. */
for (const [width, height, least] of [
  [360, 640, 310],
  [844, 390, 380],
  [915, 412, 400],
  [820, 1180, 760],
  [1366, 768, 700],
  [1920, 1080, 1000],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: width < 1000, isMobile: width < 1000 });

    test('the first screen holds the game, from its start to its end', async ({ page }) => {
      for (const lang of ['it', 'pl']) {
        for (const query of [
          'size=2x8',
          'size=8x8&dice=product',
          'size=8x2&mode=two&players=4',
          '',
        ]) {
          await page.goto(`${lang}/?${query}`);
          expect(
            await misfits(
              page,
              `${TABLE}, .brand, .actions button, .notes > :visible, .notes button`,
            ),
            `${lang} ${query}`,
          ).toEqual([]);
          const header = await page.getByRole('banner').boundingBox();
          expect(header.height, 'the header is one row').toBeLessThan(60);
        }
        expect((await page.locator('.board').boundingBox()).width).toBeGreaterThanOrEqual(least);
        for (const [query, starter] of [
          ['', 1],
          ['&step=6', 2],
          ['&mode=two&players=4', 1],
        ]) {
          await resume(page, `${lang}/?size=2x2${query}`, WHOLE_GAME, { starter });
          expect(await misfits(page, '.board, .result, .result .button, .side bdi')).toEqual([]);
        }
      }
    });

    test('nothing shifts for a message, the dice or the result', async ({ page }) => {
      const numbers = [7, 7, 7, 7];
      await resume(page, 'pl/?mode=two&size=2x2&border=1&dice=sum', '', { numbers });
      const atFirst = await places(page);
      await rigDice(page, ...Array(4).fill([1, 1]), ...Array(4).fill([3, 4]));
      const steps = [
        ...Array(4).fill(['roll', 'pass']).flat(),
        ...['A2-B2', 'B1-B2', 'B2-B3', 'B2-C2'].flatMap((name) => ['hint', 'roll', name]),
      ];
      for (const step of steps) {
        await click(step.includes('-') ? line(page, step) : button(page, step));
        expect(await places(page), step).toEqual(atFirst);
      }
      expect((await board(page)).turn).toBe('over');
    });
  });
}

test('no label is cut on a small screen, and nor is the board', async ({ page }) => {
  // The last two are a laptop and a phone on its side at 200%.
  for (const [width, height] of [
    [360, 640],
    [1024, 768],
    [640, 360],
    [683, 384],
    [422, 195],
  ]) {
    await page.setViewportSize({ width, height });
    for (const address of ['it/?mode=away', 'pl/?mode=away', 'pl/?level=easy', 'it/?level=hard']) {
      await page.goto(address);
      const cut = (all) =>
        all
          .filter((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 2)
          .map((it) => it.textContent);
      const labels = page.locator('.who > *, .scoreboard .button > :not(.unseen)');
      expect(await labels.evaluateAll(cut), `${width} ${address}`).toEqual([]);
      const { height: side } = await page.locator('.board').boundingBox();
      expect(side).toBeLessThanOrEqual(height);
      if (height > 300) expect(await misfits(page, '.board'), `${width}`).toEqual([]);
    }
  }
});

test('zooming in makes the board no smaller, and never taller than the window', async ({
  page,
}) => {
  await page.goto('en/');
  const sizes = [];
  for (const zoom of [1, 2, 4]) {
    await page.setViewportSize({ width: 1368 / zoom, height: 768 / zoom });
    sizes.push((await page.locator('.board').boundingBox()).height * zoom);
  }
  expect(Math.min(...sizes)).toBe(sizes[0]);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(768);
});

test.describe('on a short phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 560 } });

  test('why a line was refused is in sight, also with dice', async ({ page }) => {
    await resume(page, 'pl/?size=2x2&dice=sum', '3+4', { numbers: [2, 7, 8, 12] });
    await draw(page, 'A3-B3');
    await expect(page.locator('.note')).toContainText('8');
    expect(await misfits(page, '.board, .note')).toEqual([]);
  });

  test('the scoreboard holds four long names', async ({ page }) => {
    await page.goto('en/?mode=two&players=4');
    const before = await places(page);
    await settings(page);
    for (const seat of [1, 2, 3, 4]) {
      await page.getByLabel(`Name of player ${seat}`).fill(`${'ABCD'[seat - 1]}WWWWWWWWWWWWW`);
    }
    await page.keyboard.press('Escape');
    expect(await misfits(page, '.side, .side b, .token')).toEqual([]);
    expect((await places(page))[0].width).toBe(before[0].width);
  });
});

test.describe('at 320 px with text at 200%', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  async function open(page, address) {
    await page.goto(address);
    await page.evaluate(() => {
      document.documentElement.style.fontSize = '200%';
      document.querySelectorAll('details').forEach((panel) => (panel.open = true));
    });
  }

  test('no page scrolls sideways', async ({ page }) => {
    test.slow();
    const games = ['pl/?size=8x8&dice=product', 'it/?mode=two&dice=sum', 'it/?kiosk=1'];
    const pages = ['it', 'pl'].flatMap(pagesIn);
    for (const address of [...pages, ...games]) {
      await open(page, address);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(width, address).toBeLessThanOrEqual(320);
    }
  });

  test('neighbouring lines of 8×8 can be hit', async ({ page }) => {
    await open(page, 'pl/?mode=two&size=8x8');
    const names = ['H8-I8', 'H8-H9', 'I8-I9', 'H9-I9', 'A1-A2'];
    for (const name of names) await tap(line(page, name));
    expect(Object.keys((await board(page)).lines).sort()).toEqual(names.sort());
  });
});

test('lines, marks, hint and last turn differ in shape under forced colours', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await resume(page, 'en/?marks=1', 'A1-B1 A1-A2');
  await button(page, 'hint').click();
  const kinds = ['.stroke[data-side="1"]', '.gift', '.hint', '.last'];
  const shapes = new Set();
  for (const kind of kinds) {
    const { stroke, strokeWidth, strokeDasharray } = await page
      .locator(`.board ${kind}`)
      .first()
      .evaluate((shape) => ({ ...getComputedStyle(shape) }));
    expect(['none', 'rgba(0, 0, 0, 0)'], kind).not.toContain(stroke);
    shapes.add(`${strokeWidth} ${strokeDasharray}`);
  }
  expect(shapes.size).toBe(kinds.length);
});

test('an allowed line is dotted, also under forced colours', async ({ page }) => {
  await resume(page, 'en/?size=2x2&dice=sum', '3+4', { numbers: [2, 7, 8, 12] });
  for (const forcedColors of ['none', 'active']) {
    await page.emulateMedia({ forcedColors });
    await expect(page.locator('.board .allowed').first()).toHaveCSS('stroke-dasharray', /^0px, /);
  }
});
