// For a program that does not compile or that crashes, the page blames the command line's line.
import assert from "node:assert/strict";
import { browserTest } from "./support/browser.js";
import { newgame, saved } from "./support/newgame.js";
import { markedLine, runOf, serve, visit } from "./support/site.js";

const { address } = await serve();
const C = "#include <stdio.h>\n";
const CPP = "#include <vector>\n";

/**
 * The line to blame ends in `HERE`. Where the command line's tool blames another, or none, that is
 * given second, and `docs/playground.md` says why.
 */
const PROGRAMS = {
  c: [
    [`${C}int main() {\nint n = 1 // HERE\nreturn n;\n}`, 4],
    [`${C}int f() {\nif (1) {\nreturn 1;\n}\nint main() { // HERE\nreturn f();\n}`, 8],
    [`${C}int n;\nint board[n][n]; // HERE\nint main() {}`],
    [`${C}const int N = 12;\nint board[N]; // HERE\nint main() {}`],
    [`${C}int main() {\nint n = 4;\nint row[n] = {0}; // HERE\n}`],
    [`${C}int solve(void);\nint main() {\nreturn solve(); // HERE\n}`, 0],
    [`${C}int main() {\nint n;\nscanf_s("%d", &n); // HERE\n}`, 0],
    [`${C}int main() {\nvolatile int zero = 0, n = 4;\nprintf("%d", n / zero); // HERE\n}`],
    [`#include <assert.h>\nint main() {\nassert(0); // HERE\n}`],
  ],
  cpp: [
    [`${CPP}int f() {\nif (1) {\nreturn 1;\n}\nint main() { // HERE\nreturn f();\n}`],
    [`#include <bits/stdc++.h>\nint main() {\nint n;\nscanf_s("%d", &n); // HERE\n}`],
    [
      `#include <bits/stdc++.h>\nstruct A {};\nint main() {\nstd::vector<A> all;\nstd::sort(all.begin(), all.end()); // HERE\n}`,
    ],
    [
      `${CPP}using namespace std;\nint sort;\nint main() {\nvector<int> row(sort);\nrow.pushback(1); // HERE\n}`,
    ],
    [`${CPP}int main() {\nstd::vector<int> row;\nreturn row.at(4); // HERE\n}`],
  ],
  python: [
    ["n = 1\nif n > 0  # HERE\n    print(n)"],
    ["def move(stack):\n    return stack[4]  # HERE\n\nprint(move([]))"],
  ],
  javascript: [
    ["const n = 1;\nlet k k; // HERE"],
    ["const n = 1;\nconsole.lgo(n); // HERE"],
    ['const fs = require("fs");\nconst text = fs.readFileSynk(0); // HERE'],
    ['const n = 1;\nconst lines = require("readlne"); // HERE'],
  ],
};
const EXTENSIONS = { c: "c", cpp: "cpp", python: "py", javascript: "js" };

function lineOnTheCommandLine(language, source) {
  const file = saved(`solution.${EXTENSIONS[language]}`, `${source}\n`);
  const { compiler_output: complaints, counterexample } = JSON.parse(
    newgame("judge --format json", "", file),
  );
  const blame = /solution\.\w+(?::(\d+):\d+: +(?:error|required from here)|:(\d+)\n|", line (\d+))/;
  const line = complaints ? blame.exec(complaints)?.slice(1).find(Boolean) : counterexample.line;
  return [complaints !== undefined, Number(line ?? 0)];
}

browserTest(
  "twenty broken programs are blamed at their lines",
  { needs: ["gcc", "g++", "python3"] },
  async (page) => {
    await visit(page, address);
    for (const [language, programs] of Object.entries(PROGRAMS)) {
      await page.select("#language", language);
      for (const [source, otherLine] of programs) {
        const line = source.split("\n").findIndex((it) => it.endsWith("HERE")) + 1;
        const { verdict, text } = await runOf(page, source);
        assert.match(text, /^(Compile error|It fails this input)/, source);
        assert.equal(await markedLine(page), line, `${source}\n${text}`);
        assert.deepEqual(
          lineOnTheCommandLine(language, source),
          [verdict === "compile-error", otherLine ?? line],
          source,
        );
      }
    }
  },
);
