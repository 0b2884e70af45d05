// A thousand games on one broker, 200 tables at a time, between clients that are the page's own code
// compiled natively. A line's time runs from the move until the other player's client has checked it.
import { execFile, execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { ROOT, cargo, compileEmbedded, embedded, freePort, mosquitto } from '../support/brokers.js';

const [TABLES, ROUNDS, LINES_A_GAME] = [200, 5, 24];
/** How much Mosquitto may grow between the first 200 games and the last. */
const FLAT_KB = 1000;

const residentKb = (pid) => Number(execFileSync('ps', ['-o', 'rss=', '-p', pid]));

for (const start of [mosquitto, embedded]) {
  test(`${TABLES} tables on ${start.name}`, async () => {
    cargo('build', '--package=live', '--example=tables');
    compileEmbedded();
    const port = await freePort();
    const broker = await start(port);
    const [rows, memory] = [[], []];
    try {
      for (let round = 0; round < ROUNDS; round++) {
        const program = join(ROOT, 'target/debug/examples/tables');
        const { stdout } = await promisify(execFile)(program, [`127.0.0.1:${port}`, TABLES]);
        rows.push(...stdout.trim().split('\n'));
        memory.push(residentKb(broker.pid));
      }
    } finally {
      await broker.stop();
    }
    const times = rows.filter((row) => row !== 'lost').map((row) => row / 1000);
    times.sort((a, b) => a - b);
    const within = (share) => times[Math.ceil(share * times.length) - 1];
    console.table([
      { lines: times.length, median: within(0.5), '99%': within(0.99), all: within(1) },
    ]);
    console.log(`kB in memory after each ${TABLES} games: ${memory.join(', ')}`);
    expect(times.length, 'lines delivered').toBe(TABLES * ROUNDS * LINES_A_GAME);
    expect(within(0.99), 'ms').toBeLessThan(100);
    if (start === mosquitto) expect(memory.at(-1) - memory[0], 'kB').toBeLessThan(FLAT_KB);
  });
}
