// The one rule of the layout: the boards, the words and the controls are in view together.
//
// How much room the words take depends on the language and the font, so nothing is worked out in
// advance. Each arrangement is tried with the longest texts, and the one with the largest cells wins.

/** @typedef {{font: string, sides: string, story: string, cell: number}} Layout */

/** The sizes of the text, the roomiest first. The style sheet says what each means. */
const FONT_SIZES = ["large", "medium", "small", "least"];
/** The sizes of a board's cell, in pixels. A layout whose cells would be smaller than the first does not fit. */
const SMALLEST_CELL = 8;
const COMFORTABLE_CELL = 44;
const LARGEST_CELL = 112;
const WIDTH_FOR_A_COLUMN = 1000;
/** Larger text is worth cells of this share of the largest. */
const WORTH_OF_TEXT = 0.8;

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} stage
 * @param {import("./side.js").Side[]} sides
 * @param {{smallestCell?: number, largestCell?: number}} limits
 */
export function fit(root, stage, sides, { smallestCell = SMALLEST_CELL, largestCell = LARGEST_CELL }) {
  const height = document.documentElement.clientHeight;
  const tallestStack = Math.max(...sides.map((side) => side.record.tallestStack));
  root.style.setProperty("--tallest", `${tallestStack}`);
  const hasReport = root.querySelector(".report") !== null;
  root.toggleAttribute("data-wide", hasReport && root.clientWidth >= WIDTH_FOR_A_COLUMN);
  // A legend that takes only a line or two is kept in view as well.
  const below = root.offsetHeight - stage.offsetHeight;
  const room = height - (!hasReport && below < height / 8 ? below : 0);

  /** @param {Layout} layout */
  const apply = ({ cell, ...arrangement }) => {
    Object.assign(root.dataset, arrangement);
    root.style.setProperty("--cell", `${cell}px`);
    root.toggleAttribute("data-tiny", cell < 15);
    sides.forEach((side) => side.resize(cell, tallestStack));
  };
  const fits = () =>
    stage.getBoundingClientRect().height <= room &&
    sides.every((side) => side.root.scrollWidth <= side.root.clientWidth);
  /** @type {(layout: Layout) => Layout} The same with the largest cell that fits, or with none. */
  const grown = (layout) => {
    let [low, high] = [smallestCell - 1, largestCell];
    while (low < high) {
      const cell = Math.ceil((low + high) / 2);
      apply({ ...layout, cell });
      [low, high] = fits() ? [cell, high] : [low, cell - 1];
    }
    return { ...layout, cell: low < smallestCell ? 0 : low };
  };

  root.toggleAttribute("data-measuring", true);
  sides.forEach((side) => side.showLongest());
  // Where two arrangements give cells of the same size, the one that is listed first is taken.
  const stories = sides.length > 1 ? ["below", "beside"] : ["beside", "below"];
  /** @type {Layout[]} */
  const best = [];
  for (const font of FONT_SIZES) {
    const tried = (sides.length > 1 ? ["across", "down"] : ["across"]).flatMap((order) =>
      stories.map((story) => grown({ font, sides: order, story, cell: 0 })),
    );
    best.push(tried.reduce((one, other) => (other.cell > one.cell ? other : one)));
    if (best[best.length - 1].cell >= COMFORTABLE_CELL) break;
  }
  const largest = Math.max(...best.map((layout) => layout.cell));
  const enough = Math.min(largest * WORTH_OF_TEXT, COMFORTABLE_CELL);
  const chosen = best.find((layout) => layout.cell > 0 && layout.cell >= enough);
  // If nothing fits, as at a high zoom, the page scrolls.
  const across = Math.floor(root.clientWidth / (sides[0].board.cells.length + 1));
  root.toggleAttribute("data-scrolls", !chosen);
  apply(chosen ?? { font: "small", sides: "down", story: "below", cell: Math.min(across, COMFORTABLE_CELL) });
  sides.forEach((side) => side.keepRoom());
  root.toggleAttribute("data-measuring", false);
}
