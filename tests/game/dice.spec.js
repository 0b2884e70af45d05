import { expect, test } from '../support/fixtures.js';
import {
  board,
  button,
  click,
  draw,
  expectTurn,
  hurry,
  line,
  resume,
  rigDice,
  unfold,
} from '../support/game.js';
import { Referee, picker } from '../support/referee.js';

const note = (page) => page.locator('.note');
const isOn = (page, action) => button(page, action).isEnabled();

/** On 2×2, with 2 and 7 in the top row, and 8 and 12 below. */
const knownBoard = (page, query) =>
  resume(page, `en/?${query}&size=2x2&dice=sum`, '', { numbers: [2, 7, 8, 12] });

const numbers = (page) =>
  page
    .locator('[data-turn] [data-box]')
    .evaluateAll((boxes) =>
      Object.fromEntries(boxes.map((b) => [b.dataset.box, +b.dataset.number])),
    );

for (const [dice, sign, operate] of [
  ['sum', '+', (a, b) => a + b],
  ['product', '×', (a, b) => a * b],
]) {
  test(`two players play a whole game by ${dice}`, async ({ page }) => {
    await page.goto(`en/?mode=two&size=2x2&dice=${dice}`);
    const [referee, pick, shown] = [new Referee('2x2'), picker(), await numbers(page)];
    while (referee.free.length) {
      const rollsOn = await button(page, 'roll-on').isVisible();
      await click(button(page, rollsOn ? 'roll-on' : 'roll'));
      if (rollsOn) referee.mover = Number((await board(page)).turn);
      const [a, written, b, , result] = (await page.locator('.roll b').textContent()).split(' ');
      expect([written, +result]).toEqual([sign, operate(+a, +b)]);
      const allowed = referee.free.filter((l) =>
        referee.beside(l).some((x) => shown[x] === +result),
      );
      await expect(page.locator('.board .allowed')).toHaveCount(allowed.length);
      expect(await isOn(page, 'pass')).toBe(allowed.length === 0);
      if (allowed.length) {
        const name = pick(allowed);
        await draw(page, name);
        referee.draw(name);
      } else {
        await click(button(page, 'pass'));
        referee.pass();
      }
      expect(await board(page)).toEqual(referee.board);
    }
  });
}

for (const query of ['level=easy&dice=sum', 'level=hard&dice=product&extra=0&marks=1']) {
  test(`a whole game against the computer: ${query}`, async ({ page }) => {
    await hurry(page);
    await page.goto(`en/?size=3x3&border=1&${query}`);
    for (;;) {
      await page.locator('[data-turn="1"], [data-turn="over"]').waitFor();
      if ((await board(page)).turn === 'over') break;
      const allowed = page.locator('[aria-label*=", allowed"]');
      if (await allowed.count()) await click(allowed.first());
      else if (await button(page, 'roll-on').isVisible()) await click(button(page, 'roll-on'));
      else await click(button(page, (await isOn(page, 'roll')) ? 'roll' : 'pass'));
    }
    const { score } = await board(page);
    expect(score[0] + score[1]).toBe(9);
    await unfold(page);
    await expect(page.locator('.played').last()).toContainText(/(Adding|Multiplying up) to/);
  });
}

test('a line that is not allowed gets a kind reason', async ({ page }) => {
  await knownBoard(page, 'mode=two');
  await rigDice(page, [3, 4]);
  await click(button(page, 'roll'));
  await expect(page.locator('.roll')).toHaveText('3 + 4 = 7');
  await draw(page, 'A3-B3');
  await expect(note(page)).toHaveText('This box shows 8; you rolled 7.');
  await click(button(page, 'hint'));
  await expect(page.locator('[aria-label*=hint]')).toHaveAccessibleName(/, allowed/);
  expect((await board(page)).lines).toEqual({});
});

test('working it out hides the result, and mistakes cost nothing', async ({ page }) => {
  await knownBoard(page, 'mode=two');
  await page.getByText('Rules and help').click();
  await page.getByLabel('Work it out yourself').check();
  await rigDice(page, [3, 4]);
  await click(button(page, 'roll'));
  await expect(page.locator('.roll')).toHaveText('3 + 4 = ?');
  await expect(page.locator('.board :is(.allowed, .lit)')).toHaveCount(0);
  await expect(line(page, 'B1-C1')).toHaveAccessibleName('B1–C1, free, number 7');
  await draw(page, 'A3-B3');
  await expect(note(page)).toContainText('This box shows 8; you rolled 3 + 4.');
  await click(button(page, 'pass'));
  await expect(note(page)).toContainText('No need to pass');
  await expectTurn(page, '1');
  await draw(page, 'B1-C1');
  await expect(page.locator('.roll')).toHaveText('3 + 4 = 7');
  await expectTurn(page, '2');
});

test('after three passes the game offers to roll on, and says what happened', async ({ page }) => {
  await knownBoard(page, 'mode=two');
  await rigDice(page, ...Array(8).fill([1, 2]), [6, 6]);
  for (let passes = 0; passes < 3; passes++) {
    await expect(button(page, 'roll-on')).toBeHidden();
    await click(button(page, 'roll'));
    await click(button(page, 'pass'));
  }
  await page.getByRole('button', { name: 'Roll until someone can play' }).click();
  await expect(note(page)).toContainText('After 5 more passes');
  await expect(page.locator('.roll')).toHaveText('6 + 6 = 12');
  await expectTurn(page, '1');
  await draw(page, 'C2-C3');
  await rigDice(page, ...Array(4).fill([1, 2]), [1, 1]);
  for (const key of 'rprprpo') await page.keyboard.press(key);
  await expect(note(page)).toContainText('After 1 more pass');
});

test('neither Undo nor a reload buys a new roll', async ({ page }) => {
  await knownBoard(page, 'mode=two');
  await rigDice(page, [3, 4], [1, 1]);
  await click(button(page, 'roll'));
  await draw(page, 'B1-C1');
  await click(button(page, 'roll'));
  await click(button(page, 'undo'));
  await page.reload();
  expect(await numbers(page)).toEqual({ A1: 2, B1: 7, A2: 8, B2: 12 });
  await expect(page.locator('.roll')).toHaveText('3 + 4 = 7');
  await rigDice(page, [6, 6]);
  await draw(page, 'C1-C2');
  await click(button(page, 'roll'));
  await expect(page.locator('.roll')).toHaveText('1 + 1 = 2');
});
