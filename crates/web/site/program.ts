// A source as something that can be run: it starts the right worker, and starts it again after a limit.
import { clangRefusal } from "./clang-refusal.ts";
import { engine } from "./engine.ts";
import { endsOf, type Prints } from "./prints.ts";
import { type Job, Remote, supervised } from "./remote.ts";
import type { Loaded, ProgrammingLanguage, Refusal, Run, RunRequest, Settings, Source } from "./types.ts";
import type { Compiler } from "./workers/compiler.ts";
import type { Runner } from "./workers/game.ts";

type Wanted = Pick<RunRequest, "input" | "watch"> & { isLive?: boolean; seconds?: number | undefined };
type RunnerWorker = Remote<Runner<Source | Uint8Array<ArrayBuffer>>>;

/** Milliseconds. */
const LONGEST_LIVE_RUN = 30_000;

/**
 * Clang and Python take seconds to start, so their workers are kept from one program to the next. The
 * runner `holds` the program that it has loaded, and `isSpotless` until one has changed its runtime.
 */
let compiler: Remote<Compiler> | undefined;
let runner: { worker: RunnerWorker; name: string; holds?: Program; isSpotless: boolean } | undefined;

function withCompiler<Result>(
  job: Job,
  work: (compiler: Remote<Compiler>) => Promise<Result>,
): Promise<Result> {
  const current = compiler && !compiler.isStopped ? compiler : new Remote<Compiler>("compiler");
  compiler = current;
  return supervised(current, job, () => work(current));
}

/** A program that reads standard input gets no file, which could switch it to its author's own mode. */
function needsItsFile({ wantedFile, hasReadInput, end }: Run): boolean {
  return wantedFile !== undefined && !(hasReadInput && end.kind === "exit" && end.status === 0);
}

/** C's library takes the first slash off a path, so that is looked for in the source. */
function absolutePath(name = "", { fileName, code }: Source): string | undefined {
  if (/^(?:[A-Za-z]:[/\\]|~?\/)/.test(name)) return name;
  return /\.c(?:pp)?$/.test(fileName) && code.includes(`"/${name}"`) ? `/${name}` : undefined;
}

export class Program {
  /** The file that it reads its game from, once it is known to need one. */
  inputFile: string | undefined;
  /** What `pasted.py` has found in it, as JSON. */
  pasted: string | undefined;
  /** What has come from the latest run, if it was live. */
  private batches: Record<1 | 2, BlobPart[]> = { 1: [], 2: [] };
  private module: Uint8Array<ArrayBuffer> | undefined;
  /** The source as Clang has taken it, and its warnings. */
  private built: { source: Source; warnings: string } | undefined;
  private isKnownToHang = false;
  private checked: Program | undefined;

  constructor(
    readonly language: Exclude<ProgrammingLanguage, "java" | "rust">,
    readonly source: Source,
    private readonly settings: Settings,
  ) {}

  get isCompiled(): boolean {
    return this.language === "c" || this.language === "cpp";
  }

  /** The last lines of the functions that Clang warns may end without their `return`. */
  get linesWithoutReturn(): number[] {
    const warnings = this.built?.warnings.matchAll(
      /^solution\.\w+:(\d+):\d+: warning: non-void function does not/gm,
    );
    return Array.from(warnings ?? [], ([, line]) => Number(line));
  }

  async build(job: Job): Promise<Refusal | undefined> {
    if (this.isCompiled) return this.compile(this.source, job);
    const [, loaded] = await this.load(job);
    if (!loaded || !("pasted" in loaded)) return loaded;
    this.pasted = loaded.pasted;
    return undefined;
  }

  /** The same C or C++, built to stop at undefined behaviour. */
  async withChecks(job: Job): Promise<Program> {
    this.checked ??= await this.buildChecked(job);
    this.checked.inputFile = this.inputFile;
    return this.checked;
  }

  /** The files and lines of the run's crash, for compiled code, which prints none. */
  async frames({ trace }: Run, job: Job): Promise<string | undefined> {
    const { module } = this;
    return trace && module && withCompiler(job, (it) => it.call("frames", module, trace));
  }

  async run(wanted: Wanted, job: Job): Promise<Run> {
    const run = await this.runOnce(wanted, job);
    if (this.inputFile === undefined && !wanted.watch && needsItsFile(run)) {
      const path = absolutePath(run.wantedFile, this.source);
      if (path) return { ...run, end: { kind: "obstacle", obstacle: { reason: "path", detail: path } } };
      this.inputFile = run.wantedFile;
      return this.run(wanted, job);
    }
    // A busy or a sleeping machine can cause a time-out, so the first one of a judging is tried again.
    if (run.end.kind !== "time-limit" || wanted.isLive || this.isKnownToHang) return run;
    const again = await this.runOnce(wanted, job);
    this.isKnownToHang = again.end.kind === "time-limit";
    return again;
  }

