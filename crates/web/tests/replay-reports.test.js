// A report's page tells the mistake by itself.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { browserTest, textOf, withAll } from "./support/browser.js";
import { layoutBugs, shown } from "./support/measure.js";
import { judged, judgedAsAFunction, newgame } from "./support/newgame.js";
import { UNKNOWN_BUG } from "./support/solutions.js";

const needs = ["gcc"];

browserTest("each mistake's page names it, shows both answers, and fits a phone", {}, async (page) => {
  await page.setViewport({ width: 320, height: 568 });
  for (const id of newgame("mistakes").match(/^\S+/gm)) {
    const { report, page: file } = judgedAsAFunction(id);
    await page.goto(pathToFileURL(file).href);
    assert.match(await textOf(page, ".report"), new RegExp(`onsistent with ${id}`));
    assert.match(
      await textOf(page, ".headline .value"),
      new RegExp(`^Expected${report.counterexample.expected}\nGot.`),
    );
    assert.deepEqual(await layoutBugs(page), [], id);

    const [boards, words] = [
      await shown(page),
      await withAll(page, ".words", (all) => all.map((it) => it.textContent)),
    ];
    if (boards.length === 2) {
      assert.equal(await textOf(page, ".label"), "By the rules\nYour program");
      assert.notEqual(words[0], words[1], id);
    }
  }
});

browserTest(
  "a bug of no known kind opens at its first wrong move, on two boards",
  { needs },
  async (page) => {
    const { report, page: file } = judged("a.c", UNKNOWN_BUG);
    await page.goto(pathToFileURL(file).href);
    const { turn, piece } = report.first_wrong;
    assert.equal(await page.$eval(".slider", (it) => it.ariaValueText), `Turn ${turn}, piece ${piece}`);
    assert.match(await textOf(page, ".lead"), /^It first goes wrong in turn/);
    assert.equal(await textOf(page, ".label"), "By the rules\nYour program");
    assert.deepEqual(await layoutBugs(page), []);
    assert.match(await textOf(page, ".headline"), new RegExp(`Got${report.counterexample.output.trim()}$`));
  },
);

browserTest("a Korean page has no English but ids and code", {}, async (page) => {
  for (const id of ["swaps-red-blue", "counts-moves", "plays-turn-1001", "nonzero-exit"]) {
    const { page: file } = judgedAsAFunction(id, "ko");
    await page.goto(pathToFileURL(file).href);
    const words = await page.$eval("main", (main) => {
      for (const code of main.querySelectorAll("code, kbd")) code.remove();
      const named = [...main.querySelectorAll("*")].flatMap((it) => [
        it.ariaLabel,
        it.ariaValueText,
        it.title,
      ]);
      return [main.textContent, ...named].join(" ");
    });
    assert.deepEqual(words.replaceAll(id, "").match(/[a-z]+/gi), null, id);
    assert.equal(await page.$eval("html", (it) => it.lang), "ko");
  }
});
