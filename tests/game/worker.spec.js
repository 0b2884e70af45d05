import { expect, test } from '../support/fixtures.js';
import { board, button, draw, expectTurn, holdAnswers, hurry, live } from '../support/game.js';

const FAILED = 'cannot think ahead';

test.beforeEach(({ page }) => hurry(page));

test('clicks do nothing while the computer thinks', async ({ page }) => {
  const answers = await holdAnswers(page);
  await page.goto('en/');
  await draw(page, 'A1-B1 C3-D3 E5-F5');
  await answers.arrived();
  expect(page.workers()).toHaveLength(1);
  expect((await board(page)).lines).toEqual({ 'A1-B1': '1' });
  await answers.release();
  await expectTurn(page, '1');
  expect(Object.values((await board(page)).lines).sort()).toEqual(['1', '2']);
});

for (const action of ['undo', 'new']) {
  test(`"${action}" while the computer thinks leaves no late move`, async ({ page }) => {
    const answers = await holdAnswers(page);
    await page.goto('en/');
    await draw(page, 'A1-B1');
    await answers.arrived();
    await button(page, action).click();
    await answers.release();
    // The worker answers in order, so nothing is left to come after this hint.
    await button(page, 'hint').click();
    await expect(live(page)).toContainText('Hint:');
    expect(await board(page)).toEqual({ lines: {}, boxes: {}, score: [0, 0], turn: '1' });
  });
}

test('a change of language while the computer thinks keeps the game', async ({ page }) => {
  const answers = await holdAnswers(page);
  await page.goto('en/?size=4x3');
  await draw(page, 'A1-B1');
  await answers.arrived();
  await page.getByRole('link', { name: 'Polski' }).click();
  await expect(page.locator('.status')).toHaveText('Ruch komputera');
  await answers.release();
  await expect(page.locator('.status')).toHaveText('Twój ruch');
  await expect(page).toHaveURL(/\/pl\/\?size=4x3$/);
  expect(Object.values((await board(page)).lines).sort()).toEqual(['1', '2']);
});

const FAULTS = {
  'cannot start': 'throw new Error("dead");',
  dies: 'postMessage("ready"); onmessage = () => { throw new Error("dead"); };',
  'talks nonsense': 'postMessage("ready"); onmessage = ({ ports }) => ports[0] ?? postMessage([]);',
};

/** The next `count` workers run this script. A file in its place would fail its check. */
async function breakWorkers(page, body, count) {
  await page.route('**/broken.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body }),
  );
  await page.addInitScript((count) => {
    window.broken = count;
    window.Worker = class extends Worker {
      constructor(url) {
        super(window.broken-- > 0 ? '/broken.js' : url);
      }
    };
  }, count);
}

for (const [fault, script] of Object.entries(FAULTS)) {
  test(`a worker that ${fault} is restarted`, async ({ page, allowError }) => {
    allowError(/dead/);
    await breakWorkers(page, script, 1);
    await page.goto('en/');
    await draw(page, 'A1-B1');
    await expectTurn(page, '1');
    await expect(page.locator('main')).not.toContainText(FAILED);
  });

  test(`if every worker ${fault}, the page says so and plays on`, async ({ page, allowError }) => {
    allowError(/dead/);
    await breakWorkers(page, script, 100);
    await page.goto('en/');
    await draw(page, 'A1-B1');
    await expectTurn(page, '1');
    await expect(page.locator('main')).toContainText(FAILED);
    await page.evaluate(() => (window.broken = 0));
    await button(page, 'hint').click();
    await expect(page.locator('main')).not.toContainText(FAILED);
  });
}

test('a worker that is slow to come is mentioned within three seconds, and then plays', async ({
  page,
}) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/search_bg.wasm', (route) => held.then(() => route.continue()));
  await page.clock.install();
  await page.goto('en/');
  await page.clock.pauseAt(Date.now() + 10_000);
  await draw(page, 'A1-B1');
  await page.clock.runFor(3000);
  await expect(live(page)).toContainText('still loading');
  await expectTurn(page, '2');
  release();
  await expectTurn(page, '1');
  await expect(page.locator('.table .notice')).toHaveCount(0);
});