  /** All that the latest run has printed, if it was live. */
  get prints(): Prints {
    return { output: new Blob(this.batches[1]), errors: new Blob(this.batches[2]) };
  }

  private clang(
    source: Source,
    purpose: Parameters<Compiler["build"]>[2],
    job: Job,
  ): ReturnType<Compiler["build"]> {
    return withCompiler(job, (it) => it.call("build", source, this.settings, purpose));
  }

  /** C++ that the contest's GCC took is edited until Clang takes it too. */
  private async compile(source: Source, job: Job): Promise<Refusal | undefined> {
    const { module, said } = await this.clang(source, "plain", job);
    if (module) {
      [this.module, this.built] = [module, { source, warnings: said }];
      return this.language === "cpp" ? this.lacksAHeader(job) : undefined;
    }
    if (this.language === "c") return clangRefusal(said, this.source);
    const next = await (await engine()).call("forClang", source.code, said);
    return "Ok" in next
      ? this.compile({ ...source, code: next.Ok }, job)
      : clangRefusal(next.Err, this.source);
  }

  private async lacksAHeader(job: Job): Promise<Refusal | undefined> {
    const code = await (await engine()).call("headerProbe", this.source.code);
    const probed = code && (await this.clang({ ...this.source, code }, "syntax", job));
    const complaints = probed && (await (await engine()).call("missingHeader", probed.said));
    return complaints ? { complaints } : undefined;
  }

  private async buildChecked(job: Job): Promise<Program> {
    const { source, warnings } = this.built ?? { source: this.source, warnings: "" };
    const code = await (await engine()).call("checkedCode", source, warnings);
    let built = await this.clang({ ...source, code }, "checked", job);
    // An edit for a warning is made in the text, and may not compile.
    if (!built.module && code !== source.code) built = await this.clang(source, "checked", job);
    if (!built.module) throw new Error(built.said);
    return Object.assign(new Program(this.language, source, this.settings), { module: built.module });
  }

  /** The worker that holds this program, and what it has said if it did not hold it before. */
  private async load(job: Job): Promise<[RunnerWorker, Loaded]> {
    const name = this.language === "c" || this.language === "cpp" ? "native" : this.language;
    if (runner?.name !== name || runner.worker.isStopped || (runner.holds !== this && !runner.isSpotless)) {
      runner?.worker.stop();
      runner = { worker: new Remote(name), name, isSpotless: true };
    }
    const { worker, holds } = runner;
    if (holds === this) return [worker, undefined];
    runner.holds = this;
    return [
      worker,
      await supervised(worker, job, () => worker.call("load", this.module ?? this.source, this.settings)),
    ];
  }

  private async runOnce(
    { input, isLive = false, watch, seconds: wanted = Infinity }: Wanted,
    job: Job,
  ): Promise<Run> {
    this.batches = { 1: [], 2: [] };
    const [[worker], seconds] = [await this.load(job), Math.min(wanted, this.settings.seconds)];
    const [timeOut, deadline] = [Promise.withResolvers<undefined>(), performance.now() + LONGEST_LIVE_RUN];
    let timer = setTimeout(timeOut.resolve, seconds * 1000);
    // A print takes longer here than at the contest, so each gives the program its time anew.
    worker.onPrint = (stream, bytes) => {
      this.batches[stream].push(bytes);
      clearTimeout(timer);
      timer = setTimeout(timeOut.resolve, Math.min(seconds * 1000, deadline - performance.now()));
    };
    const request = { input, suppliesFiles: this.inputFile !== undefined, isLive, watch };
    const run = await supervised(worker, job, () =>
      Promise.race([timeOut.promise, worker.call("run", request)]),
    );
    clearTimeout(timer);
    if (run?.end.kind !== "exit" && run?.end.kind !== "crash") worker.stop();
    if (runner && run?.leavesTraces) runner.isSpotless = false;
    if (run) return { ...run, isPasted: this.pasted !== undefined };
    return {
      output: await endsOf(this.prints.output),
      errors: await endsOf(this.prints.errors),
      end: { kind: "time-limit" },
      seconds,
      wroteAFile: false,
      hasReadInput: true,
    };
  }
}
