// All that a browser tab shows and must show again, as one value.
import exampleGame from "../../../examples/game.txt";
import { SPEEDS } from "../../replay/src/player/controls.js";
import {
  LANGS,
  type Lang,
  PROGRAMMING_LANGUAGES,
  type ProgrammingLanguage,
  RULES,
  type Rules,
} from "./types.ts";

export const TEXTS = ["code", "input", "game"] as const;
export type TextName = (typeof TEXTS)[number];

/** What a text may bring along. To undo the text takes that back too. */
export interface Choices {
  rules: Rules;
  /** Nothing if the code's language is to be guessed. */
  language: ProgrammingLanguage | "";
  fileName: string;
}

export interface Text {
  doc: string;
  history?: {
    /** As CodeMirror stores it, less the text. */
    edits: object;
    /** For each edit that can be undone or redone, the choices that doing so makes. The next is last. */
    done: Partial<Choices>[];
    undone: Partial<Choices>[];
  };
}

export interface State extends Choices, Record<TextName, Text> {
  lang: Lang;
  /** The number of moves made in the Play tab's replay. */
  move: number;
  speed: number;
}

export const FIRST_STATE: State = {
  lang: navigator.languages.flatMap((tag) => LANGS.filter((it) => tag.startsWith(it)))[0] ?? "en",
  rules: "new-game-2",
  language: "",
  fileName: "",
  code: { doc: "" },
  input: { doc: exampleGame },
  game: { doc: exampleGame },
  move: 0,
  speed: 1,
};

/** For what comes out of a storage. */
export const isWhole = (state: State): boolean =>
  LANGS.includes(state.lang) &&
  RULES.includes(state.rules) &&
  ["", ...PROGRAMMING_LANGUAGES].includes(state.language) &&
  SPEEDS.includes(state.speed) &&
  Number.isInteger(state.move) &&
  [state.fileName, ...TEXTS.map((name) => state[name]?.doc)].every((it) => typeof it === "string");
