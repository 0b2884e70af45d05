import { readFileSync } from 'node:fs';
import { expect, test } from '../support/fixtures.js';
import {
  WHOLE_GAME,
  button,
  draw,
  expectTurn,
  hurry,
  nearlyWon,
  settings,
  playOut,
  storedRecord,
  unfold,
} from '../support/game.js';

const FIXTURE = new URL('../../crates/play/tests/play/fixtures/record-v1.jsonl', import.meta.url);
const V1 = readFileSync(FIXTURE, 'utf8').trim().split('\n');

const total = (page) => page.locator('.record tfoot td');
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const keyed = (texts) => Object.fromEntries(texts.map((t, i) => [`pipopipette.record.${i}`, t]));

async function openWith(page, entries) {
  await page.goto('en/');
  await page.evaluate((entries) => Object.assign(localStorage, entries), entries);
  await nearlyWon(page);
  await unfold(page);
}

test('version 1 shows as a table, the biggest win and the last games', async ({ page }) => {
  await openWith(page, keyed(V1));
  const rows = page.locator('.record tbody tr');
  await expect(rows).toHaveText(['Easy 3×2010', 'Medium 4×4100', 'Hard 5×5101']);
  const [biggest, last] = await page.locator('.played').all();
  await expect(biggest).toContainText('Won 12–4 Medium · 4×4 · Adding to 12');
  await expect(last.getByRole('listitem')).toHaveCount(4);
  await expect(last).toContainText('Tied 3–3 Easy · 3×2 · no extra turn · border drawn');
});

test('a game counts once, also after a reload on the end screen', async ({ page }) => {
  await nearlyWon(page);
  await draw(page, 'C2-C3');
  await unfold(page);
  await expect(total(page)).toHaveText(['1', '0', '0']);
  await page.reload();
  await expectTurn(page, 'over');
  await page.getByRole('link', { name: 'Polski' }).click();
  await button(page, 'new').click();
  await unfold(page);
  await expect(total(page)).toHaveText(['1', '0', '0']);
});

test('the file is offered after the first result, and never again', async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = () => console.error('It asked')));
  for (const offers of [1, 0]) {
    await nearlyWon(page);
    await draw(page, 'C2-C3');
    await expect(button(page, 'review')).toBeVisible();
    await expect(button(page, 'save-file')).toHaveCount(offers);
  }
});

test('games of two players stay out of the record', async ({ page }) => {
  await page.goto('en/?mode=two&size=2x2');
  await draw(page, WHOLE_GAME);
  await expectTurn(page, 'over');
  expect(await storedRecord(page)).toEqual({});
});

test('two tabs keep both results, and each shows the other', async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) await nearlyWon(tab);
  for (const tab of tabs) await tab.locator('html[data-app]').waitFor();
  for (const tab of tabs) await unfold(tab);
  await Promise.all(tabs.map((tab) => draw(tab, 'C2-C3')));
  for (const tab of tabs) await expect(total(tab)).toHaveText(['2', '0', '0']);
});

const FAULTS = {
  blocked: () => {
    const get = () => {
      throw new DOMException('denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get });
  },
  full: () => {
    for (const storage of [localStorage, sessionStorage]) {
      for (let length = 1 << 23; length >= 1; length /= 2) {
        try {
          storage.setItem(length, 'x'.repeat(length));
        } catch {
          // A smaller piece may still fit.
        }
      }
    }
  },
};

for (const [fault, cause] of Object.entries(FAULTS)) {
  test(`with storage ${fault} the game plays on, and the record says so`, async ({ page }) => {
    await hurry(page);
    await page.addInitScript(cause);
    await page.goto('en/?size=2x2');
    await playOut(page);
    await unfold(page);
    await expect(page.getByText('The record cannot be kept')).toBeVisible();
    await expect(page.locator('.record tbody tr')).toHaveCount(1);
  });
}

test('damaged and newer data is kept and mentioned, and the rest is shown', async ({ page }) => {
  const entries = keyed([V1[0], '{"version":1,"fini', '{"version":7,"games":[]}']);
  await openWith(page, entries);
  await draw(page, 'C2-C3');
  await expect(total(page)).toHaveText(['1', '0', '1']);
  await expect(page.getByText('1 stored result is damaged')).toBeVisible();
  await expect(page.getByText('1 result comes from a newer version')).toBeVisible();
  expect(await stored(page)).toMatchObject(entries);
});

test('clearing asks first, and touches only the record', async ({ page }) => {
  const others = { 'pipopipette.visitors.1': V1[0], 'another.site': 'kept' };
  await openWith(page, { ...keyed(V1), ...others });
  const clear = page.getByRole('button', { name: 'Clear my record' });
  await clear.click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(total(page)).toHaveText(['2', '1', '1']);
  await clear.click();
  await page.getByRole('button', { name: 'Yes, clear it' }).click();
  await expect(total(page)).toHaveCount(0);
  await expect(clear).toBeFocused();
  expect(await stored(page)).toMatchObject(others);
  expect(await storedRecord(page)).toEqual({});
  await page.reload();
  await expect(page.locator('[data-line][data-owner]')).toHaveCount(11);
});

test('a file carries the record to another browser, and counts nothing twice', async ({
  page,
  browser,
  baseURL,
}) => {
  await openWith(page, { ...keyed(V1), 'pipopipette.learn.1.puzzle.3': '1' });
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'save-record').click(),
  ]);
  const other = await browser.newPage({ baseURL });
  await nearlyWon(other);
  await draw(other, 'C2-C3');
  await unfold(other);
  await expect(total(other)).toHaveText(['1', '0', '0']);
  const field = other.getByLabel('Load from a file');
  const file = (buffer) => ({ name: 'record.txt', mimeType: 'text/plain', buffer });
  for (const [chosen, message] of [
    // The sixth is the unfinished game.
    [await saved.path(), /^6 games/],
    [await saved.path(), /already here/],
    [file(Buffer.from('%PDF')), /not saved by this game/],
    [file(Buffer.alloc(20_000_001)), /too large/],
  ]) {
    await field.setInputFiles(chosen);
    await expect(other.locator('#record .notice:visible')).toHaveText(message);
    await expect(total(other)).toHaveText(['3', '1', '1']);
  }
  await settings(other);
  await expect(other.getByLabel('beaten')).toHaveCount(2);
  await other.close();
});
