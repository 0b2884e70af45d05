import { fileURLToPath } from 'node:url';
import { expect, test } from '../support/fixtures.js';
import { hurry } from '../support/game.js';

const READER = import.meta.resolve('@guidepup/virtual-screen-reader/browser.js');

/** The worker's lines are replaced with these, so that the game is the same each time. */
const COMPUTER = ['A1-A2', 'A2-B2', 'B1-C1', 'C2-C3', 'A2-A3'];
const KEYS = [
  'Enter ArrowDown ArrowDown Control+End Enter l c',
  'b Enter s a Enter',
  'b Enter ArrowDown Enter',
  'b Enter',
].join(' ');

function script(lines) {
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener('message', (event) => {
        const value = event.data.replace(/[A-I]\d-[A-I]\d/, () => lines.shift());
        Object.defineProperty(event, 'data', { value });
      });
    }
  };
}

for (const lang of ['en', 'it', 'pl']) {
  test(`a virtual screen reader follows a short game in ${lang}`, async ({ page }) => {
    await hurry(page);
    await page.addInitScript(script, COMPUTER);
    await page.route('**/reader.js', (route) => route.fulfill({ path: fileURLToPath(READER) }));
    await page.goto(`${lang}/?size=2x2`);
    await page.evaluate(async (path) => {
      window.reader = (await import(path)).virtual;
      await window.reader.start({ container: document.body });
      await window.reader.clearSpokenPhraseLog();
    }, '/reader.js');
    const transcript = [];
    const note = async (cause) => {
      await page.locator('[data-turn="1"], [data-turn="over"]').waitFor();
      const phrases = await page.evaluate(async () => {
        const phrases = [...(await window.reader.spokenPhraseLog())];
        await window.reader.clearSpokenPhraseLog();
        return phrases;
      });
      transcript.push(`[${cause}]`, ...phrases.map((phrase) => `  ${phrase}`));
    };
    await page.locator('[data-line="A1-B1"]').focus();
    await note('Focus on the board');
    for (const key of KEYS.split(' ')) {
      await page.keyboard.press(key);
      await note(key);
    }
    await expect(page.locator('[data-turn]')).toHaveAttribute('data-turn', 'over');
    expect(`${transcript.join('\n')}\n`).toMatchSnapshot(`transcript-${lang}.txt`);
  });
}
