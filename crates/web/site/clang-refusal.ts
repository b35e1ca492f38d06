// Tells the learner's errors from what only Clang or WebAssembly refuses.
import { withoutComments } from "./c-source.ts";
import type { Obstacle, Refusal, Source } from "./types.ts";

/** Functions of Linux's C library that WebAssembly's lacks. Any other that is missing is the learner's. */
const SYSTEM_CALLS =
  /^(?:__.*|pthread_.*|_?(?:sig)?(?:set|long)jmp|[gs]etr(?:limit|usage)|exec[lv]p?e?|alarm|dup2?|fork|getpid|kill|mmap|munmap|pause|pclose|pipe|popen|raise|sigaction|signal|system|tmpfile|wait(?:pid)?)$/;

/** Complaints that the contest's GCC would not have made. */
const OBSTACLES: [Obstacle["reason"], RegExp][] = [
  ["exceptions", /with exceptions disabled/],
  [
    "library",
    /'(?:(?:ext|bits|sys|tr1)\/(?!std).*|\w*intrin\.h)' file not found|(?:wasm|WASI) lacks|Setjmp\/longjmp/,
  ],
  ["compiler", /variable-sized object may not|'_Find_/],
];

export function clangRefusal(printed: string, source: Source): Refusal {
  // The chain of includes would push the learner's line out of the part that is quoted.
  const complaints = printed.replace(/^In file included from .*\n/gm, "");
  const missing = [...complaints.matchAll(/undefined symbol: (.+)/g)].map(([, symbol]) => symbol);
  const own = missing.find((symbol) => symbol.includes("main") || !SYSTEM_CALLS.test(symbol));
  if (own) return { complaints: undefinedSymbol(own, source) };
  const reason = missing.length ? "library" : obstacleIn(complaints, source);
  return reason ? { obstacle: { reason, detail: complaints } } : { complaints };
}

function obstacleIn(complaints: string, { fileName }: Source): Obstacle["reason"] | undefined {
  // GCC's C has functions within functions. A missing brace makes it look as if there were one.
  const isNested = /function definition is not allowed here/.test(complaints);
  if (isNested && fileName.endsWith(".c") && !/expected '}'/.test(complaints)) return "compiler";
  // GCC takes `int row[n] = {0}` in C++, but refuses it in C.
  if (fileName.endsWith(".c") && /variable-sized object may not/.test(complaints)) return undefined;
  return OBSTACLES.find(([, sign]) => sign.test(complaints))?.[0];
}

/** The linker names no line, so this is given that of the first call, or else of the first mention. */
function undefinedSymbol(symbol: string, { fileName, code }: Source): string {
  const name = /(\w+)(?:\(.*)?$/.exec(symbol)?.[1].replace(/^__main_\w+$/, "main") ?? symbol;
  const lines = withoutComments(code).split("\n");
  const mention = new RegExp(`\\b${name.replace(/\W/g, "")}\\b`);
  const declaration = new RegExp(`\\b(?!return\\b|else\\b)\\w+[\\s*&]+${mention.source}`);
  const call = lines.findIndex((line) => mention.test(line) && !declaration.test(line));
  const index = call < 0 ? lines.findIndex((line) => mention.test(line)) : call;
  return `${fileName}${index < 0 ? "" : `:${index + 1}`}: error: undefined symbol: ${name}`;
}
