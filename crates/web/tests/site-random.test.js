// Seeded random actions on every tab never lose work, leave a verdict beside other code, or log an error.
// NEWGAME_WALK sets the number of actions, for a longer look.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { browserTest, chosenIn, isShown, PHONE, reload, textOf, withAll } from "./support/browser.js";
import { newgame } from "./support/newgame.js";
import { editorText, openTab, paste, serve, settle, untilIdle, visit } from "./support/site.js";

const { address } = await serve();
const ACTIONS = Number(process.env.NEWGAME_WALK ?? 70);
const TABS = ["judge", "play", "learn"];
const GAMES = [
  "4 4 0000 0010 0000 0000 1 1 1 1 2 1 1 3 1 3 3 3",
  "# mine\nboard = [[0, 1], [0, 0]]\npieces = [[0, 0, 0]]",
  "4 4 half typed",
  newgame("trace --format json --rules new-game --turns 1", "2 1 00 00 1 1 1"),
];

/** Park and Miller's generator. */
function dice(seed) {
  let state = seed;
  return (choices) => {
    state = (state * 48_271) % 2_147_483_647;
    return choices[state % choices.length];
  };
}

/** Clicks the element if it can be clicked just now. */
const click = (page, selector) =>
  withAll(page, selector, (all) => all.find((it) => it.checkVisibility() && !it.closest("[inert]"))?.click());

/** What a verdict may stand beside. */
const basisOf = async (page) => ({
  code: await editorText(page, "#code"),
  language: await chosenIn(page, "#language"),
  rules: await chosenIn(page, "#rules"),
});

/** Each tab's actions. One that returns the name of an editor may change that editor's text. */
function actionsOn(page, pick, started) {
  const start = (button, pane) => async () => {
    const isAwaited = pick([true, false]);
    if (isAwaited) await untilIdle(page);
    if (await isShown(page, "#stop")) return;
    started[pane] = await basisOf(page);
    await click(page, button);
    if (isAwaited) await untilIdle(page);
  };
  const replacing = (editor, act) => () => act().then(() => editor);
  const typing = (editor) => async () => {
    await withAll(page, `${editor} .cm-content`, ([it]) => it.focus());
    await page.keyboard.type(pick([" ", "1", "\n"]));
    return editor;
  };
  const anywhere = {
    switch: () => openTab(page, pick(TABS)),
    rules: () => page.select("#rules", pick(["new-game", "new-game-2"])).then(() => "#rules"),
    lang: () => page.select("#lang", pick(["en", "ko"])).then(() => {}),
    reload: () => reload(page),
    // There is always an earlier entry of the site's to go back to.
    back: async () => {
      const hash = await page.evaluate(() => location.hash);
      await openTab(page, pick(TABS.filter((tab) => !hash.includes(tab))));
      await settle(page);
      await page.evaluate(
        () =>
          new Promise((gone) => {
            addEventListener("hashchange", () => gone());
            history.back();
          }),
      );
    },
    link: replacing("#game", () =>
      page.evaluate(
        (it) => location.assign(it),
        `#/play?game=2.1.00.0${pick([0, 1, 2])}.1.1.${pick([1, 2])}&rules=${pick(["new-game", "new-game-2"])}&move=1`,
      ),
    ),
    wait: () => sleep(pick([20, 200])),
  };
  const judge = {
    type: typing("#code"),
    paste: replacing("#code", () =>
      paste(page, "#code", `console.log(${pick([7, 8, 9])})${pick([";", " oops"])}`),
    ),
    language: () => page.select("#language", pick(["", "javascript"])).then(() => {}),
    judge: start("#judge-button", "report"),
    run: start("#run-button", "run"),
    stop: () => click(page, "#stop"),
    pane: () => click(page, pick(["#show-report", "#show-run"])),
  };
  const play = {
    type: typing("#game"),
    paste: replacing("#game", () => paste(page, "#game", pick(GAMES))),
    paint: replacing("#game", async () => {
      await click(page, `[name=tool][value="${pick([0, 1, 2, "piece", "remove"])}"]`);
      await click(page, `#painter .cell:nth-child(${pick([1, 2, 3, 4])})`);
    }),
    button: replacing("#game", () => click(page, pick(["#random", "#clear"]))),
    step: () => click(page, "#play [name=forward]"),
  };
  const learn = {
    lesson: () => click(page, `#lessons details:nth-child(${pick([1, 2, 3, 4, 5, 6])}) summary`),
    step: () => click(page, "details[open] [name=forward]"),
    example: replacing("#game", () => click(page, "#play-example")),
  };
  const twice = (own) => [...Object.entries(own), ...Object.entries(own), ...Object.entries(anywhere)];
  return {
    judge: twice(judge),
    play: twice(play),
    learn: [...Object.entries(learn), ...Object.entries(anywhere)],
  };
}

async function walk(page, seed) {
  const [pick, started, log, seen] = [dice(seed), {}, [], { verdicts: 0, undos: 0 }];
  const actions = actionsOn(page, pick, started);
  // The page's own random games must be the same each time too.
  await page.evaluateOnNewDocument((it) => void Object.assign(Math, { random: () => 1 / (it + 1) }), seed);
  await visit(page, `${address}#/play`);
  const texts = { "#game": await editorText(page, "#game"), "#code": "console.log(7);" };
  await openTab(page, "judge");
  await paste(page, "#code", texts["#code"]);
  let rules = await chosenIn(page, "#rules");

  for (let step = 0; step < ACTIONS; step++) {
    // Each tab has its share of the walk, and is returned to when an action has left it.
    const home = TABS[Math.floor((step / ACTIONS) * 2.3)];
    const [name, act] = (await isShown(page, `#${home}`))
      ? pick(actions[home])
      : ["return", () => openTab(page, home)];
    const mayChange = await act();
    log.push(name);
    await settle(page);
    const story = `seed ${seed}, step ${step}: ${log.slice(-12).join(", ")}`;

    for (const [editor, before] of Object.entries(texts)) {
      if (!(await isShown(page, editor))) continue;
      texts[editor] = await editorText(page, editor);
      if (texts[editor] === before) continue;
      assert.equal(mayChange, editor, `${story}: ${JSON.stringify([before, texts[editor]])}`);
      if (name === "type") continue;
      await click(page, `${editor}-undo`);
      assert.equal(await editorText(page, editor), before, story);
      await click(page, `${editor}-redo`);
      await settle(page);
      seen.undos++;
    }
    const now = await chosenIn(page, "#rules");
    assert(now === rules || mayChange === "#rules" || (await isShown(page, "#rules-notice")), story);
    rules = now;
    for (const pane of ["report", "run"]) {
      if (!(await isShown(page, `#${pane} :is(.verdict, .finding)`))) continue;
      const basis = await basisOf(page);
      assert.deepEqual(basis, started[pane], story);
      const printed = /^console\.log\((\d+)\);\s*$/.exec(basis.code)?.[1];
      if (printed) assert((await textOf(page, `#${pane} .value span`)).endsWith(printed), story);
      seen.verdicts++;
    }
  }
  assert(seen.verdicts > 0 && seen.undos > 0, `seed ${seed} has checked too little: ${JSON.stringify(seen)}`);
}

browserTest("a random walk on a wide screen", {}, (page) => walk(page, 1));

browserTest("a random walk on a phone", { browsers: ["firefox"] }, async (page) => {
  await page.setViewport(PHONE);
  await walk(page, 2);
});
