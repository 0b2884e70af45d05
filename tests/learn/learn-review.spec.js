// The aids during a game, and the review after it.
import { expect, test } from '../support/fixtures.js';
import {
  board,
  button,
  click,
  holdAnswers,
  hurry,
  storedRecord,
  line,
  live,
  resume,
  unfold,
} from '../support/game.js';
import {
  OPENED_CHAIN,
  enter,
  followHints,
  greedyGame,
  heading,
  lostGame,
  message,
  play,
  reach,
} from '../support/learn.js';
import { Referee } from '../support/referee.js';

const status = (page) => page.locator('.status');

test('the chains are outlined and counted, but only where their theory holds', async ({ page }) => {
  await resume(page, 'en/?mode=two&size=3x2', OPENED_CHAIN.replace(' A1-A2', ''));
  await unfold(page);
  await page.getByLabel('Show the chains').check();
  await expect(page).toHaveURL(/chains=1/);
  await expect(page.locator('.board .chain-length')).toHaveText(['3', '3']);
  const advice = 'Long chains: 2. Loops: 0.';
  await expect(page.locator('.note')).toHaveText(advice);
  await expect(live(page)).toHaveText(advice);

  for (const rules of ['extra=0', 'dice=sum']) {
    await page.goto(`en/?size=2x2&border=1&chains=1&${rules}`);
    await unfold(page);
    await expect(page.getByText('Chains matter only for two sides')).toBeVisible();
    await expect(page.locator('.board .chain')).toHaveCount(0);
    await expect(page.locator('.notes')).not.toContainText('chains');
  }
});

test('a hint says why, and the score once it is proven', async ({ page }) => {
  await page.goto('en/?size=8x8');
  await button(page, 'hint').click();
  await expect(live(page)).toHaveText(/^Hint: \S+ It is safe: it gives no box a third side\.$/);
  await resume(page, 'en/?size=3x2', `${OPENED_CHAIN} B1-B2`);
  await button(page, 'hint').click();
  await expect(page.locator('.note')).toHaveText(
    /^Hint: D1–D2\. It leaves the last 2 boxes to keep control.* you win 4–2\.$/,
  );
});

for (const [way, press] of Object.entries({ pointer: click, keyboard: enter })) {
  test(`a mistake is found, explained and retried, by ${way}`, async ({ page }) => {
    await hurry(page);
    await greedyGame(page);
    const end = await board(page);
    await press(button(page, 'review'));
    await expect(heading(page)).toBeFocused();
    await expect(live(page)).toContainText('Line 12 of 17. You draw C1–C2 and win 1 box. Wait!');
    await expect(message(page)).toContainText(
      'In the end that costs 1 box, and turns a win into a tie.',
    );
    await expect(page.getByText('Positions proved: 18 of 18.')).toBeHidden();
    await expect(line(page, 'D1-D2')).toHaveAccessibleName(/hint/);
    await expect(page.locator('.graph-proven')).toHaveCount(18);
    await press(button(page, 'earlier'));
    await expect(message(page)).toContainText('With best play you win 4–2.');
    await press(button(page, 'next-mistake'));
    await expect(status(page)).toHaveText('Line 12 of 17');

    await press(button(page, 'offer'));
    await play(page, 'D1-D2', press);
    await followHints(page, press);
    await expect(message(page)).toContainText('You did it this time!');
    await press(button(page, 'offer'));
    await expect(status(page)).toHaveText('Line 12 of 17');
    await press(page.getByRole('link', { name: 'Back to the game' }));
    await expect(button(page, 'review')).toBeVisible();
    expect(await board(page)).toEqual(end);
    expect(await storedRecord(page)).toEqual({});
  });

  test(`another line is tried, valued and left, by ${way}`, async ({ page }) => {
    await greedyGame(page);
    await button(page, 'review').click();
    await press(page.getByRole('button', { name: 'Good move' }));
    await expect(message(page)).toContainText('No line was better.');
    await press(page.getByRole('button', { name: '1 box lost Line 12' }));
    await press(line(page, 'D1-D2'));
    await press(button(page, 'values'));
    await expect(line(page, 'C1-C2')).toHaveAccessibleName(/free.* value −1/);
    await press(line(page, 'C1-C2'));
    await expect(line(page, 'C1-C2')).toHaveAttribute('data-owner', '2');
    await press(button(page, 'values'));
    await press(button(page, 'leave'));
    await expect(message(page)).toContainText('Wait!');
    await press(button(page, 'lesson'));
    await expect(heading(page)).toHaveText('4. Two chains of three');
    await page.goBack();
    await expect(status(page)).toHaveText('Line 12 of 17');
  });
}

