// The replay's controls, keys and address show the engine's states.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { BOTH, browserTest, press, reload, textOf } from "./support/browser.js";
import { shown } from "./support/measure.js";
import { newgame, pageOf, read, saved, states } from "./support/newgame.js";

const EXAMPLE = read("examples/game.txt");
const SIX_HIGH = "4 6 0000 0010 0000 0000 2 1 1 1 2 4 1 3 4 3 3 3 2 4 2 2 2 1";
const LOOPS = "4 4 2002 2222 2020 2222 1 1 1 3 2 1 3 4 3 4 1 4";

const open = (page, file, address = "") => page.goto(pathToFileURL(file).href + address);
const moveOf = (page) => page.evaluate(() => Number(document.querySelector(".slider").value));
const untilAddress = (page, address) => page.waitForFunction((it) => location.hash === it, {}, address);

browserTest("keys and buttons step through the game", { browsers: BOTH }, async (page) => {
  const all = states(EXAMPLE);
  const sentences = newgame("trace", EXAMPLE).match(/Piece .*/g);
  await open(page, pageOf(EXAMPLE));
  assert.deepEqual(await shown(page), [all[0]]);
  for (const [index, sentence] of sentences.entries()) {
    await page.keyboard.press("ArrowRight");
    assert.deepEqual([await shown(page), await textOf(page, ".sentence")], [[all[index + 1]], sentence]);
    await untilAddress(page, `#move=${index + 1}`);
  }
  assert.match(await textOf(page, ".outcome"), /4 high/);

  await page.focus(".slider");
  const last = sentences.length;
  for (const [key, move] of [
    ["ArrowRight", last],
    ["Home", 0],
    ["ArrowDown", 5],
    ["ArrowLeft", 4],
    ["ArrowUp", 0],
  ]) {
    await page.keyboard.press(key);
    assert.deepEqual(await shown(page), [all[move]], key);
  }
  for (const [button, move] of [
    ["forward", 1],
    ["turnForward", 5],
    ["back", 4],
    ["turnBack", 0],
  ]) {
    await page.click(`[name=${button}]`);
    assert.deepEqual(await shown(page), [all[move]], button);
  }
  await press(page, "Ending");
  assert.deepEqual(await shown(page), [all[last]]);
});

browserTest("a link opens at its move, and a cut replay says that it is", {}, async (page) => {
  await open(page, pageOf(EXAMPLE), "#move=7");
  assert.deepEqual(await shown(page), [states(EXAMPLE)[7]]);
  await open(page, pageOf(EXAMPLE, "--turns 2..3"), "#move=2");
  assert.deepEqual(await shown(page), [states(EXAMPLE)[7]]);
  assert.equal(await page.$eval(".slider", (it) => it.ariaValueText), "Turn 2, piece 2");
  assert.equal(await textOf(page, ".notice"), "Only turns 2 to 3 are shown.");
  await press(page, "Last");
  assert.equal(await textOf(page, ".outcome"), "Only turns 2 to 3 are shown. The game ends in turn 4.");
});

browserTest("it animates unless asked not to, plays, and announces the ending", {}, async (page) => {
  const animations = () =>
    page.$eval("[name=forward]", (button) => {
      button.click();
      return document.getAnimations().length;
    });
  await open(page, pageOf(SIX_HIGH), "#move=5");
  assert.equal(await animations(), 3, "the block of three moves");
  await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  await open(page, pageOf(SIX_HIGH), "#move=5");
  assert.equal(await animations(), 0);

  await open(page, pageOf(SIX_HIGH));
  for (const key of ["+", "+", "+", "p"]) await page.keyboard.press(key);
  await untilAddress(page, "#move=6");
  assert.equal(await page.$eval(".speed", (it) => it.value), "16");
  assert.equal(await page.$eval(".play", (it) => it.name), "play");
  assert.match(await textOf(page, "[role=status]"), /6 high, so the game ends in turn 1\. Answer: 1$/);
});

browserTest(
  "a turn can be typed, and a reload at top speed loses no move",
  { browsers: BOTH },
  async (page) => {
    await open(page, pageOf(LOOPS, "--turns ..1000"));
    await page.focus(".turn");
    await page.keyboard.type("700\n");
    assert.equal(await moveOf(page), 699 * 4 + 1);

    await page.select(".speed", "16");
    await page.click(".play");
    await page.waitForFunction(() => document.querySelector(".turn").value > 702);
    const [move, address] = await page.$eval(".slider", (it) => [Number(it.value), location.hash]);
    // The address may wait for the next instant in which the browser lets it change.
    assert([move - 1, move].includes(Number(address.replace("#move=", ""))), `${address} at ${move}`);
    await reload(page);
    assert((await moveOf(page)) >= move - 1);
  },
);

