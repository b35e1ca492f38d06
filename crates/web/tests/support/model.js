// What the playground must show after each action, written from `docs/playground.md` and not from its code.
import { newgame, read } from "./newgame.js";

const played = new Map();

/** What the command line makes of a text, if that is a game. */
export function gameIn(text, rules) {
  const key = rules + text;
  if (!played.has(key)) {
    try {
      const savedRules = /"rules":"([\w-]+)"/.exec(text)?.[1];
      const own = `trace --format json --turns 1 --rules ${savedRules ?? rules}`;
      const { board, pieces } = JSON.parse(newgame(own, text).split("\n")[0]);
      const answer = newgame(`solve --rules ${rules}`, contestText(board, pieces)).trim();
      played.set(key, { board, pieces, answer, savedRules });
    } catch {
      played.set(key, undefined);
    }
  }
  return played.get(key);
}

export function contestText(board, pieces) {
  const number = (direction) => ["right", "left", "up", "down"].indexOf(direction) + 1;
  const starts = pieces.map(({ row, column, direction }) => [row, column, number(direction)]);
  return [[board.length, pieces.length], ...board, ...starts].map((line) => `${line.join(" ")}\n`).join("");
}

const FIRST = {
  code: "",
  game: read("examples/game.txt"),
  rules: "new-game-2",
  lang: "en",
  language: "",
  move: 0,
  speed: 1,
  undo: { code: [], game: [] },
  redo: { code: [], game: [] },
};

/** A browser profile. */
export class World {
  latest = FIRST;
  /** For each state in which a text was edited, the last that it held. The latest edit is last. */
  edited = { code: new Map(), game: new Map() };

  newTab(view) {
    return new Tab(this, { ...structuredClone(this.latest), move: 0 }, view);
  }
}

class Tab {
  at = 0;

  constructor(world, state, view) {
    this.world = world;
    this.entries = [{ state, view }];
  }

  get state() {
    return this.entries[this.at].state;
  }

  get view() {
    return this.entries[this.at].view;
  }

  push(view, state = this.state) {
    this.entries.splice(++this.at, Infinity, { state, view });
  }

  set(change) {
    const { state, world } = this;
    for (const name of ["code", "game"]) {
      if (!(name in change) || change[name] === state[name]) continue;
      world.edited[name].delete(state);
      world.edited[name].set(state, change[name]);
    }
    if ("game" in change && change.game !== state.game) state.move = 0;
    world.latest = structuredClone(Object.assign(state, change));
  }

  /** `change` has the new text, and the choices that come with it. */
  edit(name, change) {
    const changed = Object.keys(change).filter((key) => key === name || change[key] !== this.state[key]);
    this.state.undo[name].push(Object.fromEntries(changed.map((key) => [key, this.state[key]])));
    this.state.redo[name] = [];
    this.set(change);
  }

  /** As `edit`, unless nothing would change. */
  replace(name, change) {
    if (Object.keys(change).some((key) => change[key] !== this.state[key])) this.edit(name, change);
  }

  travel(name, from, to) {
    const change = this.state[from][name].pop();
    if (!change) return;
    this.state[to][name].push(Object.fromEntries(Object.keys(change).map((key) => [key, this.state[key]])));
    this.set(change);
  }

  open(game, rules, move) {
    this.replace("game", { game, rules });
    // A move is no change that a new tab would start from.
    this.state.move = move;
  }
}
