// Builds C and C++ with Clang, and finds the source line of a crash. It is kept from one judging to the next.
import { download, keep } from "./download.ts";

import { commands, runLLVM, type Tree } from "@yowasp/clang";
import { startsWithHeader } from "../c-source.ts";
import type { Settings, Source } from "../types.ts";
import { CHECKED, FLAGS, linkerFlags } from "./compiler/flags.ts";
import sanitizersCode from "./compiler/sanitizers.c";
import hooksCode from "./compiler/hooks.c";
import { tool } from "./compiler/tool.ts";
import { serve } from "./serve.ts";

/** These refuse to be included here. */
const MISSING_HEADERS = /#include <(?:csetjmp|csignal)>/g;

/** The tools' files take quadratic time to grow, and their standard output does not. */
const TO_OUTPUT = ["-o", "-"];

const bytesOf = async (blob: Blob): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await blob.arrayBuffer());

let objects: Tree | undefined;
let precompiled: Uint8Array | undefined;

async function start(): Promise<Tree> {
  await download("clang");
  // With no arguments it only unpacks itself, which it would otherwise log.
  await runLLVM(undefined, {}, { fetchProgress: () => {} });
  return { "hooks.o": await objectOf(hooksCode) };
}

async function objectOf(code: string): Promise<Tree[string]> {
  const { made, output, errors } = await tool(commands.clang, ["-c", "-O2", "-w", "ours.c", ...TO_OUTPUT], {
    "ours.c": code,
  });
  if (!made) throw new Error(errors);
  return bytesOf(output);
}

/** Reading the header that includes every other takes most of a build's time. */
async function precompile(header: string, flags: string[], files: Tree): Promise<Uint8Array> {
  const args = [...flags, "-Xclang", "-fno-pch-timestamp", "-fpch-instantiate-templates"];
  const file = await keep(JSON.stringify([args, files]), async () => {
    const asAHeader = [...args, "-xc++-header", header, ...TO_OUTPUT];
    const { made, output, errors } = await tool(commands["clang++"], asAHeader, files);
    if (!made) throw new Error(errors);
    return output;
  });
  return bytesOf(file);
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

const PURPOSES = { plain: [], checked: CHECKED, syntax: ["-fsyntax-only", "-ferror-limit=0"] };

const compiler = {
  /** Returns the program if it has made one, and its errors or warnings. */
  async build(
    { fileName, code }: Source,
    { flags: contestFlags, allHeaders: [header, headerText], pragmas }: Settings,
    purpose: keyof typeof PURPOSES,
  ): Promise<{ module?: Uint8Array<ArrayBuffer>; said: string }> {
    objects ??= await start();
    if (purpose === "checked") objects["sanitizers.o"] ??= await objectOf(sanitizersCode);
    const [[folder, name], isCpp] = [header.split("/"), fileName.endsWith(".cpp")];
    const headers = { [folder]: { [name]: headerText.replace(MISSING_HEADERS, "") } };
    const flags = [...contestFlags, ...FLAGS];
    const files: Tree = { ...headers, [fileName]: `${pragmas}#line 1\n${code}\n` };
    if (isCpp && startsWithHeader(code, header)) {
      precompiled ??= await precompile(header, flags, headers);
      files["all.pch"] = precompiled;
      flags.push("-include-pch", "all.pch");
    }
    const command = commands[isCpp ? "clang++" : "clang"];
    const compiled = await tool(
      command,
      ["-c", fileName, ...flags, ...PURPOSES[purpose], ...TO_OUTPUT],
      files,
    );
    if (!compiled.made || purpose === "syntax") return { said: compiled.errors };
    // This linker does not mind if there is no `main`.
    if (!/\bmain\b/.test(code)) return { said: "error: undefined symbol: main" };
    const linked = await tool(command, ["own.o", ...linkerFlags(purpose === "checked"), ...TO_OUTPUT], {
      ...objects,
      "own.o": await bytesOf(compiled.output),
    });
    return linked.made
      ? { module: await bytesOf(linked.output), said: compiled.errors }
      : { said: linked.errors };
  },

  /** A browser's stack trace of this program as a list of files and lines, innermost first. */
  async frames(module: Uint8Array, trace: string): Promise<string> {
    objects ??= await start();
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
