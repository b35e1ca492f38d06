// The shapes that cross between the page, its workers and the bindings in `../src`.
import type { Block, Data } from "../../replay/src/player/record.js";

export const LANGS = ["en", "ko"] as const;
export const RULES = ["new-game-2", "new-game"] as const;
export const PROGRAMMING_LANGUAGES = ["python", "c", "cpp", "javascript", "java", "rust"] as const;

export type Lang = (typeof LANGS)[number];
export type Rules = (typeof RULES)[number];
export type ProgrammingLanguage = (typeof PROGRAMMING_LANGUAGES)[number];
export type Direction = "right" | "left" | "up" | "down";

export interface Settings {
  flags: string[];
  allHeaders: [name: string, text: string];
  pragmas: string;
  seconds: number;
  memoryBytes: number;
  outputBytes: number;
  /** For `pasted.py`, as JSON. */
  pastedLists: string;
}

export interface Source {
  fileName: string;
  code: string;
}

/** Why the browser gives no verdict, with what a tool said about it. For `pasted`, that is JSON. */
export interface Obstacle {
  reason:
    | "language"
    | "exceptions"
    | "compiler"
    | "library"
    | "recursion"
    | "long"
    | "path"
    | "pasted"
    | "runtime";
  detail: string;
  /** The game on which a judging has met it. */
  game?: string;
  /** What a live run had printed by then. */
  prints?: Record<"output" | "errors", Blob>;
}

/** Why a source makes no program: the learner's error, or the browser's lack. */
export type Refusal = { complaints: string } | { obstacle: Obstacle };

/** What a worker says of a source that it is given. `pasted` is what `pasted.py` has found, as JSON. */
export type Loaded = Refusal | { pasted: string } | undefined;

export type End =
  | { kind: "exit"; status: number }
  | {
      kind: "crash";
      cause: "bad-access" | "division-by-zero" | "division-overflow" | "bad-instruction" | "abort";
    }
  | { kind: "time-limit" | "memory-limit" | "output-limit" }
  | { kind: "obstacle"; obstacle: Obstacle };

export interface RunRequest {
  input: string;
  /** Whether a file that the program wants to read holds the input. */
  suppliesFiles: boolean;
  /** Whether the user will read its output, which is then sent to the page as it comes. */
  isLive: boolean;
  watch?: Watch | undefined;
}

/** What `watch.py` is given. The code may have an edit, in `editedLine`. */
export interface Watch {
  numbers: string;
  code: string;
  editedLine: number;
}

/** A run that a judging waits for. */
export interface NextRun {
  input: string;
  isChecked: boolean;
  /** A short limit, for a program that is known to hang. */
  seconds: number | null;
  watch: Watch | null;
}

export interface Run {
  output: string;
  errors: string;
  end: End;
  seconds: number;
  wroteAFile: boolean;
  hasReadInput: boolean;
  /** The first file that it tried to read, and that only its author has. */
  wantedFile?: string;
  /** Whether the program has its game pasted in, so that only its last line counts. */
  isPasted?: boolean;
  /** Whether it may have changed its runtime in a way that another program would notice. */
  leavesTraces?: boolean;
  /** The browser's stack trace of a crash in compiled code. */
  trace?: string;
}

export interface Failure {
  input: string;
  line?: number;
  error?: string;
}

export interface ReportView {
  report: {
    verdict: string;
    counterexample?: Failure;
    also?: Failure[];
    lines: { line: number; edit?: string }[];
  };
  blocks: Block[];
  /** The rules that the program plays, if it was judged under others. */
  otherRules: Rules | null;
}

export interface RunView {
  blocks: Block[];
  crashLine: number | null;
}

export type Progress = [stage: string, done: number, total: number];

export interface Piece {
  row: number;
  column: number;
  direction: Direction;
}

export interface Setup {
  board: number[][];
  pieces: Piece[];
}

export interface Played {
  setup: Setup;
  /** The rules that it was stored with, if they are not those that it is played by. */
  storedRules: Rules | null;
  text: string;
  oneLine: string;
  lists: string;
  answer: number;
  fate: string;
  replay: Data;
}

export interface Remark {
  isError: boolean;
  place: [line: number, column: number] | null;
  message: string;
  details: string[];
}

export interface ReadGame {
  game: Played | null;
  remarks: Remark[];
  hasMoreGames: boolean;
}

declare global {
  /** The build puts in the address of each worker, and of each runtime's files with their sizes. */
  const WORKERS: Record<"engine" | "python" | "javascript" | "compiler" | "native", string>;
  const RUNTIMES: Record<"python" | "javascript" | "clang", Record<string, { path: string; bytes: number }>>;
  /** It also puts in the names of Node's modules, and of the members that the stand-in for Node may lack. */
  const NODE: Record<"modules" | "members", string[]>;
}
