// Three or four at one screen, and a whole game in a link or a list.
import { expect, test } from '../support/fixtures.js';
import {
  WHOLE_GAME,
  board,
  button,
  draw,
  hurry,
  nearlyWon,
  playOut,
  settings,
  storedRecord,
  unfold,
} from '../support/game.js';
import { Referee, picker } from '../support/referee.js';

for (const [choice, seats, sides] of [
  ['3', 3, 3],
  ['4', 4, 4],
  ['Two teams', 4, 2],
]) {
  test(`a whole game of ${choice} follows the rules at every line`, async ({ page }) => {
    await page.goto('en/?size=3x3');
    await settings(page);
    await page.getByLabel('Friends').check();
    await page.getByRole('group', { name: 'How many play' }).getByLabel(choice).check();
    await page.getByRole('dialog').getByRole('button', { name: 'New game' }).click();
    const [referee, pick] = [new Referee('3x3', { seats, sides }), picker(seats)];
    while (referee.free.length) {
      const name = pick(referee.free);
      referee.draw(name);
      await draw(page, name);
      expect(await board(page)).toEqual(referee.board);
    }
    await expect(page.locator('.places li')).toHaveCount(sides > 2 ? sides : 0);
    expect(await storedRecord(page)).toEqual({});
  });
}

test('the computer takes any seats, and Undo goes back to the person', async ({ page }) => {
  await hurry(page);
  await page.goto('en/?mode=two&players=4&computers=2,3,4&size=3x3');
  await draw(page, 'A1-B1');
  await expect(page.locator('[data-line][data-owner="4"]')).toHaveCount(1);
  await button(page, 'undo').click();
  expect(await board(page)).toMatchObject({ lines: {}, turn: '1' });
  const { score } = await playOut(page);
  expect(score.reduce((sum, boxes) => sum + boxes)).toBe(9);
});

test('the four colours stay apart for each kind of colour blindness', async ({ page }) => {
  // Machado, Oliveira and Fernandes (2009), for protanopia, deuteranopia and tritanopia.
  const EYES = [
    [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
    [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
    [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
  ];
  const seen = (colour, eye) => {
    const light = colour.match(/\d+/g).map((level) => (level / 255) ** 2.2);
    const row = (at) => light.reduce((sum, part, index) => sum + part * eye[at + index], 0);
    return [0, 3, 6].map((at) => 255 * Math.max(0, row(at)) ** (1 / 2.2));
  };
  await page.goto('en/?mode=two&players=4');
  await draw(page, 'A1-B1 B1-C1 C1-D1 D1-E1');
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const pens = await page
      .locator('.board .stroke')
      .evaluateAll((all) => all.map((it) => getComputedStyle(it).stroke));
    expect(pens).toHaveLength(4);
    for (const eye of EYES) {
      const pairs = pens.flatMap((pen, index) => pens.slice(0, index).map((other) => [pen, other]));
      for (const pair of pairs) {
        const [one, other] = pair.map((pen) => seen(pen, eye));
        expect
          .soft(Math.hypot(...one.map((level, at) => level - other[at])), `${pair}`)
          .toBeGreaterThan(50);
      }
    }
  }
});

test("a game's link opens its review in another browser, as the record does", async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await nearlyWon(page);
  await draw(page, 'C2-C3');
  await unfold(page);
  await button(page, 'copy-game').click();
  await expect(page.locator('.copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await button(page, 'new').click();
  await unfold(page);
  await page.locator('.played a').last().click();
  await expect(page).toHaveURL(link);
  const other = await browser.newPage();
  await other.goto(link);
  await expect(other.locator('[data-turn] [data-box]')).toHaveCount(4);
  await other.goto(link.slice(0, -5));
  await expect(other.locator('main')).toContainText('cut short after move 9');
  await other.close();
});

test('a pasted list opens as a game, and a refused one stays to be corrected', async ({ page }) => {
  await page.goto('en/?mode=two&size=2x2');
  await unfold(page);
  const field = page.getByLabel('Paste a list of moves');
  const open = async (list) => {
    await field.fill(list);
    await page.getByRole('button', { name: 'Open as a game' }).click();
  };
  await open('1. a1b1 2. B1 A1');
  await expect(field).toHaveAccessibleDescription(/Move 2.*already drawn/);
  await expect(field).toHaveValue('1. a1b1 2. B1 A1');
  await open(WHOLE_GAME.toLowerCase());
  expect(await board(page)).toMatchObject({ score: [3, 1], turn: 'over' });
});
