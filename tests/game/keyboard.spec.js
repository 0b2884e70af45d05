import { expect, test } from '../support/fixtures.js';
import {
  board,
  button,
  expectTurn,
  hurry,
  line,
  listen,
  live,
  resume,
  unfold,
} from '../support/game.js';
import { Referee } from '../support/referee.js';

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

async function tabToBoard(page) {
  do await press(page, 'Tab');
  while (!(await page.locator('[data-line]:focus').count()));
}

/** The accessible name of what has the focus. */
const focused = async (page) => (await page.locator(':focus').ariaSnapshot()).match(/"(.*)"/)[1];
const linesIn = (text) => (text.match(/[A-I]\d–[A-I]\d/g) ?? []).map((l) => l.replace('–', '-'));

const WORDS = {
  en: { free: ', free', closes: 'closes', score: /Score: (.*?)\./, run: /\d+ lines from/ },
  it: { free: ', libera', closes: 'chiude', score: /Punteggio: (.*?)\./, run: /\d+ linee da/ },
  pl: { free: ', wolna', closes: 'zamyka', score: /Wynik: (.*?)\./, run: /\d+ kres\S+ od/ },
};

/** Someone with the screen off, who keeps the game in their head. */
class Listener {
  constructor(page, lang, referee, heard) {
    Object.assign(this, { page, referee, heard, words: WORDS[lang], score: [0, 0] });
  }

  /** Presses a key, and returns what the page says of it. */
  async ask(key) {
    await press(this.page, key);
    return this.next();
  }

  async next() {
    await this.page.waitForFunction(() => window.heard.length > 0);
    return this.page.evaluate(() => window.heard.shift());
  }

  /** Whether the key has found a line. If there is none, the page says so in words alone. */
  async find(key) {
    await press(this.page, key);
    return (await this.heard()).every((message) => linesIn(message).length > 0);
  }

  async follow(message) {
    if (this.words.run.test(message)) await this.explore();
    else linesIn(message).forEach((name) => this.referee.draw(name));
    const score = message.match(this.words.score)?.[1].match(/\d+(?=\)|[,;] \D|$)/g);
    if (score) this.score = score.map(Number);
    expect(this.score, message).toEqual(this.referee.score);
  }

  /** A long run is only summarised, so its lines are looked up with the arrows. */
  async explore() {
    const [names, { referee, page }] = [new Set(), this];
    await press(page, 'Control+Home');
    while (names.size < referee.all.length) {
      const name = await focused(page);
      await press(page, names.has(name) ? 'Home ArrowDown' : 'ArrowRight');
      names.add(name);
    }
    const drawn = [...names].filter((name) => !name.includes(this.words.free)).flatMap(linesIn);
    const fresh = () => drawn.filter((name) => referee.free.includes(name));
    const closes = (name) =>
      referee
        .beside(name)
        .some((box) => referee.sides[box].every((s) => s === name || referee.lines[s]));
    while (fresh().length) referee.draw(fresh().find(closes) ?? fresh()[0]);
  }

  async move() {
    for (const key of ['b', 'n', 'a']) if (await this.find(key)) break;
    const [name, before] = [await focused(this.page), this.referee.score.join()];
    const message = await this.ask(this.referee.free.length % 2 ? 'Enter' : 'Space');
    expect(linesIn(message)).toEqual(linesIn(name));
    await this.follow(message);
    expect(name.includes(this.words.closes), name).toBe(this.referee.score.join() !== before);
  }
}

for (const [lang, mode, size, border] of [
  ['en', 'computer&level=hard', '4x4', 0],
  ['it', 'computer', '8x2', 0],
  ['pl', 'computer&level=easy', '2x2', 0],
  ['pl', 'two', '8x8', 1],
]) {
  test(`a whole game from speech alone: ${lang}, ${mode}, ${size}`, async ({ page }) => {
    await hurry(page);
    await page.goto(`${lang}/?mode=${mode}&size=${size}&border=${border}`);
    const referee = new Referee(size, { border });
    const player = new Listener(page, lang, referee, await listen(page));
    await tabToBoard(page);
    while (referee.free.length) {
      if (referee.mover === 1 || mode === 'two') await player.move();
      else await player.follow(await player.next());
    }
    expect(await board(page)).toEqual(referee.board);
    await expect(page.locator('[data-line]:focus')).toHaveCount(1);
  });
}

test('a whole dice game from speech alone', async ({ page }) => {
  await hurry(page);
  await page.goto('en/?size=3x2&border=1&dice=sum');
  const referee = new Referee('3x2', { border: true });
  const player = new Listener(page, 'en', referee, await listen(page));
  const follow = async (message) => {
    await player.follow(message);
    if (/pass(es)?\. (Score|The game|Your|Computer)/.test(message)) referee.pass();
  };
  await tabToBoard(page);
  while (referee.free.length) {
    if (referee.mover === 2) {
      await follow(await player.next());
    } else if ((await player.ask('r')).endsWith(': pass.')) {
      await follow(await player.ask('p'));
    } else {
      await player.find('a');
      expect(await focused(page)).toMatch(/, free.*, numbers \d+ and \d+, allowed/);
      await follow(await player.ask('Enter'));
    }
  }
  expect(await board(page)).toEqual(referee.board);
});

