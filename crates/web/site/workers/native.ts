// Runs a program that `compiler.ts` has built, in a new instance for each game.
import {
  ConsoleStdout,
  type Fd,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import type { End, Settings } from "../types.ts";
import { breakdown, Game, type Runner } from "./game.ts";
import { serve } from "./serve.ts";

class StandardInput extends OpenFile {
  constructor(private readonly game: Game) {
    super(new File(new TextEncoder().encode(game.input)));
  }

  override fd_read(size: number): { ret: number; data: Uint8Array } {
    this.game.read(size);
    return super.fd_read(size);
  }
}

class StandardOutput extends ConsoleStdout {
  /** A terminal would be flushed at each line, which hides what a crash or `_exit` loses. */
  override fd_fdstat_get(): { ret: number; fdstat: wasi.Fdstat } {
    const fdstat = new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0);
    fdstat.fs_rights_base = BigInt(wasi.RIGHTS_FD_WRITE);
    return { ret: 0, fdstat };
  }
}

/** An empty folder, in which a file that the program wants to read may hold the game. */
class Folder extends PreopenDirectory {
  constructor(private readonly game: Game) {
    super(".", new Map());
  }

  override path_open(...request: Parameters<Fd["path_open"]>): ReturnType<Fd["path_open"]> {
    const [, path, flags] = request;
    if (path === "dev/stdout")
      return { ret: 0, fd_obj: new StandardOutput((bytes) => this.game.write(1, bytes)) };
    const opened = super.path_open(...request);
    if (flags & wasi.OFLAGS_CREAT) this.game.wroteAFile = true;
    else if (opened.ret !== 0 && this.game.supplies(path)) {
      return { ret: 0, fd_obj: new OpenFile(new File(new TextEncoder().encode(this.game.input))) };
    }
    return opened;
  }
}

/** Each browser has its own words for a trap. */
function trapped(error: unknown): End {
  if (!(error instanceof WebAssembly.RuntimeError)) return breakdown(error);
  if (/by zero/i.test(error.message)) return { kind: "crash", cause: "division-by-zero" };
  if (/unrepresentable|overflow/i.test(error.message)) return { kind: "crash", cause: "division-overflow" };
  if (!/unreachable/i.test(error.message)) return { kind: "crash", cause: "bad-access" };
  return { kind: "crash", cause: /abort/.test(error.stack ?? "") ? "abort" : "bad-instruction" };
}

/** The bytes from address 0 that a real system keeps a program from. Here they are the stack's far end. */
const NULL_PAGE = 4096;

let module: WebAssembly.Module;
let settings: Settings;

const native: Runner<Uint8Array<ArrayBuffer>> = {
  async load(program, given) {
    [module, settings] = [await WebAssembly.compile(program), given];
    return undefined;
  },

  async run(request) {
    const game = new Game(request, settings);
    const outputs = ([1, 2] as const).map(
      (stream) => new StandardOutput((bytes) => game.write(stream, bytes)),
    );
    const system = new WASI(["solution"], [], [new StandardInput(game), ...outputs, new Folder(game)], {
      debug: false,
    });
    let allocated = 0;
    const allocate = (bytes: number): void => {
      allocated += bytes >>> 0;
      if (allocated > settings.memoryBytes) game.stop({ kind: "memory-limit" });
    };
    try {
      const instance = await WebAssembly.instantiate(module, {
        wasi_snapshot_preview1: system.wasiImport,
        newgame: { allocate, isLive: () => game.isLive, tick: () => game.tick() },
      });
      const program = instance as unknown as Parameters<WASI["start"]>[0];
      const status = system.start(program);
      const hasWrittenToNull = new Uint8Array(program.exports.memory.buffer, 0, NULL_PAGE).some(Boolean);
      if (hasWrittenToNull) return game.result({ kind: "crash", cause: "bad-access" });
      return game.result({ kind: "exit", status: status & 255 });
    } catch (error) {
      return { ...game.result(trapped(error)), trace: error instanceof Error ? error.stack : undefined };
    }
  },
};

// The program's own frame may lie under a good many of its library's.
Object.assign(Error, { stackTraceLimit: 50 });
serve(native);
