// Lessons, puzzles and the progress that they leave.
import { readFileSync } from 'node:fs';
import { expect, test } from '../support/fixtures.js';
import {
  PHONE,
  board,
  button,
  click,
  expectTurn,
  hurry,
  line,
  listen,
  live,
} from '../support/game.js';
import { enter, followHints, greedyGame, heading, message, play } from '../support/learn.js';

const link = (page, name) => page.getByRole('link', { name });
/** All of local storage but the settings, which any visit to the game leaves. */
const stored = (page) =>
  page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).filter(([key]) => !key.endsWith('.settings'))),
  );

async function finishSingleBox(page) {
  await play(page, 'A1-A2');
  await followHints(page);
  await expect(message(page)).toContainText('Give the single box first.');
}

test.beforeEach(({ page }) => hurry(page));

for (const [way, press] of Object.entries({ pointer: click, keyboard: enter })) {
  test(`a lesson refutes greed and teaches the double-cross, by ${way}`, async ({ page }) => {
    await page.goto('en/');
    await press(page.getByRole('link', { name: 'Learn', exact: true }));
    await expect(heading(page)).toBeFocused();
    await press(link(page, 'Two chains of three'));
    await expect(page).toHaveTitle('4. Two chains of three · Pipopipette');
    await expect(heading(page)).toBeFocused();
    await play(page, 'A1-A2', press);
    await expect(message(page)).toContainText('leaves you 2 boxes on purpose');
    await play(page, 'C1-C2 A2-A3', press);
    await expect(message(page)).toContainText('Did you see the trick?');
    await press(button(page, 'offer'));

    await play(page, 'B1-B2 C1-C2 D1-D2', press);
    await expect(message(page)).toBeHidden();
    await play(page, 'A2-A3', press);
    await expect(live(page)).toContainText('you 3, computer 3. C1–C2 was the mistake. Wait!');
    await press(button(page, 'offer'));
    await expect(page.locator('[data-line]:focus')).toHaveCount(1);
    await play(page, 'D1-D2', press);
    await followHints(page, press);
    await expect(live(page)).toContainText('That is the double-cross!');
    expect((await board(page)).score).toEqual([4, 2]);
    expect(await stored(page)).toEqual({ 'pipopipette.learn.lesson.two-chains': '1' });

    await press(button(page, 'offer'));
    await expect(heading(page)).toHaveText('5. The double-cross');
    await expect(heading(page)).toBeFocused();
    await page.goBack();
    await expect(heading(page)).toHaveText('4. Two chains of three');
  });

  test(`a puzzle is failed, taken back and solved, by ${way}`, async ({ page }) => {
    await page.goto('en/learn/puzzle/?id=1');
    await expect(live(page)).toContainText('Win this game.');
    await play(page, 'B1-B2 C1-C2', press);
    await expect(message(page)).toContainText('C1–C2 was the mistake.');
    await expect(line(page, 'C1-C2')).toHaveAccessibleName(/mistake/);
    await press(button(page, 'undo'));
    await play(page, 'C1-D1', press);
    await followHints(page, press);
    await expect(message(page)).toContainText('Solved! The key was C1–D1.');
    await press(button(page, 'offer'));
    await expect(page).toHaveURL(/puzzle\/\?id=2$/);
    await press(link(page, 'All lessons and puzzles'));
    await expect(heading(page)).toBeFocused();
    await press(page.locator('summary', { hasText: '1 of 30' }));
    await expect(link(page, /^Puzzle 1 done$/)).toBeVisible();
  });
}

test('a turn is one message, and a typed move is drawn or refused', async ({ page }) => {
  await page.goto('en/learn/lesson/?id=two-chains');
  await page.locator('.moves summary').click();
  const [heard, field] = [await listen(page), page.getByLabel('Type a move')];
  for (const move of ['a1b1', 'A2 A1']) {
    await field.fill(move);
    await field.press('Enter');
  }
  await expect(live(page)).toContainText('Your turn.');
  expect(await heard()).toEqual([
    'A1–B1 is already drawn.',
    'You draw A1–A2. Computer’s turn.',
    'The computer draws B1–B2 and wins 1 box. Next line: D1–D2. ' +
      'Score: you 0, computer 1. The computer leaves you 2 boxes on purpose. ' +
      'Take them, and see what comes next. Your turn.',
  ]);
});

