// The search in Chromium's worker: its speed beside `pipo`'s, its answering time and its memory.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { expect, test } from '../support/fixtures.js';
import { button, click, hurry, line, playOut } from '../support/game.js';
import { Referee, picker } from '../support/referee.js';
import { emptyBoard, startSearch } from '../support/search.js';

const ANSWER_MS = 600;
const SIDES = [2, 3, 4, 5, 6, 7, 8];
const BOARDS = SIDES.flatMap((width) => SIDES.map((height) => [width, height]));

const root = fileURLToPath(new URL('../..', import.meta.url));
const rows = (text) =>
  text
    .trim()
    .split('\n')
    .map((row) => row.split('\t'));
const sum = (values) => values.reduce((a, b) => a + b, 0);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function pipo(words) {
  const command = `run --quiet --release --package pipo -- ${words}`.split(' ');
  return rows(execFileSync('cargo', command, { cwd: root, encoding: 'utf8' }));
}

const frontier = rows(readFileSync(`${root}engine/tests/positions/frontier.tsv`, 'utf8'));
const group = (size, safe) =>
  frontier.filter((row) => row[0].startsWith(size) && row[1] === `${safe}`).map((row) => row[0]);

/** Questions that take each level long, on every board. */
function questions() {
  return BOARDS.flatMap(([width, height]) => {
    const at = (safe) => pipo(`positions --size ${width}x${height} --safe ${safe} --count 1`)[0][0];
    const numbers = Array.from({ length: width * height }, (_, box) => 5 + ((box + 2) % 5));
    const dice = { operation: 'sum', border: false, numbers, actions: ['3+4'] };
    return [
      ['Hard', 'hard', at(12)],
      ['Master', 'master', at(26)],
      ['no extra turn', 'hard', at(12), { extra_turn: false }],
      ['dice', 'hard', emptyBoard(width, height), { dice }],
    ];
  });
}

async function expectAnswersInTime(search, all) {
  const longest = {};
  for (const [kind, ...question] of all) {
    const answer = await search.move(...question);
    expect(answer.line).toBeTruthy();
    longest[kind] = Math.max(longest[kind] ?? 0, Math.round(answer.ms));
  }
  console.log('Longest answer, ms:', longest);
  expect(Math.max(...Object.values(longest))).toBeLessThanOrEqual(ANSWER_MS);
}

/** Runs `work` on a worker with an empty table. */
async function fresh(page, work) {
  const search = await startSearch(page);
  const result = await work(search);
  await search.stop();
  return result;
}

test.beforeEach(({ page }) => page.goto('en/'));

test('Hard finishes on 5×5 with 12 safe lines', async ({ page }) => {
  const answers = [];
  for (const position of group('5x5', 12)) {
    answers.push(await fresh(page, (search) => search.move('hard', position)));
  }
  const solved = answers.filter(({ value }) => value !== null).length;
  const longest = Math.round(Math.max(...answers.map(({ ms }) => ms)));
  console.log(`Exact on ${solved} of ${answers.length}; the longest took ${longest} ms`);
  expect(solved).toBeGreaterThanOrEqual(19);
});

test('the worker keeps up with native code', async ({ page }) => {
  // Below 50 ms the messages would weigh more than the search.
  const native = pipo('bench --each').filter(([, value, ms]) => value !== '?' && ms >= 50);
  const compare = async (name, solve) => {
    const times = [];
    for (const [position, value] of native) {
      const answer = await solve(position);
      expect(answer.value).toBe(Number(value));
      times.push(answer.ms);
    }
    const ratio = sum(times) / sum(native.map((row) => Number(row[2])));
    const middle = median(times.map((ms, index) => ms / native[index][2]));
    console.log(`${name}: ${ratio.toFixed(2)} times native, ${middle.toFixed(2)} at the median`);
    return ratio;
  };
  console.log(`${native.length} searches`);
  // The page keeps one worker. A new one also pays for compiling, and for touching its memory.
  const running = await fresh(page, (search) =>
    compare('One worker', (position) => search.solve(position, 10_000)),
  );
  await compare('A new worker each', (position) =>
    fresh(page, (search) => search.solve(position, 10_000)),
  );
  expect(running).toBeLessThanOrEqual(1.3);
});

test('every board is answered in time and within memory', async ({ page }) => {
  const search = await startSearch(page);
  await expectAnswersInTime(search, questions());
  const megabytes = await search.megabytes();
  console.log(`Memory: ${megabytes.toFixed(1)} MB`);
  expect(megabytes).toBeLessThan(64);
});

