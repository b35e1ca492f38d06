// Measures a replay as it is drawn. The functions without `page` run inside the browser.

/** Each board's pieces as "row column level direction", from where they are drawn. */
export const shown = (page) => page.evaluate(piecesShown);

function piecesShown() {
  for (const animation of document.getAnimations()) animation.finish();
  return [...document.querySelectorAll(".side")].map((side) => {
    const boxes = (selector) => [...side.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
    const [cells, pieces] = [boxes(".cell"), boxes(".piece")];
    const size = Math.sqrt(cells.length);
    const cellOf = (box) =>
      cells.findIndex(
        (cell) =>
          box.left >= cell.left &&
          box.right <= cell.right &&
          box.top >= cell.top &&
          box.bottom <= cell.bottom,
      );
    return [...side.querySelectorAll(".piece")].map((element, index) => {
      const cell = cellOf(pieces[index]);
      const level = pieces.filter((other) => cellOf(other) === cell && other.y > pieces[index].y).length;
      const place =
        cell < 0 ? "outside any cell" : `${Math.floor(cell / size) + 1} ${(cell % size) + 1} ${level}`;
      return `${place} ${element.dataset.direction}`;
    });
  });
}

/** All that is wrong with the layout, in words. */
export async function layoutBugs(page) {
  const outside = (await shown(page)).flat().filter((piece) => piece.startsWith("outside"));
  return [...outside, ...(await page.evaluate(misplaced))];
}

/** The cells whose colour cannot be seen. It needs a screenshot, which takes far longer than the rest. */
export const colourBugs = async (page) =>
  page.evaluate(hiddenColours, await page.screenshot({ encoding: "base64" }));

function misplaced() {
  const found = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => `${element.className || element.tagName} "${element.textContent.slice(0, 20)}"`;
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 0.1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 0.1;
  const { clientWidth, clientHeight, scrollWidth } = document.documentElement;

  if (scrollWidth > clientWidth) found.push("the page scrolls sideways");
  const parts = all(
    ".board, .caption, .sentence, .outcome, .notice, .close-up, .controls :is(button, input, select)",
  );
  for (const part of parts) {
    const { left, top, right, bottom } = box(part);
    if (left < 0 || top < -0.5 || right > clientWidth || bottom > clientHeight + 0.5)
      found.push(`${name(part)} is out of view`);
  }
  for (const group of [parts, all(".piece")]) {
    for (const [index, one] of group.entries()) {
      const cover = group.slice(index + 1).find((other) => overlap(box(one), box(other)));
      if (cover) found.push(`${name(cover)} covers ${name(one)}`);
    }
  }
  for (const control of all(".stage :is(button, input, select)")) {
    if (Math.min(box(control).width, box(control).height) < 43.9) found.push(`${name(control)} is small`);
  }
  for (const text of all('.sentence, .outcome, .chip, .piece:is([data-form="slab"], [data-form="token"])')) {
    if (Number.parseFloat(getComputedStyle(text).fontSize) < 10) found.push(`${name(text)} is hard to read`);
  }
  for (const piece of all('.piece:not([data-form="bar"])')) {
    const number = document.createRange();
    number.selectNode(piece.firstChild);
    // A token has a point, which leaves its number less room. A numeral is not cut at its edge.
    const room = box(piece).width * { token: 0.75, slab: 1, numeral: Infinity }[piece.dataset.form];
    const size = Number.parseFloat(getComputedStyle(piece).fontSize);
    if (box(number).width > room || size < 9) found.push(`the number of ${name(piece)} is cut or tiny`);
  }
  for (const compact of all('.piece[data-form="bar"]')) {
    const chips = [...compact.closest(".side").querySelectorAll(".chip")].filter((it) =>
      it.checkVisibility(),
    );
    const isEnlarged = chips.some((chip) => chip.textContent === compact.textContent);
    if (!isEnlarged) found.push(`${name(compact)} is nowhere drawn large`);
  }
  return found;
}

/** A fifth of each cell must have its colour's shade of grey, and the three shades must be far apart. */
async function hiddenColours(picture) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (it) => it.charCodeAt(0))]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d", {
    willReadFrequently: true,
  });
  canvas.drawImage(image, 0, 0);
  const grey = (red, green, blue) => 0.299 * red + 0.587 * green + 0.114 * blue;
  const shade = (element) => grey(...getComputedStyle(element).backgroundColor.match(/\d+/g).map(Number));
  const [white, red, blue] = [...document.querySelectorAll(".swatch")].map(shade);
  const found = white - red > 40 && red - blue > 40 ? [] : ["the colours are alike in grey"];
  for (const [index, cell] of document.querySelectorAll(".cell").entries()) {
    const { x, y, width, height } = cell.getBoundingClientRect();
    // A marked number may fill a tiny cell. The close-up then shows it on that cell's colour.
    const isFilled = [...cell.parentNode.querySelectorAll('[data-form="numeral"]:is(.moved, .differs)')].some(
      (piece) => {
        const at = piece.getBoundingClientRect();
        return at.x >= x && at.y >= y && at.x < x + width && at.y < y + height;
      },
    );
    if (isFilled) continue;
    const [{ data }, wanted] = [canvas.getImageData(x, y, width, height), shade(cell)];
    let matching = 0;
    for (let at = 0; at < data.length; at += 4) {
      matching += Math.abs(grey(data[at], data[at + 1], data[at + 2]) - wanted) < 20;
    }
    if (matching < (width * height) / 5)
      found.push(`${cell.className} ${index} shows ${matching} pixels of its colour`);
  }
  return found;
}
