import { expect, test } from '../support/fixtures.js';
import {
  PHONE,
  WHOLE_GAME,
  board,
  button,
  click,
  draw,
  expectTurn,
  finger,
  hurry,
  line,
  middle,
  playOut,
  resume,
  settings,
  tap,
  unfold,
} from '../support/game.js';
import { Referee, picker } from '../support/referee.js';

const HANDS = {
  mouse: [{}, click],
  touch: [PHONE, tap],
};

for (const [hand, [device, press]] of Object.entries(HANDS)) {
  test.describe(`by ${hand}`, () => {
    test.use(device);

    for (const [lang, size, level] of [
      ['it', '2x2', 'hard'],
      ['pl', '8x2', 'easy'],
      ['en', '8x8', 'medium'],
    ]) {
      test(`a whole game on ${size} against ${level}`, async ({ page }) => {
        await hurry(page);
        await page.goto(`${lang}/?size=${size}&level=${level}`);
        const { lines, boxes, score } = await playOut(page, press);
        const { all, sides } = new Referee(size);
        expect(Object.keys(lines).sort()).toEqual(all.sort());
        expect(Object.keys(boxes).sort()).toEqual(Object.keys(sides).sort());
        expect(score).toEqual(Object.assign(new Referee(size), { boxes }).score);
        await expect(button(page, 'copy')).toBeVisible();
      });
    }

    for (const [size, extra, border] of [
      ['2x2', 1, 0],
      ['8x2', 0, 1],
      ['8x8', 1, 1],
    ]) {
      test(`two players on ${size} follow the rules at every line`, async ({ page }) => {
        await page.goto(`en/?mode=two&size=${size}&extra=${extra}&border=${border}`);
        const [referee, pick] = [new Referee(size, { extra, border }), picker()];
        while (referee.free.length) {
          const name = pick(referee.free);
          referee.draw(name);
          await press(line(page, name));
          expect(await board(page)).toEqual(referee.board);
        }
      });
    }
  });
}

test('a whole game against Hard on the first board', async ({ page }) => {
  await hurry(page);
  await page.goto('en/?level=hard');
  const { score } = await playOut(page);
  expect(score[0] + score[1]).toBe(25);
  await expect(page.locator('.status')).toHaveText('The computer wins');
});

test('edges and corners give no extra turn, and no box is taken for the player', async ({
  page,
}) => {
  await page.goto('en/?mode=two&size=2x2');
  const referee = new Referee('2x2');
  for (const name of 'A1-B1 B1-C1 C1-C2 C2-C3 B3-C3 A3-B3 A2-A3 A1-A2 A2-B2 B1-B2'.split(' ')) {
    await draw(page, name);
    referee.draw(name);
    expect(await board(page)).toEqual(referee.board);
  }
  expect(referee.board).toMatchObject({ score: [0, 1], turn: '2' });
});

test('the end shows the winner, the score and the longest runs, and has no Undo', async ({
  page,
}) => {
  await page.goto('en/?mode=two&size=2x2');
  await draw(page, WHOLE_GAME);
  const result = page.getByRole('region', { name: 'Final score: 3–1' });
  await expect(page.locator('.status')).toHaveText('Player 1 wins');
  await expect(result).toContainText('Score: Player 1 (3), Player 2 (1).');
  await expect(result).toContainText('Most boxes in one turn: Player 1 (2), Player 2 (1).');
  await expect(button(page, 'undo')).toHaveCount(0);
  await line(page, 'A1-B1').press('u');
  await expectTurn(page, 'over');
});

test('a decided game says so and goes on', async ({ page }) => {
  await page.goto('en/?mode=two&size=3x2&border=1');
  await draw(page, 'B2-C2 A2-B2 B1-B2 B2-B3 C1-C2');
  await expect(page.locator('.note')).not.toContainText('decided');
  await draw(page, 'C2-C3');
  await expect(page.locator('.note')).toContainText('The game is decided');
  await expectTurn(page, '1');
});

test('Undo after a run of the computer restores lines, boxes, score and turn', async ({ page }) => {
  await hurry(page);
  await resume(page, 'en/?size=3x3', 'A1-B1 B1-C1 C1-D1 A2-B2 B2-C2 C2-D2');
  const before = await board(page);
  await draw(page, 'A1-A2');
  await expect.poll(() => board(page)).toMatchObject({ score: [0, 3], turn: '1' });
  await button(page, 'undo').click();
  expect(await board(page)).toEqual(before);
});

test('the hint shows the winning line and draws nothing', async ({ page }) => {
  await resume(page, 'en/?size=2x2', WHOLE_GAME.split(' ').slice(0, 11).join(' '));
  const before = await board(page);
  await button(page, 'hint').click();
  await expect(line(page, 'C2-C3')).toHaveAccessibleName(/hint/);
  await expect(page.locator('.board .hint')).toHaveCount(1);
  expect(await board(page)).toEqual(before);
});

