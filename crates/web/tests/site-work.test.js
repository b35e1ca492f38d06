// What the user has typed, pasted or painted is never lost, and the rules never change in silence.
import assert from "node:assert/strict";
import {
  BOTH,
  browserTest,
  chosenIn,
  isShown,
  PHONE,
  press,
  reload,
  textOf,
  untilText,
} from "./support/browser.js";
import { newgame } from "./support/newgame.js";
import {
  cell,
  editorText,
  openTab,
  paste,
  serve,
  settle,
  untilEditor,
  useTool,
  visit,
  watchClipboard,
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
  await assertUndoes(page, "#game", "2 0\n0 0\n0 0\n");
  await page.focus(cell(1, 1));
  await page.keyboard.down("Control");
  await page.keyboard.press("y");
  await page.keyboard.up("Control");
  await untilEditor(page, "#game", dragged);

  // A drag that starts beside the board is an edit of its own.
  await paste(page, "#game", PASTED);
  await page.hover("#painter .row-numbers");
  await page.mouse.down();
  await page.hover(cell(2, 1));
  await page.mouse.up();
  await page.waitForFunction(() => !document.querySelector("#game").textContent.includes("mine"));
  await assertUndoes(page, "#game", PASTED);
  await assertUndoes(page, "#game", dragged);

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

browserTest(
  "whatever replaces a text is undone at once, after a reload too",
  { browsers: BOTH },
  async (page) => {
    await page.setViewport(PHONE);
    await withPastedGame(page);
    await page.locator("#turn").fill("9");
    for (const act of [
      () => press(page, "Random game"),
      () => press(page, "Find"),
      () => page.click(cell(2, 2)),
      () => page.evaluate((it) => location.assign(it), LINK),
    ]) {
      await act();
      await page.waitForFunction(() => !document.querySelector("#game").textContent.includes("mine"));
      await reload(page);
      await assertUndoes(page, "#game", PASTED);
      await settle(page);
    }
    await openTab(page, "judge");
    await paste(page, "#code", "# mine");
    await press(page, "Example");
    await reload(page);
    await assertUndoes(page, "#code", "# mine");
  },
);

browserTest(
  "a reload and Back keep a text that is no game, and each tab has its own",
  { browsers: BOTH },
  async (page) => {
    await withPastedGame(page);
    await openTab(page, "judge");
    await page.select("#rules", "new-game");
    await openTab(page, "play");
    await paste(page, "#game", "4 4\n0 0 7 0");
    await untilText(page, "#remarks", "7 is not a colour");

    const other = await page.browserContext().newPage();
    await visit(other, address + LINK);
    await untilEditor(other, "#game", LINKED);
    await other.close();

    // That entry was written for the earlier game, under the other rules.
    await page.evaluate(
      () =>
        new Promise((gone) => {
          addEventListener("hashchange", () => gone());
          history.go(-2);
        }),
    );
    await reload(page);
    await untilText(page, "#remarks", "7 is not a colour");
    assert.deepEqual(
      [await editorText(page, "#game"), await chosenIn(page, "#rules")],
      ["4 4\n0 0 7 0", "new-game"],
    );
  },
);

browserTest(
  "a link or a stored game says that it has changed the rules",
  { browsers: BOTH },
  async (page) => {
    await visit(page, address + LINK);
    await untilText(page, "#rules-notice", "The link has changed the rules to New Game,");
    await press(page, "Back to New Game 2");
    assert.deepEqual(
      [await chosenIn(page, "#rules"), await isShown(page, "#rules-notice")],
      ["new-game-2", false],
    );

    await paste(page, "#game", newgame("trace --format json --rules new-game --turns 1", LINKED));
    await untilText(page, "#rules-notice", "saved with the rules of New Game,");
    // The stored rules do not win over the user's next choice, on any tab.
    await openTab(page, "judge");
    await page.select("#rules", "new-game-2");
    await openTab(page, "play");
    await untilText(page, "#play .summary", "new-game-2");
    assert.equal(await chosenIn(page, "#rules"), "new-game-2");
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

browserTest("if nothing can be stored, the browser asks before work is left", {}, async (page) => {
  await page.evaluateOnNewDocument(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await visit(page, address);
  const asks = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert.equal(await asks(), false);
  await paste(page, "#code", "# mine");
  assert.deepEqual([await asks(), await textOf(page, "#code .cm-line")], [true, "# mine"]);
  page.on("dialog", (dialog) => dialog.accept());
});
