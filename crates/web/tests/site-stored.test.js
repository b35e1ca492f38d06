// A link, a draft and undo histories that a release has made still open, whole.
import assert from "node:assert/strict";
import { browserTest, chosenIn, reload, textOf } from "./support/browser.js";
import { shown } from "./support/measure.js";
import { read, states } from "./support/newgame.js";
import { openTab, serve, settle, untilEditor, visit, withControl } from "./support/site.js";

const { address } = await serve();
const { link, draft } = JSON.parse(read("crates/web/tests/stored/01ea64e/playground.json"));
// The link holds the same game as the draft.
const STATES = states(draft["newgame.game"], "--rules new-game");

browserTest("a link opens its game, under its rules and at its move", {}, async (page) => {
  await visit(page, address + link);
  await page.waitForFunction(() => document.querySelector("#play .slider")?.value === "3");
  assert.deepEqual([await chosenIn(page, "#rules"), await shown(page)], ["new-game", [STATES[3]]]);
});

browserTest("a draft has its code, its game and its choices", {}, async (page) => {
  await page.evaluateOnNewDocument((stored) => Object.assign(localStorage, stored), draft);
  await visit(page, address);
  assert.equal(await textOf(page, "#code .cm-line"), draft["newgame.code"]);
  const choices = await Promise.all(["#lang", "#rules", "#language"].map((list) => chosenIn(page, list)));
  assert.deepEqual(choices, ["ko", "new-game", "python"]);

  await openTab(page, "play");
  await page.waitForSelector("#play .replay", { visible: true });
  assert.equal(await textOf(page, "#game .cm-line"), draft["newgame.game"]);
  assert.deepEqual(await shown(page), [STATES[0]]);
});

browserTest("a stored edit can be undone", {}, async (page) => {
  const histories = JSON.parse(read("crates/web/tests/stored/1ef3891/histories.json"));
  await page.evaluateOnNewDocument((stored) => Object.assign(localStorage, stored), histories);
  await visit(page, address);
  for (const [tab, editor, earlier] of [
    ["judge", "#code", "# 첫 풀이"],
    ["play", "#game", "4 4 0000 0000 0000 0000 1 1 1 1 2 1 1 3 1 3 3 3"],
  ]) {
    await openTab(page, tab);
    await page.focus(`${editor} .cm-content`);
    await withControl(page, "z");
    await untilEditor(page, editor, earlier);
  }
});

browserTest(
  "a tab that was left open keeps its own draft, and a closed one's can be had back",
  {},
  async (page) => {
    await page.evaluateOnNewDocument((stored) => {
      Object.assign(sessionStorage, stored);
      localStorage["newgame.code"] = "# of another tab";
      history.replaceState("own", "");
    }, draft);
    await visit(page, `${address}#/play?game=2.1.00.00.1.1.1&rules=new-game-2&move=0`);
    await untilEditor(page, "#game", draft["newgame.game"]);
    await openTab(page, "judge");
    await page.click("#earlier-code");
    assert.equal(await textOf(page, "#earlier pre"), "# of another tab");
  },
);

browserTest("a state of version 2 opens whole, and a damaged one not at all", {}, async (page) => {
  const stored = JSON.parse(read("crates/web/tests/stored/version-2/shared.json"));
  const openWith = async (shared) => {
    await page.evaluateOnNewDocument((it) => {
      sessionStorage.clear();
      Object.assign(localStorage, it);
      history.replaceState(null, "", "#/play");
    }, shared);
    await reload(page);
  };
  await visit(page, `${address}#/play`);
  await openWith(stored);
  await untilEditor(page, "#game", "2 1\n0 0\n0 2\n1 2 4\n");
  assert.equal(await chosenIn(page, "#rules"), "new-game");
  await settle(page);
  await page.click("#earlier-games");
  assert.equal(await textOf(page, "#earlier pre"), "# mine");
  await page.keyboard.press("Escape");
  await withControl(page, "z");
  await untilEditor(page, "#game", "# mine");
  assert.equal(await chosenIn(page, "#rules"), "new-game-2");

  const key = "newgame.state.latest";
  await settle(page);
  await openWith({ [key]: stored[key].replace('"speed":1', '"speed":"fast"') });
  await untilEditor(page, "#game", read("examples/game.txt"));
  assert.equal(await chosenIn(page, "#rules"), "new-game-2");
});