test('the board is one tab stop, and shows its coordinates to the keyboard', async ({ page }) => {
  await page.goto('en/?border=1');
  const letter = page.locator('.board .coordinate').first();
  await expect(letter).toHaveCSS('opacity', '0');
  await tabToBoard(page);
  await expect(letter).toHaveCSS('opacity', '1');
  expect(await focused(page)).toBe('A1–B1, border');
  await press(page, 'ArrowRight ArrowDown ArrowDown End');
  await expect(line(page, 'E2-F2')).toBeFocused();
  await press(page, 'Tab');
  await expect(page.locator('.moves summary')).toBeFocused();
  await press(page, 'Shift+Tab');
  await expect(line(page, 'E2-F2')).toBeFocused();
});

test('the single keys speak, leave the focus alone, and work only on the board', async ({
  page,
}) => {
  await resume(page, 'en/?size=3x3', 'A1-B1 B1-C1 C1-D1 A2-B2 B2-C2 C2-D2');
  const player = new Listener(page, 'en', null, await listen(page));
  await press(page, 'u');
  await tabToBoard(page);
  for (const [key, said] of [
    ['s', /^Score: you 0, computer 0\. Your turn\.$/],
    ['s', /^Score: you 0, computer 0\. Your turn\.\u00a0$/],
    ['l', /^The computer draws C2–D2\.$/],
    ['c', /^1 long chain, .* Chain of 3, from A1 to C1\./],
    ['b', /^No line closes a box\.$/],
    ['Enter', /^A1–B1 is already drawn\.$/],
    ['h', /^Hint: [A-D]\d–[A-D]\d\./],
    ['u', /^B2–C2 is taken back.* Your turn\.$/],
  ]) {
    expect(await player.ask(key)).toMatch(said);
    await expect(line(page, 'A1-B1')).toBeFocused();
  }
});

test('Start hands the focus to the board, and a new page to its heading', async ({ page }) => {
  await hurry(page);
  await page.goto('en/?first=2');
  await button(page, 'start').press('Enter');
  await expectTurn(page, '1');
  await expect(line(page, 'A1-B1')).toBeFocused();
  await page.locator('footer a').first().press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
});

test('a click without coordinates draws its line', async ({ page }) => {
  await page.goto('en/?mode=two');
  await line(page, 'C3-D3').evaluate((cell) => cell.click());
  expect((await board(page)).lines).toEqual({ 'C3-D3': '1' });
});

test('typed moves take every spelling, and a refusal says why', async ({ page }) => {
  await page.goto('en/?mode=two');
  await unfold(page);
  const field = page.getByLabel('Type a move');
  const type = async (text) => {
    await field.fill(text);
    await field.press('Enter');
  };
  for (const text of ['b2c2', 'D2 C2', ' A1–A2 ', 'f6-f5']) await type(text);
  const lines = { 'B2-C2': '1', 'C2-D2': '2', 'A1-A2': '1', 'F5-F6': '2' };
  for (const [text, reason] of [
    ['g1 h1', 'off the board: the dots go from A1 to F6'],
    ['a1 b2', 'not neighbours'],
    ['c2b2', 'B2–C2 is already drawn'],
    ['żółw', 'Type two dots'],
  ]) {
    await type(text);
    await expect(live(page)).toContainText(reason);
    await expect(field).toHaveAccessibleDescription(new RegExp(reason));
    await expect(field).toHaveValue(text);
  }
  expect((await board(page)).lines).toEqual(lines);
  await resume(page, 'en/?size=2x2&dice=sum', '3+4', { numbers: [2, 7, 8, 12] });
  await unfold(page);
  await type('a3b3');
  await expect(field).toHaveAccessibleDescription('This box shows 8; you rolled 7.');
});

test('the moves and the boxes can be read at leisure', async ({ page }) => {
  await resume(page, 'en/?size=2x2', 'A1-B1 A1-A2 B3-C3 A2-B2 B1-B2');
  await page.locator('.moves summary').press('Enter');
  await expect(page.locator('.moves li')).toHaveText([
    'You draw A1–B1.',
    'The computer draws A1–A2.',
    'You draw B3–C3.',
    'The computer draws A2–B2.',
    'You draw B1–B2 and win 1 box.',
    'A1: closed, yours',
    'B1: 1 side, left',
    'A2: 1 side, top',
    'B2: 1 side, bottom',
  ]);
});
