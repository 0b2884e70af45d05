// Master's book: when it is loaded, and that play goes on without it.
import { expect, test } from '../support/fixtures.js';
import { emptyBoard, startSearch } from '../support/search.js';

const BOOK = '**/master.bin';
const LINE = /^[A-I]\d-[A-I]\d$/;

/** A line from the book comes without a value. */
async function expectBook(search) {
  const answer = await search.move('master', emptyBoard(3, 3), { ms: 20_000 });
  expect(answer.line).toMatch(LINE);
  expect(answer.value).toBe(null);
}

test('the book is loaded once, and only for Master on a small board', async ({ page, context }) => {
  let requests = 0;
  await context.route(BOOK, (route) => ((requests += 1), route.continue()));
  await page.goto('en/?level=master&size=3x3');
  const search = await startSearch(page);
  await search.move('hard', emptyBoard(3, 3));
  await search.move('master', emptyBoard(5, 5));
  await search.move('master', emptyBoard(3, 3), { extra_turn: false, ms: 10 });
  expect(requests).toBe(0);
  await expectBook(search);
  await expectBook(search);
  expect(requests).toBe(1);
});

test('Master moves without a slow book, and uses it once it has come', async ({
  page,
  context,
}) => {
  let deliver;
  const allowed = new Promise((resolve) => (deliver = resolve));
  await context.route(BOOK, (route) => allowed.then(() => route.continue()));
  await page.goto('en/');
  const search = await startSearch(page);
  expect((await search.move('master', emptyBoard(3, 4))).line).toMatch(LINE);
  deliver();
  const value = async () => (await search.move('master', emptyBoard(3, 3), { ms: 20_000 })).value;
  await expect.poll(value).toBe(null);
});

test('Master opens 2×6 in a real game', async ({ page }) => {
  await page.goto('en/?level=master&size=2x6&first=2');
  const book = page.context().waitForEvent('response', (r) => r.url().endsWith('/master.bin'));
  await page.locator('[data-action="start"]').click();
  expect((await book).ok()).toBe(true);
  await expect(page.locator('[data-line][data-owner="2"]')).toHaveCount(1);
  await expect(page.locator('[data-turn]')).toHaveAttribute('data-turn', '1');
});