test('the marks can be switched during a game, and the rules cannot', async ({ page }) => {
  await page.goto('en/?mode=two');
  await draw(page, 'A1-B1 A1-A2');
  await unfold(page);
  await page.getByLabel('Mark lines that give a box away').check();
  await expect(page.locator('.board .gift')).toHaveCount(2);
  const locked = ['Extra turn', 'Border drawn', 'Numbers in the boxes'];
  for (const label of locked) await expect(page.getByLabel(label)).toBeDisabled();
  await expect(page.getByText('To change its rules')).toBeVisible();
  await button(page, 'new').click();
  for (const label of locked) await expect(page.getByLabel(label)).toBeEnabled();
});

test('the computer opens after Start, and each side in turn', async ({ page }) => {
  await hurry(page);
  await page.goto('en/?first=alternate');
  await draw(page, 'A1-B1');
  await button(page, 'new').click();
  await draw(page, 'A1-B1');
  expect((await board(page)).lines).toEqual({});
  await button(page, 'start').click();
  await expectTurn(page, '1');
  expect(Object.values((await board(page)).lines)).toEqual(['2']);
});

test('a mouse sees its line, may drag between dots, and hits nothing inside a box', async ({
  page,
}) => {
  await page.goto('en/?mode=two');
  const [top, left, bottom] = [
    await middle(line(page, 'B2-C2')),
    await middle(line(page, 'B2-B3')),
    await middle(line(page, 'B3-C3')),
  ];
  await page.mouse.move(top.x, top.y + 8);
  await expect(page.locator('.board .preview')).toHaveCount(1);
  await page.mouse.click(top.x, left.y);
  await expect(page.locator('.board .preview')).toHaveCount(0);
  await page.mouse.move(left.x, top.y);
  await page.mouse.down();
  await page.mouse.move(left.x, bottom.y, { steps: 4 });
  await page.mouse.up();
  expect((await board(page)).lines).toEqual({ 'B2-B3': '1' });
});

test.describe('a finger', () => {
  test.use(PHONE);

  test('that taps twice draws one line, even if it slips round a corner', async ({ page }) => {
    await page.goto('en/?mode=two');
    const touch = await finger(page);
    const [{ y }, { x }] = [await middle(line(page, 'B2-C2')), await middle(line(page, 'B2-B3'))];
    await touch('touchStart', 0, { x: x + 16, y });
    await touch('touchEnd', 0.05);
    await touch('touchStart', 0.15, { x, y: y + 16 });
    await touch('touchEnd', 0.2);
    expect(await board(page)).toMatchObject({ turn: '2' });
    expect((await board(page)).lines).toEqual({ 'B2-C2': '1' });
  });

  test('that is cancelled, or scrolls, draws nothing', async ({ page }) => {
    await page.goto('en/?mode=two');
    const [touch, at] = [await finger(page), await middle(line(page, 'C5-D5'))];
    await touch('touchStart', 0, at);
    await touch('touchCancel', 0.1);
    await touch('touchStart', 1, at);
    for (const up of [20, 60, 120]) await touch('touchMove', 1 + up / 200, { ...at, y: at.y - up });
    await touch('touchEnd', 2);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect((await board(page)).lines).toEqual({});
  });
});

test('names show as text, with the right initials, and stay out of the link', async ({ page }) => {
  await page.goto('en/?mode=two&size=2x2');
  await draw(page, WHOLE_GAME);
  await settings(page);
  for (const [names, labels, initials] of [
    [['<b>Ola</b>', 'Łucja'], null, ['<', 'Ł']],
    [['👩‍👩‍👧 Zoe', 'Anna'], null, ['👩‍👩‍👧', 'A']],
    [
      ['Anna', '  '],
      ['Anna', 'Player 2'],
      ['1', '2'],
    ],
    [
      ['E\u0301va', 'Émile'],
      ['Éva', 'Émile'],
      ['Év', 'Ém'],
    ],
    [
      ['Maria Antonietta', 'Leo'],
      ['Maria Antoniet', 'Leo'],
      ['M', 'L'],
    ],
  ]) {
    for (const [index, name] of names.entries()) {
      await page.getByLabel(`Name of player ${index + 1}`).fill(name);
    }
    await expect(page.locator('.side bdi')).toHaveText(labels ?? names);
    for (const [index, initial] of initials.entries()) {
      const shown = page.locator(`.board .initial[data-side="${index + 1}"]`).first();
      await expect(shown).toHaveText(initial);
    }
  }
  await expect(page).toHaveURL(/\?mode=two&size=2x2$/);
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(stored).not.toContain('Maria');
});
