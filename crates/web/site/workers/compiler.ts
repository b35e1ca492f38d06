// Builds C and C++ with Clang, and finds the source line of a crash. It is kept from one judging to the next.
import { download, keep } from "./download.ts";

import { commands, runLLVM, type Tree } from "@yowasp/clang";
import { startsWithHeader } from "../c-source.ts";
import type { Settings, Source } from "../types.ts";
import hooksCode from "./compiler/hooks.c";
import { tool } from "./compiler/tool.ts";
import { serve } from "./serve.ts";

/** As much as a program needs that keeps every turn's board in a local array. */
const STACK_BYTES = 128 << 20;
const FLAGS = [
  "-Wno-everything",
  // GCC's C refuses a global array whose length is a `const` variable.
  "-Werror=gnu-folding-constant",
  // Otherwise an endless loop that changes nothing is removed, and the program runs on past it.
  "-fno-finite-loops",
  // A C++ function that ends without its `return` crashes, as it mostly does under GCC.
  "-fsanitize=return",
  "-fsanitize-trap=return",
  // Even a program that hangs then calls `hooks.c`.
  ...["-Xclang", "-fsanitize-coverage-type=3", "-Xclang", "-fsanitize-coverage-trace-pc"],
  ...["-Xclang", "-fsanitize-coverage-no-prune"],
  "-ftemplate-backtrace-limit=2",
  "-gline-tables-only",
  "-fno-exceptions",
  "-fno-color-diagnostics",
  "-I.",
  // Otherwise <iostream> brings most other headers along, which doubles the time of a build.
  "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  // The containers' own checks are in both builds, since the two share one precompiled header.
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
/** The checked build traps at undefined behaviour. An optimised trap would lose its line. */
const CHECKS = [
  "-O0",
  // The precompiled header is the optimised build's, which makes no difference to its contents.
  "-Xclang",
  "-fno-validate-pch",
  "-fsanitize=array-bounds,bool,null,shift,signed-integer-overflow",
  "-fsanitize-trap=all",
  "-ftrivial-auto-var-init=pattern",
];
const LINKED = [
  "hooks.o",
  "-lwasi-emulated-process-clocks",
  "-lc-printscan-long-double",
  `-Wl,--wrap=sbrk,--stack-first,-z,stack-size=${STACK_BYTES}`,
];
/** These refuse to be included here. */
const MISSING_HEADERS = /#include <(?:csetjmp|csignal)>/g;

let hooks: Tree | undefined;
let precompiled: Uint8Array | undefined;

async function start(): Promise<Tree> {
  await download("clang");
  // With no arguments it only unpacks itself, which it would otherwise log.
  await runLLVM(undefined, {}, { fetchProgress: () => {} });
  const { made, errors } = await tool(commands.clang, ["-c", "hooks.c"], { "hooks.c": hooksCode });
  if (!made) throw new Error(errors);
  return { "hooks.o": made["hooks.o"] };
}

/** Reading the header that includes every other takes most of a build's time. */
async function precompile(header: string, flags: string[], files: Tree): Promise<Uint8Array> {
  // It goes to standard output, as the tools' files take quadratic time to grow.
  const args = [...flags, "-Xclang", "-fno-pch-timestamp", "-fpch-instantiate-templates"];
  const file = await keep(JSON.stringify([args, files]), async () => {
    const asAHeader = [...args, "-xc++-header", header, "-o", "-"];
    const { made, output, errors } = await tool(commands["clang++"], asAHeader, files);
    if (!made) throw new Error(errors);
    return output;
  });
  return new Uint8Array(await file.arrayBuffer());
}

/** Where the code starts in a module: stack traces count from the file, and line tables from here. */
function codeOffset(module: Uint8Array): number {
  const CODE_SECTION = 10;
  let at = 8;
  for (;;) {
    const id = module[at++];
    let size = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = module[at++];
      size += (byte & 0x7f) << shift;
    }
    if (id === CODE_SECTION || at >= module.length) return at;
    at += size;
  }
}

const compiler = {
  /** Returns the program, or the complaints. */
  async build(
    source: Source,
    { flags: contestFlags, allHeaders }: Settings,
    isChecked: boolean,
  ): Promise<Uint8Array<ArrayBuffer> | string> {
    hooks ??= await start();
    const [{ fileName, code }, [header, headerText]] = [source, allHeaders];
    const [[folder, name], isCpp] = [header.split("/"), fileName.endsWith(".cpp")];
    const headers = { [folder]: { [name]: headerText.replace(MISSING_HEADERS, "") } };
    const flags = [...contestFlags, ...FLAGS];
    const files: Tree = { ...hooks, ...headers, [fileName]: `${code}\n` };
    if (isCpp && startsWithHeader(code, header)) {
      precompiled ??= await precompile(header, flags, headers);
      files["all.pch"] = precompiled;
      flags.push("-include-pch", "all.pch");
    }
    if (isChecked) flags.push(...CHECKS);
    const command = commands[isCpp ? "clang++" : "clang"];
    const { made, errors } = await tool(command, [fileName, ...flags, ...LINKED], files);
    if (!made) return errors;
    // This linker does not mind if there is no `main`.
    if (!/\bmain\b/.test(code)) return "error: undefined symbol: main";
    return made["a.out"] as Uint8Array<ArrayBuffer>;
  },

  /** A browser's stack trace of this program as a list of files and lines, innermost first. */
  async frames(module: Uint8Array, trace: string): Promise<string> {
    hooks ??= await start();
    const offset = codeOffset(module);
    const addresses = [...trace.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)].map(
      ([, address]) => `0x${(Number(address) - offset).toString(16)}`,
    );
    const args = ["--inlines", "--basenames", "--obj=a.out", ...addresses];
    return (await tool(commands.addr2line, args, { "a.out": module })).output.text();
  },
};

export type Compiler = typeof compiler;
serve(compiler);
