// A source as something that can be run: it starts the right worker, and starts it again after a limit.
import { Remote } from "./remote.ts";
import type { Loaded, ProgrammingLanguage, Run, Settings, Source } from "./types.ts";
import type { Compiler } from "./workers/compiler.ts";
import type { Runner } from "./workers/game.ts";

/** Clang takes seconds to start, so it is kept. */
let compiler: Remote<Compiler> | undefined;

export class Program {
  /** Whether a file that it wants to read holds the game. */
  suppliesFiles = false;
  private worker: Remote<Runner<Source | WebAssembly.Module>> | undefined;
  private module: WebAssembly.Module | undefined;

  constructor(
    readonly language: Exclude<ProgrammingLanguage, "java" | "rust">,
    readonly source: Source,
    private readonly settings: Settings,
    private readonly signal: AbortSignal,
    private readonly onDownload: (done: number, total: number) => void,
  ) {
    signal.addEventListener("abort", () => this.worker?.stop());
  }

  get isCompiled(): boolean {
    return this.language === "c" || this.language === "cpp";
  }

  async build(): Promise<Loaded> {
    if (!this.isCompiled) return this.startWorker();
    const refusal = await this.withCompiler((it) => it.call("build", this.source, this.settings));
    if (!refusal) this.module = await this.withCompiler((it) => it.call("program"));
    return refusal;
  }

  /** The files and lines in a browser's stack trace. */
  frames(trace: string): Promise<string> {
    return this.withCompiler((it) => it.call("frames", trace));
  }

  /** A busy or a sleeping machine can cause a time-out, so it counts only the second time. */
  async run(input: string): Promise<Run> {
    const run = await this.runOnce(input);
    return run.end.kind === "time-limit" ? this.runOnce(input) : run;
  }

  private async withCompiler<Result>(work: (compiler: Remote<Compiler>) => Promise<Result>): Promise<Result> {
    this.signal.throwIfAborted();
    const current = compiler && !compiler.isStopped ? compiler : new Remote<Compiler>("compiler");
    const stop = (): void => current.stop();
    compiler = current;
    current.onDownload = this.onDownload;
    this.signal.addEventListener("abort", stop);
    try {
      return await work(current);
    } catch (error) {
      stop();
      throw error;
    } finally {
      this.signal.removeEventListener("abort", stop);
    }
  }

  private startWorker(): Promise<Loaded> {
    this.signal.throwIfAborted();
    this.worker = new Remote(this.language === "c" || this.language === "cpp" ? "native" : this.language);
    this.worker.onDownload = this.onDownload;
    return this.worker.call("load", this.module ?? this.source, this.settings);
  }

  private async runOnce(input: string): Promise<Run> {
    if (this.worker?.isStopped ?? true) await this.startWorker();
    const { worker, settings } = this;
    const timedOut = Promise.withResolvers<Run>();
    const { seconds } = settings;
    const silence = { output: "", errors: "", seconds, wroteAFile: false, hasReadInput: true };
    const timer = setTimeout(
      () => timedOut.resolve({ ...silence, end: { kind: "time-limit" } }),
      seconds * 1000,
    );
    try {
      const run = await Promise.race([
        timedOut.promise,
        worker?.call("run", input, this.suppliesFiles) ?? timedOut.promise,
      ]);
      if (run.end.kind !== "exit" && run.end.kind !== "crash") worker?.stop();
      return run;
    } finally {
      clearTimeout(timer);
    }
  }
}
