// The Play tab: a game is pasted, drawn, found, shared and opened again.
import assert from "node:assert/strict";
import { BOTH, browserTest, press, textOf, untilText } from "./support/browser.js";
import { shown } from "./support/measure.js";
import { newgame, states } from "./support/newgame.js";
import { cell, paste, serve, useTool, visit } from "./support/site.js";

const { address } = await serve();
const GAME = "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n1 2 1\n1 3 1\n3 3 3\n";

/** Waits until the link holds this game, and then holds the page to the command line. */
async function assertPlays(page, game, options = "") {
  const digits = game.replace(/\D/g, "");
  await page.waitForFunction(
    (it) => /game=([\d.]+)/.exec(location.hash)?.[1].replaceAll(".", "") === it,
    {},
    digits,
  );
  const solved = newgame(`solve --explain ${options}`, game).trim();
  await page.waitForFunction(
    (it) =>
      `${document.querySelector("#answer").textContent} (${document.querySelector("#fate").textContent})` ===
      it,
    {},
    solved,
  );
}

async function open(page, game) {
  await visit(page, `${address}#/play`);
  await paste(page, "#game", game);
}

browserTest("a game is edited, shared and opened again at its move", { browsers: BOTH }, async (page) => {
  await open(page, GAME);
  await assertPlays(page, GAME);
  await useTool(page, 1);
  await page.click(cell(1, 2));
  await useTool(page, "piece");
  await page.click(cell(4, 4));
  const placed = `${GAME.replace("4 4\n0 0", "4 5\n0 1")}4 4 1\n`;
  await assertPlays(page, placed);
  await page.click(cell(4, 4));
  const turned = placed.replace("4 4 1", "4 4 4");
  await assertPlays(page, turned);
  await page.select("#rules", "new-game");
  await page.waitForFunction(() => location.hash.includes("rules=new-game&"));
  await assertPlays(page, turned, "--rules new-game");
  for (let move = 0; move < 3; move++) await page.click("#play [name=forward]");
  await page.waitForFunction(() => location.hash.endsWith("move=3"));

  const link = await page.evaluate(() => location.href);
  const profile = await page.browser().createBrowserContext();
  const other = await profile.newPage();
  await visit(other, link);
  await assertPlays(other, turned, "--rules new-game");
  await other.waitForFunction(() => location.hash.endsWith("move=3"));
  assert.deepEqual(await shown(other), [states(turned, "--rules new-game")[3]]);
  await profile.close();
});

browserTest(
  "the keyboard and a finger draw too, and an edit that makes no game says why",
  {},
  async (page) => {
    await page.setViewport({ width: 390, height: 844, hasTouch: true });
    await open(page, GAME);
    await assertPlays(page, GAME);
    await useTool(page, 2);
    await page.focus(cell(1, 1));
    for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await page.tap(cell(4, 4));
    await useTool(page, "remove");
    await page.tap(cell(3, 3));
    await assertPlays(page, "4 3 0000 0200 0000 0002 1 1 1 1 2 1 1 3 1");
    assert.match(await textOf(page, "#remarks"), /the contest has at least 4 pieces/);
    await page.select("#size", "5");
    await assertPlays(page, "5 3 00000 02000 00000 00020 00000 1 1 1 1 2 1 1 3 1");
    await useTool(page, "piece");
    for (let index = 0; index < 8; index++) await page.tap(cell(2 + (index >> 2), 1 + (index % 4)));
    await untilText(page, "#paint-status", "11 pieces");
  },
);

browserTest("every format is read, and an error is shown at its spot", {}, async (page) => {
  await open(page, "board = [[0, 1], [0, 0]]\npieces = [[0, 0, 0]]");
  await assertPlays(page, "2 1 01 00 1 1 1");
  await paste(page, "#game", newgame("trace --format json --rules new-game", GAME));
  await assertPlays(page, GAME, "--rules new-game");
  await page.waitForFunction(() => document.querySelector("#rules").value === "new-game");
  await paste(page, "#game", GAME.replace("3 3 3", "3 <b>9 3"));
  await page.waitForSelector("#game .cm-lintRange-error");
  assert.equal(await textOf(page, "#game .cm-lintRange-error"), "<b>9");
  assert.match(await textOf(page, "#remarks"), /: <b>9 is not a whole number/);
  assert.deepEqual([await textOf(page, "#answer"), await page.$("#play .replay")], ["?", null]);
});

browserTest("it makes a random game, and one that ends on a given turn", {}, async (page) => {
  await page.evaluateOnNewDocument(() => Object.assign(Math, { random: () => 0.25 }));
  await open(page, GAME);
  await assertPlays(page, GAME);
  await page.locator("#turn").fill("57");
  await press(page, "Find");
  await page.waitForFunction(() => document.querySelector("#answer").textContent === "57");
  const before = await textOf(page, "#game .cm-line");
  await press(page, "Random game");
  await page.waitForFunction(
    (it) => document.querySelector("#game .cm-content").textContent !== it,
    {},
    before.replaceAll("\n", ""),
  );
  await assertPlays(page, await textOf(page, "#game .cm-line"));
});

browserTest(
  "on a phone, what has become of a paste is in view, and wraps",
  { browsers: BOTH },
  async (page) => {
    await page.setViewport({ width: 320, height: 568 });
    await open(page, GAME);
    const assertInView = async (selector, text) => {
      await untilText(page, selector, text);
      const [bottom, isCut] = await page.$eval(selector, (it) => [
        it.getBoundingClientRect().top + scrollY + 24,
        it.scrollWidth > it.clientWidth || document.documentElement.scrollWidth > innerWidth,
      ]);
      assert(bottom < 568 && !isCut, `${selector} at ${bottom}`);
    };
    await assertInView("#outcome", "ends in turn 2");
    await paste(page, "#game", `${GAME}-> 7`);
    await assertInView("#remarks", "7");
    await paste(page, "#game", GAME + GAME);
    await assertInView("#play-status", "Only the first");
    await paste(page, "#game", GAME.replace("3 3 3", `3 3 ${"x".repeat(200)}`));
    await assertInView("#remarks", "not a whole number");
  },
);
