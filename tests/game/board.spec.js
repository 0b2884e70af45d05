// What moves on the board, and which touches count.
import { expect, test } from '../support/fixtures.js';
import {
  PHONE,
  board,
  button,
  draw,
  finger,
  line,
  middle,
  resume,
  settings,
} from '../support/game.js';
import { Referee, picker } from '../support/referee.js';

test('only what is new moves, through a whole game', async ({ page }) => {
  await page.goto('en/?mode=two&size=4x4&chains=1&marks=1');
  const [referee, pick] = [new Referee('4x4'), picker(5)];
  const boxes = () => Object.keys(referee.board.boxes).length;
  const startAnew = () =>
    page.locator('.board').evaluate((board) => {
      const animations = board.getAnimations({ subtree: true });
      const fresh = animations.filter((it) => it instanceof CSSAnimation && !it.id);
      fresh.forEach((it) => (it.id = 'seen'));
      return fresh.map((it) => it.effect.target.classList[0]).sort();
    });
  // With time standing still for them, every animation that starts is there to be counted.
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  while (referee.free.length > 1) {
    const [name, before] = [pick(referee.free), boxes()];
    referee.draw(name);
    await draw(page, name);
    const won = (part) => Array(boxes() - before).fill(part);
    expect(await startAnew(), name).toEqual([...won('initial'), 'last', 'stroke', ...won('tile')]);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a palm that rests beside the board does not stop a tap', async ({ page }) => {
    await page.goto('en/?mode=two');
    const [touch, palm] = [await finger(page), { id: 1, ...(await middle(page.locator('.race'))) }];
    const tip = { id: 2, ...(await middle(line(page, 'C3-D3'))) };
    await touch('touchStart', 0, palm);
    await touch('touchStart', 1, palm, tip);
    await touch('touchEnd', 1.05, tip);
    await expect.poll(async () => (await board(page)).lines).toEqual({ 'C3-D3': '1' });
  });
});

test('the keys go on working when the board changes its size', async ({ page }) => {
  await resume(page, 'en/?mode=two', 'A1-B1');
  await settings(page);
  await page.getByLabel('3×3').check();
  await page.locator('dialog [data-action=new]').press('Enter');
  await expect(page.locator('[data-box]')).toHaveCount(9);
  await page.keyboard.press('u');
  await expect(page.locator('[data-box]')).toHaveCount(25);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  expect((await board(page)).lines).toEqual({ 'A1-B1': '1', 'B1-C1': '2' });
  await page.goto('en/?mode=two&size=2x2');
  await button(page, 'resume').press('Enter');
  await expect(page.locator('[data-box]')).toHaveCount(25);
  await expect(page.locator('[data-line]:focus')).toHaveCount(1);
});
