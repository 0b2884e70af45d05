// How long the review of a 5×5 game takes, and how much of it is proven.
import { expect, test } from '../support/fixtures.js';
import { button, resume } from '../support/game.js';
import { Referee, picker } from '../support/referee.js';

const GAMES = 20;
const TARGET_MS = 10_000;
/** Of the positions with at most so many safe lines, this share must be proven. */
const [SAFE_LINES, TARGET_SHARE] = [16, 0.95];

/** Both sides take what they can and otherwise play safe while they can, at random. */
function carefulGame(seed) {
  const [referee, pick] = [new Referee('5x5'), picker(seed * 7919)];
  const drawn = (box) => referee.sides[box].filter((side) => referee.lines[side]).length;
  const fullest = (line) => Math.max(...referee.beside(line).map(drawn));
  const [lines, safeCounts] = [[], []];
  while (referee.free.length) {
    const taking = referee.free.filter((line) => fullest(line) === 3);
    const safe = referee.free.filter((line) => fullest(line) < 2);
    safeCounts.push(safe.length);
    lines.push(pick([taking, safe, referee.free].find((choices) => choices.length)));
    referee.draw(lines.at(-1));
  }
  return { lines, safeCounts };
}

/** Runs in the page: from the press of Review, which also loads the worker, to the last bar. */
function review() {
  const bars = () => [...document.querySelectorAll('.graph-proven, .graph-estimate')];
  return new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver(() => {
      if (bars().length < 61) return;
      const proven = bars().map((bar) => bar.matches('.graph-proven'));
      resolve({ ms: Math.round(performance.now() - start), proven });
    }).observe(document.body, { childList: true, subtree: true });
    document.querySelector('[data-action="review"]').click();
  });
}

test('a 5×5 game is reviewed', async ({ page }) => {
  const rows = [];
  for (let seed = 1; seed <= GAMES; seed++) {
    const { lines, safeCounts } = carefulGame(seed);
    await resume(page, 'en/', lines.join(' '));
    await button(page, 'review').waitFor();
    const { ms, proven } = await page.evaluate(review);
    const late = safeCounts.flatMap((safe, moment) => (safe <= SAFE_LINES ? [proven[moment]] : []));
    rows.push({
      seed,
      ms,
      late: late.length,
      'late, proven': late.filter(Boolean).length,
      'proven of 61': proven.filter(Boolean).length,
      'most safe lines proven': Math.max(...safeCounts.filter((_, moment) => proven[moment])),
    });
  }
  console.table(rows);
  const sum = (column) => rows.reduce((total, row) => total + row[column], 0);
  const times = rows.map((row) => row.ms).toSorted((a, b) => a - b);
  console.log(`median ${times[GAMES >> 1]} ms, longest ${times.at(-1)} ms`);
  console.log(`proven: ${sum('late, proven')} of ${sum('late')} late positions`);
  expect(times.at(-1)).toBeLessThan(TARGET_MS);
  expect(sum('late, proven') / sum('late')).toBeGreaterThanOrEqual(TARGET_SHARE);
});
