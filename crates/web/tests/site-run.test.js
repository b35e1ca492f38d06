// Run shows all that a program prints, and each game of a report can be put to use.
import assert from "node:assert/strict";
import { BOTH, browserTest, PHONE, press, textOf, untilText, withAll } from "./support/browser.js";
import { newgame, read } from "./support/newgame.js";
import {
  editorText,
  hurry,
  markedLine,
  paste,
  resultIn,
  runOf,
  serve,
  verdictOf,
  visit,
  watchClipboard,
} from "./support/site.js";
import { replaced, SOLUTIONS } from "./support/solutions.js";

const { address } = await serve();
const { javascript } = SOLUTIONS;
const ANSWER = newgame("solve", read("examples/game.txt")).trim();

/** Each prints without a line break and to standard error. It then hangs on an input that starts with 1, and else crashes in line 3. */
const PRINTING = {
  python:
    'import sys\nprint("out", end=""); print("err", file=sys.stderr)\nwhile 1 // (input()[0] == "1"): input = lambda: "1"',
  c: '#include <stdio.h>\nint main() { printf("out"); fputs("err", stderr); volatile int one = getchar() == 49, two = 2;\nwhile (two / one); }',
  javascript:
    'process.stdout.write("out"); console.error("err");\nconst one = require("fs").readFileSync(0, "utf8")[0] === "1" ? [] : null;\nwhile (one.length === 0);',
};

for (const [language, source] of Object.entries(PRINTING)) {
  const browsers = language === "javascript" ? BOTH : ["chrome"];
  browserTest(`${language}: prints survive a crash and a hang`, { browsers }, async (page) => {
    await visit(page, address);
    const printed = async () => [
      await textOf(page, ".printed.output"),
      (await textOf(page, ".printed.errors")).includes("err"),
    ];
    assert.match(
      (await runOf(page, source)).text,
      new RegExp(`^It fails this input\\nExpected${ANSWER}\\nGotout, and`),
    );
    assert.deepEqual([...(await printed()), await markedLine(page)], ["out", true, 3]);
    assert.equal(await textOf(page, "#run-replay .answer"), `Answer: ${ANSWER}`);

    await paste(page, "#input", "1 is no game");
    if (language !== "c") await hurry(page);
    assert.match((await runOf(page)).text, /^Gotout, and the program was still running.*no right answer/s);
    assert.deepEqual([...(await printed()), await page.$("#run-replay .replay")], ["out", true, null]);
  });
}

browserTest(
  "a long output is cut as the page says, and any game is given as the contest's input",
  {},
  async (page) => {
    await visit(page, address);
    await runOf(page, "for (let line = 1e8; line < 1e8 + 30000; line++) console.log(line);");
    const [head, tail] = (await textOf(page, ".printed.output")).split("\n...\n");
    assert.deepEqual(
      [head.length, tail.length, head.slice(0, 9), tail.slice(-10)],
      [100_000, 100_000, "100000000", "100029999\n"],
    );

    await paste(page, "#input", "board = [[0, 0], [0, 0]]\npieces = [[0, 0, 0]]");
    const { text } = await runOf(page, `console.log("thinking");\n${javascript.right}`);
    assert.match(text, /^Its last number is right.*contest's format.*thinking\n-1/s);
    await paste(page, "#input", "Example 1\n4 4 0000 0000 0000 0000 1 1 1 1 2 1 1 3 1 3 3 3 # on one line");
    assert.match((await runOf(page, javascript.right)).text, /^It gets this input right/);
  },
);

browserTest("each game of a report is copied, replayed and run", { browsers: BOTH }, async (page) => {
  await page.setViewport(PHONE);
  await visit(page, address);
  await watchClipboard(page);
  const twoBugs = replaced(
    javascript.right,
    "console.log(solve",
    "if (board.length === 5) null.x; else console.log(1 + solve",
  );
  await verdictOf(page, twoBugs);
  const games = await withAll(page, "#report .game", (all) => all.map((it) => `${it.textContent}\n`));
  assert(games.length > 1);
  for (const [index, game] of games.entries()) {
    await page.evaluate(() => document.querySelector("#report-replay .replay").classList.add("earlier"));
    await press(page, "Replay", index);
    await page.waitForSelector("#report-replay .replay:not(.earlier)");
    const colours = await page.evaluate(() =>
      [...document.querySelector("#report-replay .cells").querySelectorAll(".cell")].map((it) =>
        ["white", "red", "blue"].indexOf(it.classList[1]),
      ),
    );
    assert.deepEqual(
      colours,
      game
        .split(/\s+/)
        .slice(2, 2 + Number.parseInt(game, 10) ** 2)
        .map(Number),
    );
    const replay = await textOf(page, "#report-replay");

    await press(page, "Copy", index);
    await page.waitForSelector("[data-copied]");
    await page.waitForSelector("[data-copied]", { hidden: true });
    assert.deepEqual(
      [await page.evaluate(() => window.copied), await textOf(page, "#report-replay")],
      [game, replay],
    );

    await press(page, "Run on it", index);
    assert.match((await resultIn(page, "#run")).text, new RegExp(`Expected${newgame("solve", game)}`));
    assert.equal((await editorText(page, "#input")).slice(0, 12), game.slice(0, 12));
    await press(page, "Report");
  }

  await page.evaluate(() => Object.assign(navigator.clipboard, { writeText: undefined }));
  await press(page, "Copy");
  await untilText(page, "dialog[open]", "Copy it from here");
  assert.equal(await page.$eval("#to-copy", (it) => it.value), games[0]);
});

browserTest("prints survive Stop, and a recursion that the browser cannot follow", {}, async (page) => {
  await visit(page, address);
  const { verdict } = await runOf(page, "console.log(new Map([[1, []]])); const f = () => 1 + f(); f();");
  assert.deepEqual([verdict, await textOf(page, ".printed")], ["recursion", "Map(1) { 1 => [] }\n"]);
  await paste(page, "#code", 'console.log("so far"); for (;;);');
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (call) {
      if (call.name === "run")
        this.addEventListener("message", () => document.querySelector("#stop").click());
      postMessage.call(this, call);
    };
  });
  assert.deepEqual(await runOf(page), { verdict: "Stopped.", text: "Standard output\nso far\n" });
});
