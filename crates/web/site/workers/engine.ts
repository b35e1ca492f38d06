// The Rust bindings, off the page's thread. It holds the latest judging, to show in either language.
import start, * as bindings from "../generated/newgame_web.js";
import wasm from "../generated/newgame_web_bg.wasm";
import { DownloadFailed } from "../remote.ts";
import type {
  Lang,
  ProgrammingLanguage,
  Progress,
  ReadGame,
  ReportView,
  Rules,
  Run,
  Settings,
  Source,
} from "../types.ts";
import { serve } from "./serve.ts";

let judging: bindings.Judging | undefined;

const engine = {
  async start(): Promise<void> {
    const response = await fetch(new URL(wasm, import.meta.url)).catch(() => undefined);
    if (!response?.ok) throw new DownloadFailed();
    await start({ module_or_path: await response.arrayBuffer() });
  },
  decode: (bytes: Uint8Array): string => bindings.decode(bytes),
  guessLanguage: (fileName: string, code: string): ProgrammingLanguage =>
    JSON.parse(bindings.guessLanguage(fileName, code)),
  readGame: (text: string, name: string, rules: Rules, lang: Lang): ReadGame =>
    JSON.parse(bindings.readGame(text, name, rules, lang)),
  randomGame: (seed: number): string => bindings.randomGame(seed),
  gameEndingOn: (turn: number, seed: number, rules: Rules): string | undefined =>
    bindings.gameEndingOn(turn, seed, rules),

  begin({ fileName, code }: Source, rules: Rules): Settings {
    judging?.free();
    judging = new bindings.Judging(fileName, code, rules);
    return JSON.parse(judging.settings());
  },
  refuse: (complaints: string): void => judging?.refuse(complaints),
  notePasted: (found: string, lang: Lang): string | undefined => judging?.notePasted(found, lang),
  /** Records the last run, if there was one, and returns the next input. */
  advance(run: Run | undefined, lang: Lang): { input: string; progress: Progress } | undefined {
    if (run) judging?.record(JSON.stringify(run));
    const input = judging?.nextInput();
    return input === undefined ? undefined : { input, progress: JSON.parse(judging?.progress(lang) ?? "") };
  },
  annotate: (inputFile: string | undefined, frames: Record<string, string>): void =>
    judging?.annotate(inputFile, JSON.stringify(frames)),
  view: (lang: Lang): ReportView => JSON.parse(judging?.view(lang) ?? ""),
};

export type Engine = typeof engine;
serve(engine);
