// The tab that teaches the game says what the engine does.
import assert from "node:assert/strict";
import { BOTH, browserTest, PHONE, press, textOf, untilText } from "./support/browser.js";
import { newgame } from "./support/newgame.js";
import { serve, visit } from "./support/site.js";

const { address } = await serve();

/** What the moves of each lesson must show, in the order of the page. */
const SHOWN = [
  /^Piece 1 moves right.*the stack is \[1 2\]\.$/,
  /Piece 2 moves down .*, carrying 1;.*Piece 1 moves right .*the stack is \[1\]/,
  /to red .*turned upside down; the stack is \[3 1 2\]/,
  /bounces off blue and moves left.*carrying 1.*bounces off the edge and moves left/,
  /finds blue behind and stays on \(2,2\), facing left/,
  /Piece 3 moves .*the stack is \[4 3 2 1\]\.$/,
  /Piece 1 is not at the bottom of \(3,2\), so it waits/,
];

browserTest(
  "each rule's game shows that rule, and the example has its answer",
  { browsers: BOTH },
  async (page) => {
    await page.setViewport(PHONE);
    await visit(page, `${address}#/learn`);
    const summaries = await page.$$("#learn summary");
    assert.equal(summaries.length, SHOWN.length);
    for (const [index, summary] of summaries.entries()) {
      if (index) await summary.click();
      await page.waitForSelector("details[open] .cell");
      const sentences = [];
      while ((await page.$eval("details[open] [name=forward]", (it) => it.ariaDisabled)) === "false") {
        await page.keyboard.press("ArrowRight");
        sentences.push(await textOf(page, "details[open] .sentence"));
      }
      assert.match(sentences.join(" "), SHOWN[index]);
    }

    const answer = newgame("solve", await textOf(page, "#format pre")).trim();
    for (const lang of ["ko", "en"]) {
      await page.select("#lang", lang);
      assert.equal(await textOf(page, "[data-text=formatAnswer] code"), answer);
    }
    await press(page, "Open in Play");
    await untilText(page, "#fate", `ends in turn ${answer}`);
  },
);