test('a change of language keeps the lesson where it was', async ({ page }) => {
  await page.goto('en/learn/lesson/?id=two-chains');
  await play(page, 'A1-A2');
  await expectTurn(page, '1');
  const before = await board(page);
  await link(page, 'Polski').click();
  await expect(message(page)).toContainText('Komputer celowo zostawia ci 2 pola.');
  expect(await board(page)).toEqual(before);
});

test('a reload keeps a lesson or puzzle where it was', async ({ page }) => {
  for (const [address, lines] of [
    ['lesson/two-chains/', 'A1-A2 C1-C2'],
    ['puzzle/?id=1', 'B1-B2'],
  ]) {
    await page.goto(`en/learn/${address}`);
    await play(page, lines);
    const before = await board(page);
    await page.reload();
    await expect(line(page, lines.slice(0, 5))).toHaveAttribute('data-owner', '1');
    expect(await board(page)).toEqual(before);
  }
});

test('a bookmark that is damaged or newer is left as it is', async ({ page }) => {
  await page.goto('en/learn/lesson/two-chains/');
  for (const text of ['2 lesson.two-chains {}', '1 lesson.two-chains 0 A1-']) {
    await page.evaluate((it) => sessionStorage.setItem('pipopipette.bookmark', it), text);
    await page.reload();
    await play(page, 'A1-A2');
    expect(await page.evaluate(() => sessionStorage.getItem('pipopipette.bookmark'))).toBe(text);
  }
});

test('at a stand a lesson leaves no progress, and starts afresh', async ({ page }) => {
  await greedyGame(page, 'en/?size=3x2&kiosk=1');
  for (let visitor = 0; visitor < 2; visitor++) {
    await button(page, 'review').click();
    await button(page, 'lesson').click();
    await expect(page.locator('.task')).toContainText('You must open one of the two chains.');
    await followHints(page);
    await button(page, 'offer').click();
    await followHints(page);
    await expect(message(page)).toContainText('That is the double-cross!');
    await link(page, 'Back to the game').click();
  }
  expect(Object.keys(await stored(page)).filter((key) => key.includes('learn'))).toEqual([]);
});

test('chains are counted by keyboard, and the focus is never lost', async ({ page }) => {
  await page.goto('en/learn/lesson/counting/');
  await enter(button(page, 'answer').last());
  await expect(live(page)).toContainText('Not quite.');
  const long = await page.locator('.board .chain-length').allTextContents();
  await enter(button(page, 'answer').nth(long.filter((length) => length >= 3).length - 1));
  await expect(live(page)).toContainText('Who must open the first long chain?');
  await expect(button(page, 'answer').first()).toBeFocused();
  const short = (await message(page).textContent()).match(/Short ones: (\d+)/)[1];
  await enter(button(page, 'answer').nth(short % 2));
  await expect(button(page, 'offer')).toBeFocused();
});

test('the endgames of the strategy article can be played', async ({ page }) => {
  await page.goto('en/strategy/');
  const names = ['Two chains of three', 'A chain and a single box', 'A loop and a chain'];
  for (const [index, name] of names.entries()) {
    await page.locator('.article .button').nth(index).click();
    await expect(heading(page)).toContainText(name);
    await expectTurn(page, '1');
    await page.goBack();
  }
});

test.describe('the puzzle of the day', () => {
  test.use({ timezoneId: 'Europe/Warsaw', permissions: ['clipboard-read', 'clipboard-write'] });

  test('changes at local midnight, and has a lasting link', async ({ page }) => {
    const ids = [];
    for (const time of ['2027-03-01T22:59Z', '2027-03-01T23:01Z', '2027-03-02T22:59Z']) {
      await page.clock.setFixedTime(time);
      await page.goto('en/learn/puzzle/');
      await button(page, 'copy').click();
      await expect(live(page)).toHaveText('Copied.');
      ids.push(await page.evaluate(() => navigator.clipboard.readText()));
    }
    expect(ids[1]).not.toBe(ids[0]);
    expect(ids[2]).toBe(ids[1]);
    const daily = await board(page);
    await page.clock.setFixedTime('2027-03-09T12:00Z');
    await page.goto(ids[2]);
    await expect(heading(page)).toHaveText(/^Puzzle \d+ · /);
    expect(await board(page)).toEqual(daily);
  });
});