test('a device four times slower answers in time', async ({ page }) => {
  const all = questions();
  const probe = () =>
    fresh(page, async (search) => {
      const times = [];
      for (const position of group('5x5', 16))
        times.push((await search.solve(position, 60_000)).ms);
      return sum(times);
    });
  const quick = await probe();
  // Chromium's own throttling spares workers, so three busy processes share each core instead.
  // Linux gives each session a fair share, so each has its own, and ends with this process.
  const spin = 'console.log(); while (process.ppid === Number(process.argv[1]));';
  const busy = () => spawn(process.execPath, ['-e', spin, process.pid], { detached: true });
  const rivals = Array.from({ length: 3 * availableParallelism() }, busy);
  try {
    await Promise.all(rivals.map((rival) => once(rival.stdout, 'data')));
    console.log(`Searches take ${((await probe()) / quick).toFixed(1)} times as long`);
    await expectAnswersInTime(await startSearch(page), all);
  } finally {
    rivals.forEach((rival) => rival.kill());
  }
});

test('the main thread stays free while the computer thinks', async ({ page }) => {
  await hurry(page);
  await page.addInitScript(() => {
    Object.assign(window, { thoughts: [], tasks: [] });
    const observer = new PerformanceObserver((list) => window.tasks.push(...list.getEntries()));
    observer.observe({ type: 'longtask' });
    window.Worker = class extends Worker {
      postMessage(question) {
        const start = performance.now();
        const note = () => window.thoughts.push([start, performance.now()]);
        this.addEventListener('message', note, { once: true });
        super.postMessage(question);
      }
    };
  });
  const table = [];
  for (const query of ['hard&size=5x5', 'hard&size=8x8', 'master&size=8x8', 'hard&extra=0']) {
    await page.evaluate(() => sessionStorage.clear());
    await page.goto(`en/?level=${query}`);
    await click(line(page, 'A1-B1'));
    await playOut(page);
    const row = await page.evaluate(() => {
      const long = (isMeant) =>
        window.tasks
          .filter((task) => window.thoughts.some((thought) => isMeant(task, thought)))
          .map(({ duration }) => duration)
          .join();
      // The task that asks has also drawn the line before, so it is listed apart.
      return {
        searches: window.thoughts.length,
        'over 50 ms, asking': long(
          ({ startTime, duration }, [asked]) => startTime <= asked && asked <= startTime + duration,
        ),
        'over 50 ms, waiting': long(
          ({ startTime }, [asked, answered]) => asked < startTime && startTime < answered,
        ),
      };
    });
    table.push({ query, ...row });
  }
  console.table(table);
  expect(
    table.filter((row) => !row.searches || row['over 50 ms, asking'] || row['over 50 ms, waiting']),
  ).toEqual([]);
});

test("with time to think ahead, Hard's moves on 8×8 are proved", async ({ page }) => {
  await hurry(page);
  await page.addInitScript(() => {
    window.answers = [];
    window.Worker = class extends Worker {
      postMessage(question, ...rest) {
        const start = performance.now();
        const note = ({ data }) => window.answers.push([data, performance.now() - start]);
        if (question.includes?.('"Move"')) this.addEventListener('message', note, { once: true });
        super.postMessage(question, ...rest);
      }
    };
  });
  const moves = [];
  for (let game = 1; game <= Number(process.env.GAMES ?? 10); game++) {
    await page.goto('en/?level=hard&size=8x8');
    await click(button(page, 'new'));
    const [referee, pick] = [new Referee('8x8'), picker(game * 7919)];
    const sides = (box) => referee.sides[box].filter((side) => referee.lines[side]).length;
    const safe = () =>
      referee.free.filter((it) => referee.beside(it).every((box) => sides(box) < 2));
    const closing = () =>
      referee.free.filter((it) => referee.beside(it).some((box) => sides(box) === 3));
    while (referee.free.length) {
      if (referee.mover === 1) {
        // The player plays as Medium does, and takes two seconds over each of the last safe lines.
        if (safe().length > 0 && safe().length < 20) await page.waitForTimeout(2000);
        const name = pick([closing(), safe(), referee.free].find((lines) => lines.length));
        await line(page, name).evaluate((cell) => cell.click());
        referee.draw(name);
      } else {
        const [text, ms] = await (
          await page.waitForFunction(() => window.answers.shift())
        ).jsonValue();
        const answer = JSON.parse(text).body.Move;
        if (safe().length <= 12) moves.push({ isProved: answer.value !== null, ms });
        await line(page, answer.line).and(page.locator('[data-owner]')).waitFor();
        referee.draw(answer.line);
      }
    }
  }
  const proved = moves.filter((move) => move.isProved).length;
  const longest = Math.round(Math.max(...moves.map(({ ms }) => ms)));
  console.log(`${proved} of ${moves.length} proved; the longest answer took ${longest} ms`);
  expect(proved / moves.length).toBeGreaterThanOrEqual(0.99);
  expect(longest).toBeLessThanOrEqual(ANSWER_MS);
});
