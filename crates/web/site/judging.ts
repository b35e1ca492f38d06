// Drives the judge's session: builds the source, and runs each game that is asked for.
import { Program } from "./program.ts";
import type { Remote } from "./remote.ts";
import type { Lang, ProgrammingLanguage, Obstacle, Progress, Refusal, Rules, Run } from "./types.ts";
import type { Engine } from "./workers/engine.ts";

export const EXTENSIONS: Record<ProgrammingLanguage, string> = {
  python: "py",
  c: "c",
  cpp: "cpp",
  javascript: "js",
  java: "java",
  rust: "rs",
};

/** A lone `long` has 64 bits at the contest, and 32 in WebAssembly. */
const LONE_LONG = /(?<!\blong\s+)\blong\b(?!\s+(?:long|double)\b)/;
const COMMENTS = /\/\/.*|\/\*[\s\S]*?\*\//g;

export interface Job {
  engine: Remote<Engine>;
  code: string;
  /** The likeliest first. The next is tried if it does not build. */
  languages: ProgrammingLanguage[];
  rules: Rules;
  /** Abort it to stop, and in any case at the end. */
  signal: AbortSignal;
  lang(): Lang;
  onDownload(done: number, total: number): void;
  onProgress(progress: Progress): void;
}

/** Unless there is an obstacle, the engine then has the report. */
export async function judge(job: Job): Promise<{ language: ProgrammingLanguage; obstacle?: Obstacle }> {
  let first: Refusal;
  for (const language of job.languages) {
    if (language === "java" || language === "rust")
      return { language, obstacle: { reason: "language", detail: "" } };
    const source = { fileName: `solution.${EXTENSIONS[language]}`, code: job.code };
    const settings = await job.engine.call("begin", source, job.rules);
    const program = new Program(language, source, settings, job.signal, job.onDownload);
    const loaded = await program.build();
    if (loaded && "pasted" in loaded) {
      const detail = await job.engine.call("notePasted", loaded.pasted, job.lang());
      return { language, obstacle: detail ? { reason: "pasted", detail } : await examine(program, job) };
    }
    if (!loaded) return { language, obstacle: await examine(program, job) };
    first ??= loaded;
  }
  if (first && "complaints" in first) await job.engine.call("refuse", first.complaints);
  return { language: job.languages[0], obstacle: first && "obstacle" in first ? first.obstacle : undefined };
}

/** A program that reads standard input gets no file, which could switch it to its author's own mode. */
function needsItsFile({ wantedFile, hasReadInput, end }: Run): boolean {
  return wantedFile !== undefined && !(hasReadInput && end.kind === "exit" && end.status === 0);
}

async function examine(program: Program, { engine, lang, onProgress }: Job): Promise<Obstacle | undefined> {
  const traces = new Map<string, string>();
  let inputFile: string | undefined;
  let next = await engine.call("advance", undefined, lang());
  while (next) {
    onProgress(next.progress);
    const run = await program.run(next.input);
    if (!program.suppliesFiles && needsItsFile(run)) {
      [program.suppliesFiles, inputFile] = [true, run.wantedFile];
      continue;
    }
    if (run.end.kind === "obstacle") return run.end.obstacle;
    if (run.trace) traces.set(next.input, run.trace);
    next = await engine.call("advance", run, lang());
  }

  const { verdict, counterexample, also = [] } = (await engine.call("view", lang())).report;
  if (
    verdict !== "accepted" &&
    program.isCompiled &&
    LONE_LONG.test(program.source.code.replace(COMMENTS, ""))
  ) {
    return { reason: "long", detail: "" };
  }
  const frames: Record<string, string> = {};
  for (const { input } of counterexample ? [counterexample, ...also] : []) {
    const trace = traces.get(input);
    if (trace) frames[input] = await program.frames(trace);
  }
  await engine.call("annotate", inputFile, frames);
  return undefined;
}
