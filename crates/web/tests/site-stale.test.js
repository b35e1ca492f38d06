// A verdict belongs to the code, the language and the rules beside it.
import assert from "node:assert/strict";
import { BOTH, browserTest, isShown, PHONE, untilText, withAll } from "./support/browser.js";
import {
  editorText,
  markedLine,
  paste,
  resultIn,
  serve,
  untilIdle,
  verdictOf,
  visit,
} from "./support/site.js";

const { address } = await serve();

const state = async (page) => ({
  verdict: await isShown(page, "#report .verdict, #report-replay .headline"),
  notice: await isShown(page, ".stale"),
  line: await markedLine(page),
  isDimmed: await withAll(page, "#report", ([it]) => getComputedStyle(it).opacity < 1),
});
const STALE = { verdict: false, notice: true, line: 0, isDimmed: true };

browserTest(
  "a change takes the verdict and its marks away, and undoing it brings them back",
  { browsers: BOTH },
  async (page) => {
    await page.setViewport(PHONE);
    await visit(page, address);
    await verdictOf(page, "const a = 1;\nlet b b;");
    const fresh = { verdict: true, notice: false, line: 2, isDimmed: false };
    assert.deepEqual(await state(page), fresh);
    const type = async () => {
      await page.click("#code .cm-line");
      await page.keyboard.press("Enter");
    };
    for (const [change, back] of [
      [type, () => page.click("#code-undo")],
      [() => page.select("#rules", "new-game"), () => page.select("#rules", "new-game-2")],
      [() => page.select("#language", "python"), () => page.select("#language", "")],
    ]) {
      await change();
      assert.deepEqual(await state(page), STALE);
      await back();
      assert.deepEqual(await state(page), fresh);
    }
  },
);

browserTest(
  "a change during a judging leaves no verdict, and typing goes on",
  { browsers: BOTH },
  async (page) => {
    await visit(page, address);
    await paste(page, "#code", "console.log(7);");
    for (const [list, value] of [
      ["#rules", "new-game"],
      ["#language", "javascript"],
    ]) {
      // Both happen in one task, so the judging cannot be over in between.
      await page.$eval(
        list,
        (select, chosen) => {
          document.querySelector("#judge-button").click();
          Object.assign(select, { value: chosen }).dispatchEvent(new Event("change"));
        },
        value,
      );
      await untilIdle(page);
      assert.deepEqual(await state(page), STALE, list);
      await page.keyboard.type(" ");
    }
    assert.equal(await editorText(page, "#code"), "console.log(7);  ");
  },
);

browserTest(
  "a double click on Judge or Find starts it, and does not stop it",
  { browsers: BOTH },
  async (page) => {
    await visit(page, address);
    await paste(page, "#code", "console.log(7);");
    await page.click("#judge-button", { count: 2 });
    assert.equal((await resultIn(page, "#report")).verdict, "wrong-answer");
    await page.click('nav [href="#/play"]');
    await page.locator("#turn").fill("57");
    await page.click("#find", { count: 2 });
    await untilText(page, "#answer", "57");
  },
);

browserTest("code that is plainly in another language than the chosen one gets a hint", {}, async (page) => {
  await visit(page, address);
  await paste(page, "#code", "#include <stdio.h>");
  await page.select("#language", "python");
  await untilText(page, "#language-hint", "looks like C, but is taken as Python");
  await page.select("#language", "cpp");
  await page.waitForSelector("#language-hint", { hidden: true });
});
