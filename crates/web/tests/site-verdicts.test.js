// Each language's programs get their verdicts in the browser.
import assert from "node:assert/strict";
import { BOTH, browserTest, press, textOf } from "./support/browser.js";
import { read } from "./support/newgame.js";
import { assertVerdict, hurry, resultIn, runOf, serve, verdictOf, visit } from "./support/site.js";
import { replaced, SOLUTIONS, withFirst } from "./support/solutions.js";

const { address } = await serve();
const { python, c, cpp, javascript } = SOLUTIONS;

for (const [language, solution] of Object.entries(SOLUTIONS)) {
  browserTest(`${language}: right, crashing and endless`, {}, async (page) => {
    await visit(page, address);
    await assertVerdict(page, (solution.header ?? "") + solution.right, "accepted", /157 games passed/);

    const line = solution.right.split(solution.first)[0].split("\n").length;
    await assertVerdict(page, withFirst(solution, solution.crash), "runtime-error");
    await press(page, `Go to line ${line}`);
    await page.waitForSelector("#code .cm-lintRange-error");
    assert((await textOf(page, "#code .cm-lintRange-error")).replaceAll("\n", "").startsWith(solution.crash));
    if (solution.output) {
      await assertVerdict(page, withFirst(solution, solution.output), "output-limit");
      await assertVerdict(page, withFirst(solution, solution.memory), "memory-limit");
    }
    // C has the shortest limit, so it is the one that meets the real timer.
    if (language !== "c") await hurry(page);
    await assertVerdict(page, withFirst(solution, solution.endless), "time-limit");
  });
}

// A wrong answer leaves a runtime as a right one does, so one language shows it.
browserTest("a wrong answer is named, and its game is drawn beside the right one", {}, async (page) => {
  await visit(page, address);
  await assertVerdict(page, replaced(c.right, "<= 1000", "<= 1001"), "wrong-answer", /plays-turn-1001/);
  assert.equal(await textOf(page, "#judge .label"), "By the rules\nYour program");
});

browserTest("undefined behaviour is a verdict, with its line", {}, async (page) => {
  await visit(page, address);
  for (const [solution, fault, words, verdict = "undefined-behaviour"] of [
    [c, "static int two[2]; volatile int at = 2, past = two[at]; ", "two has 2 places"],
    [c, "static int two[2], *volatile at = two; at[2] = 0; ", "outside an array"],
    [c, "int two[2], *volatile at = two; at[-1] = 0; ", "outside an array"],
    [c, "int *volatile at; { int gone[2]; at = gone; } *at = 0; ", "no longer its own"],
    [c, 'char small[9]; sscanf("1", "%d", &small[0]); ', "of another size"],
    [c, 'static int more; scanf("%d", more); ', "needs an address", "runtime-error"],
    [
      cpp,
      "vector<int> one(1); int &first = one[0]; one.resize(99); volatile int gone = first; ",
      "no longer its own",
    ],
    [cpp, "[]() -> int { getchar(); }(); ", "without a return"],
  ]) {
    const line = solution.right.split(solution.first)[0].split("\n").length;
    const report = new RegExp(`stops at solution\\.\\w+:${line}\\D.*${words}`, "s");
    await assertVerdict(page, withFirst(solution, fault), verdict, report);
  }
  // C allows a missing `return`, so long as the value is not used.
  const noReturn = `int none(int n) {\nif (n < 0) return 1;\n}\n${withFirst(c, "if (none(n) != 7) return 0; ")}`;
  await assertVerdict(page, noReturn, "wrong-answer", /ends in line 3 may get there without a return/);
  const unset = withFirst(c, "volatile int unset[99]; if (unset[50] < 0) return 0; ");
  await assertVerdict(page, unset, "undefined-behaviour", /answers otherwise.*all its answers were right/s);
});

browserTest("a function with its game pasted in is judged, or told what to change", {}, async (page) => {
  const pasted = read("examples/pasted.py");
  await visit(page, address);
  await assertVerdict(page, pasted, "accepted", /in place of its pasted lists/);
  const wrong = replaced(pasted, "board[nr][nc] == 1", "board[r][c] == 1");
  await assertVerdict(page, wrong, "wrong-answer", /k = 4\s*chess_map = \[.*reverses-on-leaving-red/s);
  await press(page, "Run on it");
  assert.match((await resultIn(page, "#run")).text, /^It fails this input\nExpected3\nGot4\n/);
  await runOf(page, `import sys\nsys.stdout.reconfigure(encoding="utf-8")\n1 // 0\n${pasted}`);
  assert.match(await textOf(page, ".printed.errors"), /^Traceback.*ZeroDivisionError/s);
  const { text } = await verdictOf(page, pasted.replaceAll("[0, 0, 0, 0]", "[0] * 4"));
  assert.match(text, /only the list in line 11 is written out/);

  // By itself, Python lets the script and 49 calls take 50 levels.
  const deep = "import sys; sys.setrecursionlimit(50); down = lambda n: n and down(n - 1); down(48); ";
  assert.match((await runOf(page, withFirst(python, deep))).text, /^It gets this input right/);
});

browserTest("a right and a crashing program in each runtime", { browsers: ["firefox"] }, async (page) => {
  await visit(page, address);
  for (const solution of [python, javascript, c]) {
    if (solution === javascript) await assertVerdict(page, solution.right, "accepted");
    else assert.match((await runOf(page, solution.right)).text, /^It gets this input right/);
    const crashing = withFirst(solution, solution.crash);
    await runOf(page, crashing);
    await press(page, `Go to line ${solution.right.split(solution.first)[0].split("\n").length}`);
  }
});

browserTest("Stop ends an endless program, and the next one is judged", { browsers: BOTH }, async (page) => {
  await visit(page, address);
  const judging = verdictOf(page, withFirst(javascript, javascript.endless));
  await page.waitForFunction(() => document.querySelector("#judge-status").textContent === "Testing");
  await press(page, "Stop");
  assert.equal((await judging).verdict, "Stopped.");
  await assertVerdict(page, javascript.right, "accepted");
});

browserTest("a hang is shown with its game before its cause is sought, and after Stop", {}, async (page) => {
  await visit(page, address);
  await hurry(page);
  await page.evaluate(() => {
    const stopAtAGame = () =>
      document.querySelector("#report .game") && document.querySelector("#stop").click();
    new MutationObserver(stopAtAGame).observe(document.querySelector("#report"), { childList: true });
  });
  const { verdict, text } = await verdictOf(
    page,
    replaced(javascript.right, "if (ahead(p) === 2) [", "while (ahead(p) === 2) ["),
  );
  assert.equal(verdict, "Stopped.");
  assert.match(text, /^Time limit on game \d+.*still running after 5 s.*\n\d+ \d+\n/);
});
