import { expect, test } from './support/fixtures.js';
import { PHONE, board, button, click, line, resume, tap } from './support/game.js';
import { pagesIn } from './support/site.js';

const TABLE = '.scoreboard, .board, .dice-tray button, .actions button';

const places = (page) =>
  page.locator(TABLE).evaluateAll((parts) => parts.map((p) => p.getBoundingClientRect().toJSON()));

for (const [screen, device] of Object.entries({ phone: PHONE, laptop: {} })) {
  test.describe(`on a ${screen}`, () => {
    test.use(device);

    test('the first screen holds the board, the score and the buttons', async ({ page }) => {
      const { width, height } = page.viewportSize();
      for (const lang of ['it', 'pl']) {
        for (const query of ['', 'size=2x8', 'size=8x8&dice=product', 'size=8x2&mode=two']) {
          await page.goto(`${lang}/?${query}`);
          const outside = (await places(page)).filter((p) => p.bottom > height || p.right > width);
          expect(outside, `${lang} ${query}`).toEqual([]);
          const header = await page.getByRole('banner').boundingBox();
          expect(header.height, 'the header is one row').toBeLessThan(60);
        }
      }
    });

    test('nothing shifts for a message, the dice or the result', async ({ page }) => {
      const numbers = [7, 7, 7, 7];
      await resume(page, 'pl/?mode=two&size=2x2&border=1&dice=sum', '', { numbers });
      const atFirst = await places(page);
      await page.evaluate(() => {
        const bytes = [0, 0, 0, 0, 15, 15, 15, 15];
        crypto.getRandomValues = (array) => array.fill(bytes.shift());
      });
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

test('owners, marks, hint and last turn differ in shape under forced colours', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await resume(page, 'en/?marks=1', 'A1-B1 A1-A2');
  await button(page, 'hint').click();
  const kinds = ['.stroke[data-side="1"]', '.core', '.gift', '.hint', '.last'];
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
