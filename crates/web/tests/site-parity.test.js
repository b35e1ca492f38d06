// The browser's report is the command line's, word for word. Both come from one session, whose own
// tests have every mistake. Here is one program for each thing that the browser must pass on or draw.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { browserTest, press, textOf } from "./support/browser.js";
import { newgame, read, saved } from "./support/newgame.js";
import { markedLine, serve, verdictOf, visit } from "./support/site.js";
import { replaced, SOLUTIONS, UNKNOWN_BUG } from "./support/solutions.js";

const { address } = await serve();
const { right } = SOLUTIONS.c;
const PRINT = 'printf("%d\\n", turn)';
const startingWith = (code) => replaced(right, "int n, k,", `${code} int n, k,`);

/** A source, what its report must say, and the rules if they are not the usual ones. */
const PROGRAMS = [
  [right, /Consistent with any-piece-moves.*choose New Game 2 above/s, "new-game"],
  [replaced(right, "<= 1000", "<= 100"), /Consistent with wrong-turn-limit/],
  [replaced(right, ">= 4", ">= 4 + (colour[to] == 1)"), /It goes wrong when.*consistent with needs-five/s],
  [UNKNOWN_BUG, /It goes wrong when blue is ahead and the edge is behind/],
  [startingWith('puts("start");'), /Consistent with debug-output/],
  [replaced(right, PRINT, 'printf("%d\\u00a0\\n", turn)'), /Consistent with invisible-character/],
  [replaced(right, 'puts("-1") < 0', 'puts("-1") >= 0'), /Consistent with nonzero-exit/],
  [startingWith("return 0;"), /Consistent with prints-nothing/],
  [startingWith('freopen("output.txt", "w", stdout);'), /Consistent with writes-to-file/],
];

/** What these print depends on chance, or on memory that they have not set. */
const UNSTEADY = [
  [startingWith('int tests; scanf("%d", &tests);'), /Consistent with reads-test-count/],
  [
    `#include <unistd.h>\n${replaced(startingWith("unsigned char luck; getentropy(&luck, 1);"), PRINT, 'printf("%d\\n", turn + luck)')}`,
    /Consistent with varies-between-runs/,
  ],
];

const withoutLayout = (text) => text.replace(/^ {2}\|/gm, "").replace(/[\s`]/g, "");

/** The browser does not watch C, and the command line does not watch a command. */
function asACommand(source) {
  const file = saved("solution.c", source);
  execFileSync("gcc", ["-w", file, "-o", `${file}.out`]);
  return ["--", `${file}.out`];
}

/** The browser's report and the command line's, less its first failure and its replay commands, and with a menu for its flag. */
async function reports(page, source, rules = "new-game-2", program = asACommand(source)) {
  await page.select("#rules", rules);
  await verdictOf(page, source);
  // The page writes out every game, where a terminal has one line for a later failure.
  const text = await textOf(page, "#report > :not(.toolbar, .game ~ .game)");
  const own = newgame(`judge --time-limit 60 --rules ${rules}`, "", ...program);
  return [
    text,
    own
      .replace(/ Expected .*\n.*\n/, "")
      .replace(/\nReplay it\n.*\n|^Input .*/gm, "")
      .replace("use `--rules new-game-2`", "choose New Game 2 above"),
  ];
}

browserTest("each kind of report", { needs: ["gcc"] }, async (page) => {
  await visit(page, address);
  for (const [source, finding, rules] of PROGRAMS) {
    const [text, own] = await reports(page, source, rules);
    assert.equal(withoutLayout(text), withoutLayout(own), `${text}\n\n${own}`);
    assert.match(text, finding);
  }
  for (const [source, finding] of UNSTEADY) {
    for (const report of await reports(page, source)) assert.match(report, finding);
  }
});

browserTest("Python gets the same lines, which are marked", { needs: ["python3"] }, async (page) => {
  await visit(page, address);
  for (const [example, marks] of [
    ["branches.py", "#code .cm-lintRange-warning"],
    ["solution.py", "#code .cm-lintRange-error"],
  ]) {
    const source = read(`examples/${example}`);
    const [text, own] = await reports(page, source, "new-game-2", [saved("solution.py", source)]);
    assert.equal(withoutLayout(text), withoutLayout(own), `${text}\n\n${own}`);
    await press(page, `Go to line ${/solution\.py:(\d+)/.exec(text)[1]}`);
    await page.waitForSelector(marks);
    assert.equal(await textOf(page, "#judge .label"), "By the rules\nYour program");
  }
  assert.equal(await markedLine(page), 25);
});
