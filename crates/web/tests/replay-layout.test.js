// At every size, the boards, the words and the outcome are in view, and nothing covers anything.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browserTest, textOf, untilText, withAll } from "./support/browser.js";
import { colourBugs, layoutBugs } from "./support/measure.js";
import { newgame, pageOf } from "./support/newgame.js";

const SIZES = [
  [320, 568],
  [390, 844],
  [568, 320],
  [1366, 657],
  [1280, 800],
];
const MISTAKES = [
  "lands-underneath",
  "needs-five",
  "riders-turn-too",
  "swaps-up-down",
  "counts-moves",
  "swaps-red-blue",
];
const padded = (rows) => Array.from({ length: 12 }, (_, row) => (rows[row] ?? "").padEnd(12, "0")).join(" ");
const SIX_HIGH_ON_RED = `12 6 ${padded(["", "001"])} 2 1 1 1 2 4 1 3 4 3 3 3 2 4 2 2 2 1`;

/** Each size of board in turn, alone and beside a mistake, in each language and under each rule set. */
function generated(count) {
  return Array.from({ length: count }, (_, index) => {
    const [size, rules] = [12 - (index % 9), index % 7 === 6 ? "new-game" : "new-game-2"];
    const game = newgame(`gen --seed ${index} --size ${size} --pieces ${10 - (index % 4)}`);
    const versus = index % 2 ? "" : `--versus ${MISTAKES[(index / 2) % MISTAKES.length]}`;
    return pageOf(game, `${versus} --rules ${rules} --lang ${index % 3 ? "en" : "ko"}`);
  });
}

const reported = () => [
  pageOf(newgame("gen --seed 5 --size 8 --pieces 10")),
  pageOf(SIX_HIGH_ON_RED),
  pageOf(SIX_HIGH_ON_RED, "--versus height-exactly-four --lang ko"),
  pageOf(newgame("gen --size 12 --pieces 10 --ends-on 40"), "--versus ignores-red:ahead=edge --turns 2..39"),
];

async function assertFits(page, files) {
  const found = [];
  for (const [index, file] of files.entries()) {
    await page.goto(pathToFileURL(file).href);
    for (const [width, height] of SIZES) {
      await page.setViewport({ width, height });
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      for (const marker of await withAll(page, ".marker", (all) => [...all.keys()])) {
        await withAll(page, ".marker", (all, index) => all[index].click(), marker);
        found.push(...(await layoutBugs(page)).map((bug) => `page ${index} at ${width}×${height}: ${bug}`));
      }
      // The cells are smallest on the smallest screens.
      if (Math.min(width, height) === 320) found.push(...(await colourBugs(page)));
      assert.notEqual(await textOf(page, ".outcome"), "");
    }
  }
  assert.deepEqual(found, []);
}

browserTest("crowded endings fit five screens", {}, (page) => assertFits(page, reported()));

// Each page takes Firefox twice as long, so it has only those with two boards.
browserTest("crowded endings fit five screens", { browsers: ["firefox"] }, (page) =>
  assertFits(page, reported().slice(2)),
);

browserTest("generated games fit five screens", {}, (page) => assertFits(page, generated(9)));

browserTest(
  "the piece that has moved stands out from every cell, and one that waits is not marked",
  {},
  async (page) => {
    const luminance = (colour) =>
      colour
        .match(/\d+/g)
        .map((it) => ((it / 255 + 0.055) / 1.055) ** 2.4)
        .reduce((sum, it, channel) => sum + it * [0.2126, 0.7152, 0.0722][channel], 0.05);
    const file = pathToFileURL(pageOf("4 2 0000 0000 0000 0000 2 1 1 2 2 4", "--rules new-game"));
    for (const value of ["light", "dark"]) {
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      await page.goto(`${file}#move=1`);
      await page.waitForSelector(".piece.moved");
      const [fill, rim, ...cells] = await page.$eval(".piece.moved", (piece) =>
        [
          getComputedStyle(piece, "::before"),
          ...[piece, ...document.querySelectorAll(".swatch")].map((it) => getComputedStyle(it)),
        ].map((it) => it.backgroundColor),
      );
      for (const beside of [fill, ...cells])
        assert(luminance(beside) / luminance(rim) >= 3, `${value} ${beside}`);
    }
    await page.goto(`${file}#move=3`);
    await untilText(page, ".sentence", "waits");
    assert.deepEqual([await page.$(".piece.moved"), (await page.$$("[data-mark=from]")).length], [null, 1]);
  },
);

browserTest("colours and arrows show in the dark and in forced colours", {}, async (page) => {
  const session = await page.createCDPSession();
  await page.goto(`${pathToFileURL(pageOf(SIX_HIGH_ON_RED))}#move=5`);
  const backgrounds = () =>
    page.$eval(".chip", (chip) =>
      [document.body, chip, chip.lastChild].map((it) => getComputedStyle(it).backgroundColor),
    );
  const [light] = await backgrounds();
  await session.send("Emulation.setEmulatedMedia", {
    features: [{ name: "prefers-color-scheme", value: "dark" }],
  });
  assert.notEqual((await backgrounds())[0], light);
  assert.deepEqual([await layoutBugs(page), await colourBugs(page)], [[], []]);
  await session.send("Emulation.setEmulatedMedia", {
    features: [{ name: "forced-colors", value: "active" }],
  });
  const [, chip, arrow] = await backgrounds();
  assert.notEqual(arrow, chip);
  assert.deepEqual([await layoutBugs(page), await colourBugs(page)], [[], []]);
});

test("two games of 10,000 moves are under a mebibyte", () => {
  const game = newgame("gen --size 12 --pieces 10 --ends-on 1000");
  for (const options of ["misses-turn-1000", "no-height-test --lang ko", "ignores-red --lang ko"]) {
    assert(statSync(pageOf(game, `--versus ${options}`)).size < 1 << 20, options);
  }
});
