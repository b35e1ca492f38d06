// What a program sees of the world during one game, in any language: its input, its files and its output.
import type { End, Loaded, Run, RunRequest, Settings, Source } from "../types.ts";
import { Relay } from "./relay.ts";
import { replyAtOnce } from "./serve.ts";

/** What each language's worker can do. */
export type Runner<Program = Source> = {
  load(program: Program, settings: Settings): Promise<Loaded>;
  run(request: RunRequest): Run | Promise<Run>;
};

/** The bytes kept at each end of a stream. */
const KEPT = 8192;
const KEPT_OF_A_LOG = 8 << 20;
const GAP = "\n...\n";

class Capture {
  total = 0;
  private readonly head: number[] = [];
  private readonly ring: number[] = [];

  constructor(private readonly kept: number) {}

  push(bytes: Uint8Array): void {
    for (const byte of bytes) {
      if (this.total < this.kept) this.head.push(byte);
      else this.ring[this.total % this.kept] = byte;
      this.total++;
    }
  }

  /** With a line of dots where its middle was dropped. */
  text(): string {
    const { total, head, ring, kept } = this;
    const seam = total % kept;
    const gap = total > 2 * kept ? [...new TextEncoder().encode(GAP)] : [];
    return new TextDecoder().decode(Uint8Array.from(head.concat(gap, ring.slice(seam), ring.slice(0, seam))));
  }
}

export class Game {
  readonly input: string;
  readonly isLive: boolean;
  wroteAFile = false;
  private readonly bytes: Uint8Array;
  private position = 0;
  private hasReadInput = false;
  private wantedFile: string | undefined;
  private readonly streams: Record<1 | 2, Capture>;
  private readonly relays: Relay[];
  private readonly started = performance.now();
  private isOver = false;

  constructor(
    private readonly request: RunRequest,
    private readonly settings: Settings,
  ) {
    ({ input: this.input, isLive: this.isLive } = request);
    this.bytes = new TextEncoder().encode(request.input);
    this.streams = { 1: new Capture(KEPT), 2: new Capture(request.watch ? KEPT_OF_A_LOG : KEPT) };
    this.relays = request.isLive ? [new Relay(1), new Relay(2)] : [];
  }

  /** The next bytes of standard input. */
  read(most: number): Uint8Array {
    const bytes = this.bytes.subarray(this.position, this.position + most);
    this.position += bytes.length;
    this.hasReadInput = true;
    return bytes;
  }

  write(stream: 1 | 2, bytes: Uint8Array): void {
    if (this.isOver) return;
    this.relays[stream - 1]?.push(bytes);
    this.streams[stream].push(bytes);
    // The page holds all that a live run prints, so there standard error has the limit too.
    const isLimited = stream === 1 || this.isLive;
    if (isLimited && this.streams[stream].total > this.settings.outputBytes)
      this.stop({ kind: "output-limit" });
  }

  /**
   * A runtime calls this often while the program runs. No timer fires in a busy worker, and the page
   * can only end one that hangs, so the last prints before a hang would otherwise be lost.
   */
  tick(): void {
    for (const relay of this.relays) relay.sendIfDue();
  }

  /** Whether a file that is opened for reading, and is not there, is to hold the game. */
  supplies(name: string): boolean {
    if (/^(\.?\/)?dev\/stdin$/.test(name)) {
      this.hasReadInput = true;
      return true;
    }
    this.wantedFile ??= name.replace(/^\.\//, "");
    return this.request.suppliesFiles && !name.startsWith("/");
  }

  /** Ends the game at a limit, whatever the program goes on to do. */
  stop(end: End): void {
    if (!this.isOver) replyAtOnce(this.result(end));
  }

  result(end: End): Run {
    this.isOver = true;
    for (const relay of this.relays) relay.send();
    const { wroteAFile, hasReadInput, wantedFile } = this;
    const [output, errors] = [this.streams[1].text(), this.streams[2].text()];
    return {
      output,
      errors,
      end,
      seconds: (performance.now() - this.started) / 1000,
      wroteAFile,
      hasReadInput,
      wantedFile,
    };
  }
}

/** Keeps every interpreter in this worker from growing its memory past the limit. */
export function limitMemory(bytes: number, onRefusal: () => void): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength <= bytes && pages * 65536 <= bytes) return grow.call(this, pages);
    onRefusal();
    throw new RangeError("out of memory");
  };
}

/** How a run ends if the runtime itself fails under it. A browser has far less stack than the contest. */
export function breakdown(error: unknown): End {
  const isRecursion = /call stack|too much recursion|stack overflow/i.test(`${error}`);
  return {
    kind: "obstacle",
    obstacle: isRecursion ? { reason: "recursion", detail: "" } : { reason: "runtime", detail: `${error}` },
  };
}
