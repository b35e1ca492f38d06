// A seeded walk through two browser tabs, with links, Back, Forward, reloads and closing. After each
// action the page shows what `support/model.js` does. For a longer look, NEWGAME_WALK sets the number
// of actions, and NEWGAME_SEED the seed.
import assert from "node:assert/strict";
import { BOTH, browserTest, isShown, PHONE, reload, withAll } from "./support/browser.js";
import { contestText, gameIn, World } from "./support/model.js";
import { newgame } from "./support/newgame.js";
import { cell, go, paste, serve, settle, untilIdle, visit, withControl } from "./support/site.js";

const { address } = await serve();
const ACTIONS = Number(process.env.NEWGAME_WALK ?? 100);
const MORE_OFTEN = ["link", "switch", "back", "back", "forward"];
const RULES = ["new-game", "new-game-2"];
const LESSON = "4 4\n0 0 0 0\n0 0 1 0\n0 0 0 2\n0 0 0 0\n2 1 1\n2 2 1\n2 3 4\n1 3 4\n";
const TEXTS = {
  code: ["console.log(7);", "console.log(8);", "console.log(9) oops"],
  game: [
    "4 4 0000 0010 0000 0000 1 1 1 1 2 1 1 3 1 3 3 3",
    "# mine\nboard = [[0, 1], [0, 0]]\npieces = [[0, 0, 0]]",
    "4 4 half typed",
    newgame("trace --format json --rules new-game --turns 1", "2 1 00 00 1 1 1"),
  ],
};

/** Park and Miller's generator. */
function dice(seed) {
  let state = seed * 7919;
  return (choices) => {
    state = (state * 48_271) % 2_147_483_647;
    return choices[state % choices.length];
  };
}

const click = (page, selector) => withAll(page, selector, ([it]) => it.click());
const select = (page, selector, value) =>
  withAll(
    page,
    selector,
    ([it], chosen) => Object.assign(it, { value: chosen }).dispatchEvent(new Event("change")),
    value,
  );
const basisOf = ({ code, language, rules }) => [code, language, rules];

/** Each does something to the page, and the same to the model. Most do not wait for the page to catch up. */
function actionsIn({ page, model }, pick, step, seen) {
  const { state, view } = model;
  const name = view === "judge" ? "code" : "game";
  const choice =
    (key, values, list = `#${key}`) =>
    async () => {
      model.set({ [key]: pick(values) });
      await select(page, list, state[key]);
    };
  const travel = (by) => async () => {
    if (!model.entries[model.at + by]) return;
    model.at += by;
    seen.add(by < 0 ? "back" : "forward");
    await go(page, by);
  };
  const undo = (key, from, to) => async () => {
    model.travel(name, from, to);
    await withAll(page, "#rules", ([it]) => it.focus());
    await withControl(page, key);
  };
  const anywhere = {
    async switch() {
      const next = pick(["judge", "play", "play", "learn"]);
      if (next !== view) model.push(next);
      await click(page, `nav [href="#/${next}"]`);
    },
    async link() {
      const [colour, rules, move] = [pick([0, 1, 2]), pick(RULES), pick([0, 1, 2])];
      const text = `2 1\n0 0\n0 ${colour}\n1 1 1\n`;
      const game = gameIn(state.game, state.rules);
      const isThere = game && contestText(game.board, game.pieces) === text;
      // Whether the page knows that yet is a matter of timing.
      if (isThere && state.game !== text) return;
      model.push("play", structuredClone(state));
      model.open(text, rules, move);
      // With its number, it is never the address that is there already, which would make no new entry.
      const link = `#/play?game=2.1.00.0${colour}.1.1.1&rules=${rules}&move=${move}&step=${step}`;
      await page.evaluate((it) => location.assign(it), link);
    },
    back: travel(-1),
    forward: travel(1),
    rules: choice("rules", RULES),
    lang: choice("lang", ["en", "ko"]),
    reload: () => reload(page),
  };
  const editing = {
    async paste() {
      const text = pick(TEXTS[name]);
      const savedRules = name === "game" && gameIn(text, state.rules)?.savedRules;
      model.edit(name, { [name]: text, ...(savedRules && { rules: savedRules }) });
      await paste(page, `#${name}`, text);
      if (savedRules) await settle(page);
    },
    async type() {
      model.edit(name, { [name]: ` ${state[name]}` });
      await withAll(page, `#${name} .cm-content`, ([it]) => it.focus());
      // A move of the cursor makes what is typed next an edit of its own.
      for (const key of ["End", "Home"]) await withControl(page, key);
      await page.keyboard.type(" ");
      await page.waitForFunction(
        (it, text) => document.querySelector(`#${it} .cm-line`).textContent === text,
        {},
        name,
        state[name].split("\n")[0],
      );
    },
    undo: undo("z", "undo", "redo"),
    redo: undo("y", "redo", "undo"),
    async earlier() {
      await click(page, view === "judge" ? "#earlier-code" : "#earlier-games");
      const offered = await withAll(page, "#earlier pre", (all) => all.map((it) => it.textContent));
      for (const text of [...model.world.edited[name].values()].slice(-8))
        assert(offered.includes(text) || text === state[name] || !text.trim(), `${text} is lost`);
      await click(page, "#earlier form button");
    },
  };
  const judge = {
    language: choice("language", ["", "javascript"]),
    async run() {
      if (!state.code.trim()) return;
      model.ranOn = basisOf(state);
      await click(page, "#run-button");
      await untilIdle(page);
    },
  };
  const game = view === "play" && gameIn(state.game, state.rules);
  const onceRead = (act) => () => settle(page).then(act);
  const play = game && {
    paint: onceRead(async () => {
      const colour = pick([0, 1, 2]);
      const board = game.board.with(1, game.board[1].with(0, colour));
      if (colour !== game.board[1][0]) model.edit("game", { game: contestText(board, game.pieces) });
      await click(page, `[name=tool][value="${colour}"]`);
      await click(page, cell(2, 1));
      await settle(page);
    }),
    step: onceRead(async () => {
      if (state.move >= 2) return;
      state.move++;
      await click(page, "#play [name=forward]");
    }),
    speed: onceRead(choice("speed", [0.5, 1, 4], "#play .speed")),
  };
  const learn = {
    async example() {
      model.push("play", structuredClone(state));
      model.open(LESSON, "new-game-2", 0);
      await click(page, "#play-example");
    },
  };
  return { ...anywhere, ...{ judge: { ...editing, ...judge }, play: { ...editing, ...play }, learn }[view] };
}

