// The Rust bindings, off the page's thread. It can hold one judging, to show in either language.
import type { Block, Data } from "../../../replay/src/player/record.js";
import start, * as bindings from "../generated/newgame_web.js";
import wasm from "../generated/newgame_web_bg.wasm";
import { DownloadFailed } from "../remote.ts";
import type {
  Lang,
  NextRun,
  ProgrammingLanguage,
  Progress,
  ReadGame,
  ReportView,
  Rules,
  Run,
  RunView,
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
  plainLanguage: (code: string): ProgrammingLanguage | null => JSON.parse(bindings.plainLanguage(code)),
  readGame: (text: string, rules: Rules, lang: Lang): ReadGame =>
    JSON.parse(bindings.readGame(text, rules, lang)),
  firstTurns: (text: string, turns: number, rules: Rules, lang: Lang): Data =>
    JSON.parse(bindings.firstTurns(text, turns, rules, lang)),
  randomGame: (seed: number): string => bindings.randomGame(seed),
  gameEndingOn: (turn: number, seed: number, rules: Rules): string | undefined =>
    bindings.gameEndingOn(turn, seed, rules),

  settings: (fileName: string, code: string): Settings => JSON.parse(bindings.settings(fileName, code)),
  compileError: (complaints: string, lang: Lang): Block[] =>
    JSON.parse(bindings.compileError(complaints, lang)),
  forClang: (code: string, complaints: string): { Ok: string } | { Err: string } =>
    JSON.parse(bindings.forClang(code, complaints)),
  checkedCode: ({ fileName, code }: Source, warnings: string): string =>
    bindings.checkedCode(fileName, code, warnings),
  headerProbe: (code: string): string | undefined => bindings.headerProbe(code),
  missingHeader: (complaints: string): string | undefined => bindings.missingHeader(complaints),
  pastedDoubt: (found: string, lang: Lang): string | undefined => bindings.pastedDoubt(found, lang),
  viewRun: (
    fileName: string,
    run: Run,
    frames: string | undefined,
    expected: number | undefined,
    lang: Lang,
  ): RunView =>
    JSON.parse(bindings.viewRun(fileName, JSON.stringify(run), frames, expected?.toString(), lang)),

  begin({ fileName, code }: Source, rules: Rules): void {
    judging = new bindings.Judging(fileName, code, rules);
  },
  /** Records the last run, if there was one, and returns the next input. */
  advance(run: Run | undefined, lang: Lang): (NextRun & { progress: Progress }) | undefined {
    if (run) judging?.record(JSON.stringify(run));
    const next = judging?.nextInput();
    if (next === undefined) return undefined;
    return { ...JSON.parse(next), progress: JSON.parse(judging?.progress(lang) ?? "") };
  },
  /** In each language, since Stop ends this worker and leaves the opening on the page. */
  opening(): Record<Lang, Block[]> | undefined {
    const [en, ko] = [judging?.opening("en"), judging?.opening("ko")];
    return en && ko ? { en: JSON.parse(en), ko: JSON.parse(ko) } : undefined;
  },
  annotate: (
    inputFile: string | undefined,
    pasted: string | undefined,
    frames: Record<string, string>,
  ): void => judging?.annotate(inputFile, pasted, JSON.stringify(frames)),
  view: (lang: Lang): ReportView => JSON.parse(judging?.view(lang) ?? ""),
  replay: (game: number, lang: Lang): Data | null => JSON.parse(judging?.replay(game, lang) ?? "null"),
};

export type Engine = typeof engine;
serve(engine);
