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
import { replaced, SOLUTIONS, withFirst } from "./support/solutions.js";

const { address } = await serve();
const { javascript } = SOLUTIONS;
const ANSWER = newgame("solve", read("examples/game.txt")).trim();

/** Each prints more to standard error than is sent at once, and a word with no line break. It then hangs on an input that starts with 1, and else crashes in line 3. */
const PRINTING = {
  python:
    'import sys\n[print("err", file=sys.stderr) for _ in range(1100)]; print("end", file=sys.stderr); print("out", end="")\nwhile 1 // (input()[0] == "1"): input = lambda: "1"',
  c: '#include <stdio.h>\nint main() { for (int i = 0; i < 1100; i++) fputs("err", stderr); fputs("end", stderr); printf("out"); volatile int one = getchar() == 49, two = 2;\nwhile (two / one); }',
  javascript:
    'for (let i = 0; i < 1100; i++) console.error("err"); console.error("end"); process.stdout.write("out");\nconst one = require("fs").readFileSync(0, "utf8")[0] === "1" ? [] : null;\nwhile (one.length === 0);',
};

for (const [language, source] of Object.entries(PRINTING)) {
  const browsers = language === "javascript" ? BOTH : ["chrome"];
  browserTest(`${language}: prints survive a crash and a hang`, { browsers }, async (page) => {
    await visit(page, address);
    const printed = async () => [
      await textOf(page, ".printed.output"),
      (await textOf(page, ".printed.errors")).includes("end"),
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

for (const [language, solution] of Object.entries(SOLUTIONS)) {
  // C++ prints through C's library.
  if (language === "cpp") continue;
  browserTest(
    `${language}: after 2 MB of prints the answer arrives, and all can be downloaded`,
    {},
    async (page) => {
      await visit(page, address);
      const { text } = await runOf(page, withFirst(solution, solution.prints));
      assert.match(text, /^Its last number is right/);
      const [head, tail] = (await textOf(page, ".printed.output")).split("\n...\n");
      const whole = `${Array.from({ length: 1e6 }, (_, index) => (index % 12 < 11 ? "7 " : "7\n")).join("")}\n${ANSWER}\n`;
      assert(whole.startsWith(head) && whole.endsWith(tail) && head.length + tail.length === 20_000);
      await page.evaluate(() => {
        URL.createObjectURL = (downloaded) => Object.assign(window, { downloaded }) && "#/judge";
        HTMLAnchorElement.prototype.click = () => {};
      });
      await press(page, "Download all 2,001 kB");
      assert((await page.evaluate(() => window.downloaded.text())) === whole);
    },
  );
}

browserTest("any game is given as the contest's input", {}, async (page) => {
  await visit(page, address);
  await paste(page, "#input", "board = [[0, 0], [0, 0]]\npieces = [[0, 0, 0]]");
  const { text } = await runOf(page, `console.log("thinking");\n${javascript.right}`);
  assert.match(text, /^Its last number is right.*contest's format.*thinking\n-1/s);
  await paste(page, "#input", "Example 1\n4 4 0000 0000 0000 0000 1 1 1 1 2 1 1 3 1 3 3 3 # on one line");
  assert.match((await runOf(page, javascript.right)).text, /^It gets this input right/);
});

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
  assert.equal(await textOf(page, "#run-replay .answer"), `Answer: ${ANSWER}`);
});
