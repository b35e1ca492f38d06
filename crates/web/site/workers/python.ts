// Python, on Pyodide. One interpreter plays every game, and `python/harness.py` resets it between them.
import { download } from "./download.ts";

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Settings } from "../types.ts";
import { breakdown, Game, limitMemory, type Runner } from "./game.ts";
import harnessCode from "./python/harness.py";
import { serve } from "./serve.ts";

interface Harness {
  load(code: string, fileName: string): string | undefined;
  /** Returns the exit status, or what the browser's Python lacks. */
  play(game: Game): number | string;
}

let harness: Harness;
let settings: Settings;
let game: Game | undefined;

const python: Runner = {
  async load({ code, fileName }, given) {
    settings = given;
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
    limitMemory(settings.memoryBytes, () => game?.stop({ kind: "memory-limit" }));
    pyodide.runPython(harnessCode, { filename: "harness" });
    harness = { load: pyodide.globals.get("load"), play: pyodide.globals.get("play") };
    const complaints = harness.load(code, fileName);
    return complaints === undefined ? undefined : { complaints };
  },

  run(input, suppliesFiles) {
    game = new Game(input, suppliesFiles, settings);
    try {
      const status = harness.play(game);
      if (typeof status === "number") return game.result({ kind: "exit", status });
      return game.result({ kind: "obstacle", obstacle: { reason: "library", detail: status } });
    } catch (error) {
      return game.result(breakdown(error));
    }
  },
};

serve(python);
