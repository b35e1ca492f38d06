// Ways in which a game, its rules and its move could come apart. `site-random.test.js` looks for others.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { BOTH, browserTest, chosenIn, isShown, press, reload, textOf, untilText } from "./support/browser.js";
import { newgame, read } from "./support/newgame.js";
import {
  editorText,
  go,
  openTab,
  paste,
  serve,
  settle,
  untilEditor,
  visit,
  withControl,
} from "./support/site.js";

const { address } = await serve();
const EXAMPLE = read("examples/game.txt");
const linkTo = (colour, rules) => `#/play?game=2.1.00.0${colour}.1.2.4&rules=${rules}&move=1`;
const linked = (colour) => `2 1\n0 0\n0 ${colour}\n1 2 4\n`;
const follow = (page, link) => page.evaluate((it) => location.assign(it), link);

async function assertShows(page, game, rules) {
  await settle(page);
  assert.deepEqual([await editorText(page, "#game"), await chosenIn(page, "#rules")], [game, rules]);
}

browserTest(
  "another tab changes nothing here, and its work outlasts it",
  { browsers: BOTH },
  async (page) => {
    await visit(page, `${address}#/play`);
    const other = await page.browserContext().newPage();
    await visit(other, `${address}#/play`);
    await other.select("#rules", "new-game");
    await paste(other, "#game", linked(1));
    await other.close();
    await page.bringToFront();
    await reload(page);
    await assertShows(page, EXAMPLE, "new-game-2");

    await paste(page, "#game", linked(2));
    await press(page, "Earlier games");
    await press(page, "Bring it back");
    await assertShows(page, linked(1), "new-game");
  },
);

browserTest(
  "Back and undo return to the game before a link, and to its rules",
  { browsers: BOTH },
  async (page) => {
    await visit(page, address + linkTo(0, "new-game-2"));
    await follow(page, linkTo(1, "new-game"));
    await untilText(page, "#rules-notice", "comes with the rules of New Game,");
    await go(page, -1);
    await assertShows(page, linked(0), "new-game-2");
    assert.equal(await isShown(page, "#rules-notice"), false);
    await go(page, 1);
    await assertShows(page, linked(1), "new-game");

    await openTab(page, "learn");
    const taught = await textOf(page, "[data-text=formatAnswer] code");
    await press(page, "Open in Play");
    await untilText(page, "#fate", `ends in turn ${taught}`);
    await press(page, "Back to New Game");
    assert.equal(await chosenIn(page, "#rules"), "new-game");
    await go(page, -1);
    assert(await isShown(page, "#learn"));
    await go(page, -1);
    await reload(page);
    await assertShows(page, linked(1), "new-game");
    await withControl(page, "z");
    await assertShows(page, linked(0), "new-game-2");
  },
);

browserTest(
  "a choice of rules outlasts those that a game was saved with",
  { browsers: BOTH },
  async (page) => {
    const saved = newgame("trace --format json --rules new-game --turns 1", linked(0));
    await visit(page, `${address}#/play`);
    await paste(page, "#game", saved);
    await untilText(page, "#rules-notice", "comes with the rules of New Game,");
    await page.select("#rules", "new-game-2");
    await reload(page);
    await assertShows(page, saved, "new-game-2");
    await page.focus("#game .cm-content");
    await page.keyboard.press("Enter");
    await assertShows(page, `${saved}\n`, "new-game-2");
    assert.match(await textOf(page, "#play-status"), /saved with the rules of New Game,/);
  },
);

browserTest(
  "a reload takes no address for a link, even if that is old and the entry has lost its id",
  {},
  async (page) => {
    await visit(page, address + linkTo(0, "new-game"));
    await page.evaluate(() => {
      history.replaceState(null, "");
      history.replaceState = () => {};
    });
    await paste(page, "#game", "# mine");
    await reload(page);
    await untilEditor(page, "#game", "# mine");
  },
);

browserTest("Back from a link at another move returns to the tab before it", {}, async (page) => {
  await visit(page, address + linkTo(0, "new-game-2"));
  await settle(page);
  await openTab(page, "judge");
  await follow(page, linkTo(0, "new-game-2").replace("move=1", "move=2"));
  await settle(page);
  // The address is written at once only after a pause.
  await sleep(100);
  await go(page, -1);
  assert(await isShown(page, "#judge"));
});
