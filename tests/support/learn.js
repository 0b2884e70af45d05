import { expect } from './fixtures.js';
import { button, click, line, resume } from './game.js';
import { Referee, picker } from './referee.js';

export const message = (page) => page.locator('.study .message');
export const heading = (page) => page.getByRole('heading', { level: 1 });

/** On 2×2, a chain of three and a single box. */
export const ENDGAME = 'learn/position/?v=1&score=0-0&turn=1&extra=1&position=2x2:001011011001';

/** On 3×2, the computer has just opened one of two chains of three. */
export const OPENED_CHAIN = 'A1-B1 B1-C1 C1-D1 A2-B2 B2-C2 C2-D2 A3-B3 B3-C3 C3-D3 A1-A2';

/** Opens a finished game in which your 12th line, C1-C2, turned a win into a draw. */
export const greedyGame = (page, address = 'en/?size=3x2') =>
  resume(page, address, `${OPENED_CHAIN} B1-B2 C1-C2 D1-D2 A2-A3 B2-B3 C2-C3 D2-D3`);

/** The lines of a game that you begin, play with little care, and lose to a careful player. */
export function lostGame(size, seed = 1) {
  const [referee, pick, lines] = [new Referee(size), picker(seed * 7919), []];
  const drawn = (box) => referee.sides[box].filter((side) => referee.lines[side]).length;
  const fullest = (name) => Math.max(...referee.beside(name).map(drawn));
  let isYours = true;
  while (referee.free.length) {
    const taking = referee.free.filter((name) => fullest(name) === 3);
    const safe = referee.free.filter((name) => fullest(name) < 2);
    const kinds = isYours && pick([true, false]) ? [referee.free] : [taking, safe, referee.free];
    lines.push(pick(kinds.find((kind) => kind.length)));
    if (!taking.includes(lines.at(-1))) isYours = !isYours;
    referee.draw(lines.at(-1));
  }
  return lines;
}

/** Draws each line by `press(locator)`, when the turn is yours. */
export async function play(page, lines, press = click) {
  for (const name of lines.split(' ')) {
    await page.locator('[data-turn="1"]').waitFor();
    await press(line(page, name));
    await expect(line(page, name)).toHaveAttribute('data-owner', '1');
  }
}

/** Draws the hinted line until the game is over. */
export async function followHints(page, press = click) {
  for (;;) {
    const table = page.locator('[data-turn="1"], [data-turn="over"]');
    if ((await table.getAttribute('data-turn')) === 'over') return;
    await press(button(page, 'hint'));
    await page.locator('.board .hint').waitFor({ state: 'attached' });
    const [name] = (await message(page).textContent()).match(/[A-I]\d–[A-I]\d/);
    await play(page, name.replace('–', '-'), press);
  }
}

const hasFocus = (locator) => locator.evaluate((it) => it.contains(document.activeElement));

/** Brings the focus to an element with Tab, and then along the board with the arrows. */
export async function reach(locator) {
  const page = locator.page();
  const isLine = (await locator.getAttribute('data-line')) !== null;
  const stop = isLine ? page.getByRole('grid') : locator;
  const isBehind = (it) =>
    it.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING;
  while (!(await hasFocus(stop))) {
    await page.keyboard.press((await stop.evaluate(isBehind)) ? 'Shift+Tab' : 'Tab');
  }
  if (!isLine) return;
  const [row, column] = await locator.evaluate((cell) =>
    [cell.parentElement, cell].map((it) => [...it.parentElement.children].indexOf(it)),
  );
  const keys = [Array(row).fill('ArrowDown'), Array(column).fill('ArrowRight')].flat();
  for (const key of ['Control+Home', ...keys]) await page.keyboard.press(key);
  await expect(locator).toBeFocused();
}

export async function enter(locator) {
  await reach(locator);
  await locator.page().keyboard.press('Enter');
}
