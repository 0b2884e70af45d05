import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** Short and long side in millimetres. */
export const PAPERS = { A4: [210, 297], Letter: [216, 279] };

const poppler = (tool, options, input) => execFileSync(tool, options, { input, maxBuffer: 1e8 });

/** Prints the page as the browser's own command would, and reads the PDF back. */
export async function print(page, options = {}) {
  return read(await page.pdf({ format: 'A4', ...options }));
}

/** Presses Download PDF, or another control, and reads the file that is saved. */
export async function download(page, control = page.locator('[data-action=download]')) {
  const saved = page.waitForEvent('download');
  await control.click();
  const file = await saved;
  return { name: file.suggestedFilename(), ...read(readFileSync(await file.path())) };
}

function read(pdf) {
  const text = poppler('pdftotext', ['-raw', '-', '-'], pdf).toString();
  return {
    /** The text of each page, on one line. */
    pages: text
      .split('\f')
      .slice(0, -1)
      .map((words) => words.replace(/\s+/g, ' ').trim()),
    /** How many bitmaps it holds. The list has two rows of headings. */
    bitmaps: () =>
      poppler('pdfimages', ['-list', '-'], pdf).toString().trim().split('\n').length - 2,
    picture: () => picture(pdf),
    /** A page in grey, at four pixels a millimetre. */
    grey: (number) => grey(pdf, number),
    info: () => poppler('pdfinfo', ['-'], pdf).toString(),
    fonts: () => poppler('pdffonts', ['-'], pdf).toString().trim().split('\n').slice(2),
    bytes: pdf,
  };
}

function grey(pdf, number) {
  const page = String(number);
  const pgm = poppler('pdftoppm', ['-r', '101.6', '-f', page, '-l', page, '-gray', '-'], pdf);
  const [head, width, height] = pgm.toString('latin1', 0, 30).match(/^P5\s(\d+) (\d+)\s255\s/);
  return { width: Number(width), height: Number(height), pixels: pgm.subarray(head.length) };
}

/** The first page at four pixels a millimetre, without smoothing. */
function picture(pdf) {
  const options = ['-r', '101.6', '-l', '1', '-aa', 'no', '-aaVector', 'no', '-'];
  const ppm = poppler('pdftoppm', options, pdf);
  const [head, width, height] = ppm.toString('latin1', 0, 30).match(/^P6\s(\d+) (\d+)\s255\s/);
  const pixels = ppm.subarray(head.length);
  const colours = new Set();
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let index = 0; index < width * height; index++) {
    const colour = pixels.readUIntBE(index * 3, 3);
    colours.add(colour);
    if (colour === 0xffffff) continue;
    const [x, y] = [index % width, Math.floor(index / width)];
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x), Math.max(bottom, y)];
  }
  return {
    pixels,
    colours: [...colours].sort(),
    /** These three are in millimetres. */
    size: [width / 4, height / 4],
    inkWidth: (right - left) / 4,
    margin: Math.min(left, top, width - right, height - bottom) / 4,
  };
}

/** Unfolds the rarer choices of the print page. */
export const moreChoices = (page) => page.locator('.print-more summary').click();