/** All that the tab in view shows of the state. */
function onShow() {
  const one = (selector) => document.querySelector(selector);
  const view = one("main > section:not([hidden])").id;
  const editor = view === "judge" ? "#code" : "#game";
  const lines = [...document.querySelectorAll(`${editor} .cm-line`)];
  const text = lines.map((it) => (it.querySelector(".cm-placeholder") ? "" : it.textContent)).join("\n");
  const canUndo = one(`${editor}-undo`).ariaDisabled === "false";
  const [move, speed] = [".slider", ".speed"].map((it) => one(`#play ${it}`)?.value ?? "none");
  return {
    view,
    rules: one("#rules").value,
    lang: document.documentElement.lang,
    ...(view === "judge" && { text, canUndo, language: one("#language").value }),
    ...(view === "play" && { text, canUndo, answer: one("#answer").textContent, move, speed }),
  };
}

function expected({ view, state }) {
  const name = view === "judge" ? "code" : "game";
  const [text, canUndo, game] = [state[name], state.undo[name].length > 0, gameIn(state.game, state.rules)];
  const [move, speed] = [state.move, state.speed].map((it) => (game ? `${it}` : "none"));
  return {
    view,
    rules: state.rules,
    lang: state.lang,
    ...(view === "judge" && { text, canUndo, language: state.language }),
    ...(view === "play" && { text, canUndo, answer: game?.answer ?? "?", move, speed }),
  };
}

async function walk(first, complaints, seed, viewport) {
  const [pick, world, log, seen] = [dice(seed), new World(), [], new Set()];
  async function newTab(view) {
    const page = await first.browserContext().newPage();
    page.setDefaultTimeout(first.getDefaultTimeout());
    page.on("pageerror", (error) => complaints.push(`${error}`));
    await page.setViewport(viewport);
    await visit(page, `${address}#/${view}`);
    return { page, model: world.newTab(view) };
  }
  let [tab, other] = [await newTab("judge"), await newTab("play")].reverse();
  const withTabs = {
    async otherTab() {
      [tab, other] = [other, tab];
      await tab.page.bringToFront();
    },
    async close() {
      await tab.page.close();
      tab = await newTab(pick(["judge", "play"]));
    },
  };

  for (let step = 0; step < ACTIONS; step++) {
    const actions = { ...actionsIn(tab, pick, step, seen), ...withTabs };
    const name = pick([...Object.keys(actions), ...MORE_OFTEN]);
    log.push(name);
    const story = `seed ${seed}, step ${step}: ${log.slice(-15).join(", ")}`;
    await actions[name]().catch((error) => assert.fail(`${story}: ${error}`));
    if (name !== "back" && name !== "forward") seen.add(name);
    // Now and then the next action comes at once.
    if (pick([true, false, false])) continue;
    const { page, model } = tab;
    await settle(page);
    const [shown, wanted] = [await page.evaluate(onShow), expected(model)];
    assert.deepEqual(shown, wanted, `${story}\n${JSON.stringify(shown)}\n${JSON.stringify(wanted)}`);
    if (await isShown(page, "#run :is(.verdict, .finding)"))
      assert.deepEqual(basisOf(model.state), model.ranOn, story);
  }
  for (const name of ["link", "back", "reload", "paste", "close"])
    assert(seen.has(name), `seed ${seed} has no ${name}`);
}

browserTest("a random walk shows what the model does", { browsers: BOTH }, async (page, complaints) => {
  const isFirefox = /firefox/i.test(await page.browser().version());
  const seed = Number(process.env.NEWGAME_SEED ?? 1) + Number(isFirefox) * 1000;
  await walk(page, complaints, seed, isFirefox ? PHONE : { width: 1000, height: 800 });
});
