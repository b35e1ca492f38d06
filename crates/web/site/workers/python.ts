// Python, on Pyodide. One interpreter plays every game, and `python/harness.py` resets it between them.
import { download } from "./download.ts";

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import pastedCode from "../../../judge/src/pasted.py";
import watchCode from "../../../runner/src/watch/watch.py";
import type { Settings } from "../types.ts";
import { breakdown, Game, limitMemory, type Runner } from "./game.ts";
import harnessCode from "./python/harness.py";
import { serve } from "./serve.ts";

interface Harness {
  /** Returns the syntax error, if there is one. */
  load(code: string, fileName: string): string | undefined;
  /** Returns JSON, if the source has its game pasted in. */
  adapt(pastedCode: string, code: string, lists: string): string | undefined;
  /** Has the next game played under a watch. */
  watch(watchCode: string, numbers: string, code: string, editedLine: number): void;
  /** Returns the exit status, or what the browser's Python lacks. */
  play(game: Game): number | string;
  leavesTraces(): boolean;
}

let harness: Harness;
let settings: Settings;
let game: Game | undefined;
let setTicking: (isTicking: boolean) => void;

async function start(): Promise<Harness> {
  await download("python");
  const pyodide = await loadPyodide({ indexURL: new URL(".", import.meta.url).href, createPyodideModule });
  const writer = (stream: 1 | 2) => ({
    write(bytes: Uint8Array): number {
      game?.write(stream, bytes);
      return bytes.length;
    },
  });
  pyodide.setStdout(writer(1));
  pyodide.setStderr(writer(2));
  pyodide.setStdin({
    read(buffer: Uint8Array): number {
      const bytes = game?.read(buffer.length) ?? [];
      buffer.set(bytes);
      return bytes.length;
    },
  });
  // Python looks here for a signal every so often. There is none, but the look is a tick.
  const signals = {
    get 0(): number {
      game?.tick();
      return 0;
    },
    set 0(_: number) {},
  };
  setTicking = (isTicking) =>
    pyodide.setInterruptBuffer((isTicking ? signals : undefined) as unknown as Int32Array);
  limitMemory(settings.memoryBytes, () => game?.stop({ kind: "memory-limit" }));
  pyodide.runPython(harnessCode, { filename: "harness" });
  const [load, adapt, watch, play, leavesTraces] = ["load", "adapt", "watch", "play", "leaves_traces"].map(
    (name) => pyodide.globals.get(name),
  );
  return { load, adapt, watch, play, leavesTraces };
}

const python: Runner = {
  async load({ code, fileName }, given) {
    settings = given;
    harness ??= await start();
    const complaints = harness.load(code, fileName);
    if (complaints !== undefined) return { complaints };
    const pasted = harness.adapt(pastedCode, code, settings.pastedLists);
    return pasted === undefined ? undefined : { pasted };
  },

  run(request) {
    game = new Game(request, settings);
    setTicking(request.isLive);
    try {
      const { watch } = request;
      if (watch) harness.watch(watchCode, watch.numbers, watch.code, watch.editedLine);
      const status = harness.play(game);
      if (typeof status === "number")
        return { ...game.result({ kind: "exit", status }), leavesTraces: harness.leavesTraces() };
      return game.result({ kind: "obstacle", obstacle: { reason: "library", detail: status } });
    } catch (error) {
      return game.result(breakdown(error));
    }
  },
};

serve(python);