test('each bar of the graph shows its line, and the arrows step along it', async ({ page }) => {
  await greedyGame(page);
  await button(page, 'review').click();
  await expect(page.locator('.graph-proven')).toHaveCount(18);
  for (const moment of [0, 1, 8, 16, 17]) {
    const { x, y, width } = await page.locator('.graph-proven').nth(moment).boundingBox();
    await page.mouse.click(x + width / 2, y);
    await expect(status(page)).toHaveText(`Line ${moment} of 17`);
  }
  await reach(page.getByRole('slider'));
  await page.keyboard.press('ArrowLeft');
  await expect(live(page)).toContainText('Line 16 of 17. The computer draws C2–C3');
});

test('the search can be stopped and taken up again', async ({ page }) => {
  const answers = await holdAnswers(page);
  await greedyGame(page);
  await button(page, 'review').click();
  await answers.arrived();
  await enter(button(page, 'stop'));
  await answers.release();
  await expect(button(page, 'resume')).toBeFocused();
  await button(page, 'earlier').click();
  await expect(page.locator('.task')).toHaveText('The computer has stopped thinking.');
  await button(page, 'resume').click();
  await expect(page.locator('.graph-proven')).toHaveCount(18);
  await expect(status(page)).toHaveText('Line 16 of 17');
});

test('a dice game is replayed without verdicts', async ({ page }) => {
  const actions = new Referee('2x2').all.map((name) => `3+4 ${name}`).join(' ');
  await resume(page, 'en/?size=2x2&dice=sum', actions, { numbers: [7, 7, 7, 7] });
  await button(page, 'review').click();
  await expect(page.locator('.task')).toContainText('calls nothing a mistake');
  await page.getByRole('slider').fill('1');
  await expect(message(page)).toHaveText('You roll 3 plus 4, which makes 7. You draw A1–B1.');
  await expect(page.locator('.graph-proven')).toHaveCount(0);
});

test('at a stand no link leads away from the review, and the game comes back', async ({ page }) => {
  await hurry(page);
  await page.addInitScript(() => {
    const wait = window.setTimeout;
    window.setTimeout = (then, ms) => {
      if (ms === 90_000) window.walkAway = then;
      return wait(then, ms);
    };
  });
  await greedyGame(page, 'en/?size=3x2&kiosk=1');
  await button(page, 'review').click();
  await expect(status(page)).toHaveText('Line 12 of 17');
  const links = await page.locator('a').evaluateAll((all) => all.map((link) => link.href));
  for (const link of links) expect(link).toMatch(/\/(learn\/review\/(\?.*)?|\?size=3x2&kiosk=1)$/);
  await page.getByRole('link', { name: 'Italiano' }).click();
  await expect(status(page)).toHaveText('Linea 12 di 17');
  await expect(page.locator('.menu, .footer')).toHaveCount(0);
  await page.evaluate(() => window.walkAway());
  await expect(page).toHaveURL(/\/en\/\?size=3x2&kiosk=1$/);
  await expect(page.locator('.game.stand [data-turn="1"]')).toBeVisible();
});

test('whoever began on 3×3 and lost is offered the other side', async ({ page }) => {
  await hurry(page);
  await resume(page, 'en/?size=3x3', lostGame('3x3').join(' '));
  await button(page, 'review').click();
  await expect(page.locator('.opening')).toContainText('whoever begins loses');
  await button(page, 'other-side').click();
  await expect(page.locator('[data-turn="2"]')).toBeVisible();
  await expect(page.locator('[data-line][data-owner="1"]')).toHaveCount(0);
});

test("the other side is against the reviewed game's opponent", async ({ page }) => {
  await page.goto(`en/learn/review/?size=3x3&level=easy&moves=${lostGame('3x3').join(',')}`);
  await button(page, 'other-side').click();
  await expect(page).toHaveURL(/level=easy/);
});

test('on a phone on its side the board has the height of the screen', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await resume(page, 'en/', lostGame('5x5').join(' '));
  await button(page, 'review').click();
  await expect(button(page, 'offer')).toBeVisible();
  await expect(page.locator('.board')).toBeInViewport({ ratio: 1 });
  expect((await page.locator('.board').boundingBox()).height).toBeGreaterThan(310);
});
