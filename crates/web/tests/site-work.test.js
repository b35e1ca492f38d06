// What the user has typed, pasted or painted is never lost.
import assert from "node:assert/strict";
import { BOTH, browserTest, chosenIn, press, reload, textOf, untilText } from "./support/browser.js";
import {
  cell,
  editorText,
  openTab,
  paste,
  pasteOn,
  serve,
  settle,
  untilEditor,
  useTool,
  visit,
  watchClipboard,
  withControl,
} from "./support/site.js";

const { address } = await serve();
const PASTED = "# mine\nboard = [[0, 1], [0, 0]]\npieces = [[0, 0, 0]]";
const LINK = "#/play?game=2.1.00.02.1.2.4&rules=new-game&move=0";
const LINKED = "2 1\n0 0\n0 2\n1 2 4\n";

async function withPastedGame(page, host = address) {
  await visit(page, `${host}#/play`);
  await paste(page, "#game", PASTED);
  await page.waitForFunction(() => location.hash.includes("game=2.1."));
}

async function assertUndoes(page, editor, text) {
  await page.click(`${editor}-undo`);
  await untilEditor(page, editor, text);
}

browserTest("the board is cleared, drawn on, copied, undone and redone", { browsers: BOTH }, async (page) => {
  await withPastedGame(page);
  await useTool(page, 1);
  await page.click(cell(1, 2));
  await press(page, "Clear");
  await untilText(page, "#play-status", "Place a piece");
  await assertUndoes(page, "#game", PASTED);
  await page.click("#game-redo");
  await untilText(page, "#play-status", "Place a piece");

  await page.hover(cell(1, 1));
  await page.mouse.down();
  for (const column of [1, 2]) await page.hover(cell(2, column));
  await page.mouse.up();
  const dragged = "2 0\n1 0\n1 1\n";
  await untilEditor(page, "#game", dragged);
  for (const focus of [cell(1, 1), "#turn", "#lang", "nav a"]) {
    await page.focus(focus);
    await withControl(page, "z");
    await untilEditor(page, "#game", "2 0\n0 0\n0 0\n");
    await withControl(page, "y");
    await untilEditor(page, "#game", dragged);
  }

  await useTool(page, "piece");
  await page.click(cell(1, 2));
  await untilText(page, "#answer", "-1");
  await watchClipboard(page);
  const copied = async (button) => {
    await press(page, button);
    return page.evaluate(() => window.copied);
  };
  assert.equal(await copied("Copy input"), "2 1\n1 0\n1 1\n1 2 1\n");
  assert.equal(
    (await copied("Copy as lists")).replace(/\s/g, ""),
    "k=1board=[[1,0],[1,1],]pieces=[[0,1,0],]",
  );
});

browserTest("a drag paints its whole way, if it starts on the board", { browsers: BOTH }, async (page) => {
  await visit(page, `${address}#/play`);
  await paste(page, "#game", "4 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n");
  await settle(page);
  await useTool(page, 2);
  for (const [start, end] of [
    ["#painter .column-numbers", cell(3, 2)],
    [cell(1, 1), cell(1, 4)],
  ]) {
    await page.hover(start);
    await page.mouse.down();
    await page.hover(end);
    await page.mouse.up();
  }
  await untilEditor(page, "#game", "4 0\n2 2 2 2\n0 0 0 0\n0 0 0 0\n0 0 0 0\n");
});

browserTest("after Clear, a paste is the whole game", { browsers: BOTH }, async (page) => {
  await visit(page, `${address}#/play`);
  for (const target of ["#clear", "#game .cm-content"]) {
    await press(page, "Clear");
    await pasteOn(page, target, PASTED);
    await untilEditor(page, "#game", PASTED);
  }
});

browserTest(
  "a made game and the example are each undone at once, with the code's language",
  {},
  async (page) => {
    await withPastedGame(page);
    await page.locator("#turn").fill("9");
    for (const button of ["Random game", "Find"]) {
      await press(page, button);
      await page.waitForFunction(() => !document.querySelector("#game").textContent.includes("mine"));
      await assertUndoes(page, "#game", PASTED);
    }
    await openTab(page, "judge");
    await paste(page, "#code", "// mine");
    await page.select("#language", "cpp");
    await press(page, "Example");
    await withControl(page, "z");
    await untilEditor(page, "#code", "// mine");
    assert.equal(await chosenIn(page, "#language"), "cpp");
  },
);

browserTest(
  "Try again keeps a link that has not opened yet, and what was typed since",
  {},
  async (page, complaints) => {
    const host = await serve();
    for (const typed of [undefined, PASTED]) {
      host.missing = /\.wasm$/;
      await page.goto("about:blank");
      await visit(page, host.address + LINK);
      await untilText(page, "#play-status", "The download failed");
      if (typed) await paste(page, "#game", typed);
      await page.waitForNetworkIdle({ idleTime: 200 });
      host.missing = undefined;
      await press(page, "Try again");
      await page.waitForSelector("#play .replay");
      assert.equal(await editorText(page, "#game"), typed ?? LINKED);
    }
    assert.deepEqual(
      complaints.splice(0).filter((it) => !it.includes("404")),
      [],
    );
  },
);

browserTest("if the shared storage is full, the browser asks before work is left", {}, async (page) => {
  await page.evaluateOnNewDocument(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...entry) {
      if (this === localStorage) throw new Error("full");
      setItem.apply(this, entry);
    };
  });
  await visit(page, address);
  const asks = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert.equal(await asks(), false);
  await paste(page, "#code", "# mine");
  assert.deepEqual([await asks(), await textOf(page, "#code .cm-line")], [true, "# mine"]);
  page.on("dialog", (dialog) => dialog.accept());
  await reload(page);
  assert.deepEqual([await asks(), await textOf(page, "#code .cm-line")], [true, "# mine"]);
});

browserTest("earlier code outlasts the example, a copy of its tab and a huge paste", {}, async (page) => {
  await visit(page, address);
  await paste(page, "#code", "# first");
  await press(page, "Example");
  await paste(page, "#code", "# second");
  // A duplicated tab starts from just what a reloaded one does.
  await reload(page);
  await page.type("#code .cm-content", "#");
  await paste(page, "#code", "#\n".repeat(600_000));
  await paste(page, "#code", "# last");
  await press(page, "Earlier code");
  assert.match(await textOf(page, "#earlier pre"), /\n# second\n.*\n# first$/s);
});