browserTest("the keyboard reaches all of a short screen", { browsers: BOTH }, async (page) => {
  await page.setViewport({ width: 568, height: 320 });
  for (const key of ["ArrowDown", "PageDown", "End", " "]) {
    await open(page, pageOf(EXAMPLE, "--versus ignores-red"));
    const move = await moveOf(page);
    await page.keyboard.press(key);
    await page.waitForFunction(() => scrollY > 0);
    assert.equal(await moveOf(page), move, key);
  }
});

browserTest("two games open where they part, with the difference marked", {}, async (page) => {
  const both = [states(EXAMPLE), states(EXAMPLE, "--rules new-game")];
  const parting = both[0].findIndex((state, move) => `${state}` !== `${both[1][move]}`);
  await open(page, pageOf(EXAMPLE, "--versus bottom-only"));
  const [right, mistaken] = both.map((all) => all[parting]);
  assert.deepEqual(await shown(page), [right, mistaken]);
  const differing = [...right.keys()].filter((piece) => right[piece] !== mistaken[piece]).map((it) => it + 1);
  assert.equal(await textOf(page, ".piece.differs"), [...differing, ...differing].join("\n"));
});

browserTest("a loop is called one, however late, and the sibling's rule is stated", {}, async (page) => {
  await open(page, pageOf(LOOPS));
  await press(page, "Loop starts");
  assert.deepEqual(await shown(page), [states(LOOPS)[8]]);
  assert.match(await textOf(page, ".outcome"), /^The loop starts here/);
  await open(page, pageOf(LOOPS, "--limit 3 --rules new-game"), "#move=99");
  assert.match(await textOf(page, ".outcome"), /would never end: it loops after turn 2, every 2 turns/);
  assert.equal(await textOf(page, ".notice"), "Only the bottom piece of a stack moves.");
});

browserTest("a page is ASCII and asks for nothing, and a file name stays text", {}, async (page) => {
  const name = '<!--<script><img src=x onerror=alert(1)> "&amp; 게임 🎲.txt';
  const html = newgame("trace --format html --lang ko", "", saved(name, EXAMPLE));
  assert.match(html, /^[\n -~]+$/);
  // As `>` in PowerShell 5 saves it.
  const file = saved("wide.html", Buffer.from(`\ufeff${html.replaceAll("\n", "\r\n")}`, "utf16le"));
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(page, file);
  assert.deepEqual([await textOf(page, "h1"), await textOf(page, ".answer")], [name, "답: 4"]);
  assert.deepEqual(
    requests.filter((url) => url !== "data:,"),
    [pathToFileURL(file).href],
  );
});

browserTest(
  "play does not write over a typed turn, and the keys work after any click",
  { browsers: BOTH },
  async (page) => {
    await open(page, pageOf(LOOPS, "--turns ..1000"));
    await page.select(".speed", "16");
    await page.click(".play");
    await page.click(".turn");
    await page.keyboard.type("50", { delay: 150 });
    await page.setViewport({ width: 700, height: 400 });
    await page.keyboard.type("0\n", { delay: 150 });
    assert.equal(await moveOf(page), 499 * 4 + 1);
    for (const [index, selector] of [undefined, ".speed", ".cell", ".legend"].entries()) {
      if (selector === ".speed") await page.focus(selector);
      else if (selector) await page.click(selector);
      await page.keyboard.press("ArrowRight");
      assert.equal(await moveOf(page), 499 * 4 + 2 + index, selector);
    }
    assert.equal(await page.$eval(".speed", (it) => it.value), "16");
  },
);

browserTest("a side that loops plays on beside a longer game", {}, async (page) => {
  // With the mistake, it loops long before the right game ends.
  const game = newgame("gen --size 4 --pieces 4 --ends-on 60 --seed 3");
  await open(page, pageOf(game, "--versus bottom-only"), "#move=200");
  const looping = states(game, "--rules new-game --turns ..50");
  assert(states(game, "--rules new-game").length < 200);
  assert.deepEqual(await shown(page), [states(game)[200], looping[200]]);
  await press(page, "Ending");
  assert.match(await textOf(page, ".mistaken .outcome"), /loops for ever/);
});

browserTest("of two mistakes, the page leads with the one that parts the games", {}, async (page) => {
  await open(page, pageOf(SIX_HIGH, "--versus counts-from-zero+moves-alone"));
  assert.match(await textOf(page, ".lead"), /^The program leaves a piece's riders behind\./);
});