test('the hub shows your place, and the puzzle of the day with its tick', async ({ page }) => {
  await page.goto('en/learn/');
  await expect(page.locator('[aria-current="step"]')).toHaveText('1. The third side You are here');
  await expect(page.locator('.daily .diagram')).toBeVisible();
  await page.locator('.daily').click();
  await followHints(page);
  await link(page, 'All lessons and puzzles').click();
  await expect(page.locator('.daily')).toHaveAccessibleName(/Solved!.* done$/);
});

test('a link to nothing says so', async ({ page }) => {
  for (const [address, words] of [
    ['lesson/?id=none', 'There is no such lesson.'],
    ['puzzle/?id=9999', 'There is no such puzzle.'],
    ['review/', 'There is no game to review yet.'],
  ]) {
    await page.goto(`en/learn/${address}`);
    await expect(page.locator('main')).toContainText(words);
  }
});

test('puzzles and a worker that do not arrive can be asked for again', async ({
  page,
  context,
  allowError,
}) => {
  allowError(/puzzles\.tsv|search/);
  await context.route(/puzzles\.tsv/, (route) => route.abort());
  await context.route(/search\.js/, (route) => route.abort());
  await page.goto('en/learn/puzzle/?id=1');
  await expect(page.locator('main')).toContainText('The puzzles could not be loaded.');
  await context.unroute(/puzzles\.tsv/);
  await page.getByRole('button', { name: 'Try again' }).click();
  await play(page, 'B1-B2 C1-D1');
  await expect(message(page)).toContainText('The computer could not think just now.');
  await context.unroute(/search\.js/);
  await button(page, 'offer').click();
  await expectTurn(page, '1');
});

test('progress of version 1 is shown, shared by tabs, and cleared alone', async ({
  page,
  context,
}) => {
  const fixture = '../../crates/learn/tests/learn/fixtures/progress-v1.tsv';
  const rows = readFileSync(new URL(fixture, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const entries = [...rows.map((row) => row.split('\t')), ['other', 'kept']];
  await page.goto('en/learn/');
  await page.evaluate((all) => all.forEach((entry) => localStorage.setItem(...entry)), entries);
  await page.reload();
  await expect(link(page, 'Two chains of three done')).toBeVisible();
  await expect(page.getByText('1 of 30')).toBeVisible();

  const tab = await context.newPage();
  await hurry(tab);
  await tab.goto('en/learn/lesson/?id=single-box');
  await finishSingleBox(tab);
  await expect(link(page, 'A chain and a single box done')).toBeVisible();

  await page.getByRole('button', { name: 'Clear my progress' }).click();
  await page.getByRole('alertdialog').getByRole('button').last().click();
  await expect(page.locator('.tick')).toHaveCount(0);
  expect(await stored(page)).toEqual({ other: 'kept' });
});

test('with storage blocked, progress lasts for the visit and says so', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('blocked', 'SecurityError');
      },
    });
  });
  await page.goto('en/learn/lesson/?id=single-box');
  await finishSingleBox(page);
  await link(page, 'All lessons and puzzles').click();
  await expect(link(page, 'A chain and a single box done')).toBeVisible();
  await expect(page.getByText('This browser cannot keep your progress.')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('every task is on the first screen', async ({ page }) => {
    await page.goto('pl/learn/');
    for (let index = 0; index < 11; index++) {
      await page.locator('.path a').nth(index).tap();
      await expect(page.locator('.task')).toBeInViewport({ ratio: 1 });
      await page.goBack();
    }
  });

  test('no message moves the board or its buttons', async ({ page }) => {
    await page.goto('pl/learn/lesson/?id=single-box');
    const places = () =>
      Promise.all([line(page, 'A1-A2'), button(page, 'undo')].map((it) => it.boundingBox()));
    const before = await places();
    await play(page, 'B1-C1', (locator) => locator.tap());
    await expect(button(page, 'offer')).toBeInViewport({ ratio: 1 });
    expect(await places()).toEqual(before);
  });
});
