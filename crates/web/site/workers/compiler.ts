// Builds C and C++ with Clang, and finds the source line of a crash. It is kept from one judging to the next.
import { download } from "./download.ts";

import { commands, type Command, Exit, runLLVM, type Tree } from "@yowasp/clang";
import type { Obstacle, Refusal, Settings, Source } from "../types.ts";
import memoryGuard from "./compiler/memory-guard.c";
import { serve } from "./serve.ts";

/** As much as a program needs that keeps every turn's board in a local array. */
const STACK_BYTES = 128 << 20;
const FLAGS = [
  "-w",
  "-gline-tables-only",
  "-fno-exceptions",
  "-fno-color-diagnostics",
  "-I.",
  // Otherwise <iostream> brings `std::stack` and the like, which are common names for an array.
  "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-lwasi-emulated-process-clocks",
  "-lc-printscan-long-double",
  `-Wl,--wrap=sbrk,--stack-first,-z,stack-size=${STACK_BYTES}`,
];
/** These refuse to be included here. */
const MISSING_HEADERS = /#include <(?:csetjmp|csignal)>/g;

/** What GCC's headers bring along, so that programs use it without knowing. */
const INDIRECT_HEADERS =
  "algorithm cctype climits cmath cstdint cstdio cstdlib cstring functional iterator string tuple utility vector".split(
    " ",
  );
const UNDECLARED =
  /undeclared identifier|no (?:member|template|type) named|undefined template|unknown type name|incomplete type/;

/** Complaints that the contest's GCC would not have made. */
const OBSTACLES: [Obstacle["reason"], RegExp][] = [
  ["exceptions", /with exceptions disabled/],
  [
    "library",
    /'(?:(?:ext|bits|sys|tr1)\/.*|\w*intrin\.h)' file not found|(?:wasm|WASI) lacks|Setjmp\/longjmp|undefined symbol: (?!(?:__)?main)\w+$/m,
  ],
  [
    "compiler",
    /variable-sized object may not|function definition is not allowed here|variable length array declaration|'__gcd'|'__lg'|'_Find_/,
  ],
];

let isLoaded = false;
let program: Uint8Array<ArrayBuffer>;

/** Runs a tool. Returns the files that it leaves, or nothing if it fails, and all that it prints. */
async function tool(run: Command, words: string[], files: Tree): Promise<[Tree | undefined, string]> {
  const decoder = new TextDecoder();
  let printed = "";
  const print = (bytes: Uint8Array | null): void => {
    printed += decoder.decode(bytes ?? undefined, { stream: true });
  };
  try {
    const made = await run(words, files, {
      stdout: print,
      stderr: print,
      decodeASCII: false,
    });
    return [made, printed];
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    return [undefined, printed];
  }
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
  async build({ fileName, code }: Source, { flags, allHeaders }: Settings): Promise<Refusal> {
    if (!isLoaded) {
      await download("clang");
      // With no words it only unpacks itself, which it would otherwise log.
      await runLLVM(undefined, {}, { fetchProgress: () => {} });
    }
    isLoaded = true;
    const [[folder, header], isCpp] = [allHeaders[0].split("/"), fileName.endsWith(".cpp")];
    const files = {
      [fileName]: `${memoryGuard}#line 1\n${code}\n`,
      [folder]: { [header]: allHeaders[1].replace(MISSING_HEADERS, "") },
    };
    const compile = (...more: string[]) =>
      tool(commands[isCpp ? "clang++" : "clang"], [fileName, ...flags, ...FLAGS, ...more], files);
    let [made, complaints] = await compile();
    if (!made && isCpp && UNDECLARED.test(complaints) && !code.includes(allHeaders[0])) {
      [made] = await compile(...INDIRECT_HEADERS.flatMap((name) => ["-include", name]));
    }
    // The linker here lets that pass.
    if (made && !/\bmain\b/.test(code)) return { complaints: "error: undefined symbol: main" };
    if (made) {
      program = made["a.out"] as Uint8Array<ArrayBuffer>;
      return undefined;
    }
    const clash = /candidate found by name lookup is 'std::(array|deque|list|map|queue|set|stack)'/.exec(
      complaints,
    )?.[1];
    const isClashClangs = clash && !code.includes(`<${clash}>`) && !code.includes(allHeaders[0]);
    const reason = isClashClangs ? "compiler" : OBSTACLES.find(([, sign]) => sign.test(complaints))?.[0];
    return reason ? { obstacle: { reason, detail: complaints } } : { complaints };
  },

  program: (): Promise<WebAssembly.Module> => WebAssembly.compile(program),

  /** A browser's stack trace as a list of files and lines, innermost first. */
  async frames(trace: string): Promise<string> {
    const start = codeOffset(program);
    const offsets = [...trace.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)].map(
      ([, offset]) => `0x${(Number(offset) - start).toString(16)}`,
    );
    const [, lines] = await tool(
      commands.addr2line,
      ["--inlines", "--basenames", "--obj=a.out", ...offsets],
      { "a.out": program },
    );
    return lines;
  },
};

export type Compiler = typeof compiler;
serve(compiler);
