// Right programs with their authors' habits are accepted, and what cannot run here gets no verdict.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { browserTest, textOf, untilText } from "./support/browser.js";
import { inRepository, read } from "./support/newgame.js";
import { assertVerdict, drop, runOf, serve, verdictOf, visit } from "./support/site.js";
import { replaced, SOLUTIONS, withFirst } from "./support/solutions.js";

const { address } = await serve();
const { python, c, cpp, javascript } = SOLUTIONS;

/** The second run is in the same worker, as the games of a judging are. */
async function assertRightTwice(page, source) {
  for (const code of [source, undefined])
    assert.match((await runOf(page, code)).text, /^It gets this input right/, source);
}

browserTest("Python's habits are met, and no game sees another", {}, async (page) => {
  await visit(page, address);
  const fresh = `import builtins, heapq, math, os, sys
assert not hasattr(builtins, "seen") and not hasattr(heapq, "seen") and math.pi > 3 and not os.listdir(".") and sys.getrecursionlimit() == 1000
builtins.seen, heapq.seen, math.pi = True, True, 0
open("left.txt", "w").close()
sys.setrecursionlimit(10 ** 6)
deep = lambda n: n and deep(n - 1)
deep(50_000)
`;
  const threaded = replaced(
    python.right,
    "print(solve(",
    "import threading\nthreading.stack_size(1 << 26)\ndef main():\n  print(solve(",
  );
  for (const source of [
    `${fresh}with open(0) as file: input = iter(file.readlines()).__next__\n${python.right}\nsys.stdout.close()\nexit(0)`,
    `import atexit, io, os, sys\ninput = io.BytesIO(os.read(0, 9999)).readline\nsys.stdout = out = io.StringIO()\natexit.register(lambda: os.write(1, out.getvalue().encode()))\n${python.right}`,
    `import sys\nsys.stdin = open("/dev/stdin")\n${threaded}threading.Thread(target=main).start()`,
    `import fileinput, os, sys\ninput = fileinput.input().readline\n${python.right}\nsys.stdout.flush()\nos._exit(0)`,
    `try: open("debug.txt"); print("at home")\nexcept OSError: pass\n${python.right}`,
  ]) {
    await assertRightTwice(page, source);
  }
  await assertRightTwice(page, `import sys\nsys.stdin = open("예제/1.txt")\n${python.right}`);
  const logging = (level) =>
    `import logging, sys\nlogging.basicConfig(level=${level}, stream=sys.stdout)\nlogging.info("hi")\n${python.right}`;
  assert.match((await runOf(page, logging(20))).text, /^Its last number is right/);
  await assertRightTwice(page, logging(30));
  await assertVerdict(page, "import numpy", "runtime-error", /import numpy$/);
});

browserTest("JavaScript's habits are met, and no game sees another", {}, async (page) => {
  await visit(page, address);
  const body = replaced(javascript.right, 'require("fs").readFileSync("/dev/stdin", "utf8")', "text");
  const main = `function main(text) {\n${body}\n}\n`;
  const lines = 'const rl = require("readline").createInterface({ input: process.stdin }), all = [];';
  for (const start of [
    'if (Array.prototype.seen) throw 1; Array.prototype.seen = 1; main(require("fs").readFileSync(0).toString());',
    'main(require("fs").readFileSync(process.platform === "linux" ? "./dev/stdin" : "input.txt") + "");',
    `${lines} rl.on("line", (it) => all.push(it)).on("close", () => { main(all.join(" ")); process.exit(); });`,
    `${lines} (async () => { for await (const it of rl) all.push(it); main(all.join(" ")); })();`,
    'let all = ""; process.stdin.on("data", (it) => (all += it)).on("end", () => main(all));',
    'import fs from "fs"; const { readFileSync } = await import("node:fs"); main(readFileSync(0, "utf8"));',
    'const deep = (n) => n && deep(n - 1); deep(200); main(require("fs").readFileSync(0, "utf8"));',
  ]) {
    await assertRightTwice(page, main + start);
  }
  await assertVerdict(
    page,
    `${main}main(require("fs").readFileSync(__dirname + "/in.txt", "utf8"));`,
    "accepted",
    /reads in\.txt/,
  );
  await assertVerdict(
    page,
    "(async () => {\nconsole.log(4);\n[][0].x;\n})();",
    "runtime-error",
    /solution\.js:3/,
  );
  await assertVerdict(
    page,
    "function f() {\nreturn 1;\n\n",
    "compile-error",
    /solution\.js:2\n.*end of input/,
  );
  await assertVerdict(page, "const a = await 1;\na.b.c;", "runtime-error", /solution\.js:2/);
  await assertVerdict(page, 'import fs from "fs";\nfor (;;) fs fs;', "compile-error", /solution\.js:2/);
  await assertVerdict(
    page,
    `${lines}\n(async () => { for await (const it of rl) it.x.y; })();`,
    "runtime-error",
    /solution\.js:2/,
  );
});

browserTest("C's habits are met, and what GCC forgives is forgiven", {}, async (page) => {
  await visit(page, address);
  const reading = (code) => replaced(c.right, "int n, k,", `${code} int n, k,`);
  await assertVerdict(page, reading('freopen("input.txt", "r", stdin);'), "accepted", /reads input\.txt/);
  await assertRightTwice(
    page,
    reading('\n#ifndef BOJ\nputs("home");\n#endif\nvolatile char big[40 << 20]; big[9] = 1;'),
  );
  await assertRightTwice(page, read("examples/solutions/gcc-habits.cpp"));
  await assertVerdict(page, "#include <bits/stdc++>\nint main() {}", "compile-error", /solution\.cpp:1/);
  assert.match(
    (await runOf(page, "#include <stdio.h>\nint *volatile cell;\nint main() { *cell = 4; }")).text,
    /a bad memory access/,
  );
  assert.match(
    (await runOf(page, "#include <cstdio>\nint f() { getchar(); }\nint main() { f(); }")).text,
    /returns its value/,
  );
  await assertVerdict(page, "#include <stdio.h>\nint solve(void) { return 1; }", "compile-error", /main/);
  await assertRightTwice(page, reading("struct Pair { int a; }; Pair pair = {1};"));
  for (const path of ["/home/me/input.txt", "C:/work/input.txt"])
    await assertVerdict(page, reading(`freopen("${path}", "r", stdin);`), "path", new RegExp(`${path}$`));
});

browserTest("a missing header is an error just where it is one for GCC", { needs: ["g++"] }, async (page) => {
  await visit(page, address);
  await page.select("#language", "cpp");
  for (const [header, code, lacking] of [
    ["vector", "vector<int> all; reverse(all.begin(), all.end());", "algorithm"],
    ["string", "char all[1]; memset(all, 0, 1);", "cstring"],
    ["vector", "auto reverse = [](int) {}; reverse(1);"],
    ["set", "set<int> all; all.count(1); /* sort(all) */"],
  ]) {
    const source = `#include <${header}>\nusing namespace std;\nint main() { ${code} }`;
    const { verdict, text } = await runOf(page, source);
    const isRefused = spawnSync("g++", ["-fsyntax-only", "-xc++", "-"], { input: source }).status !== 0;
    assert.deepEqual([verdict === "compile-error", isRefused], [!!lacking, !!lacking], source);
    if (lacking) assert.match(text, new RegExp(`solution\\.cpp:3: .*#include <${lacking}>`));
  }
});

browserTest("what the browser cannot run gets the command line, and no verdict", {}, async (page) => {
  await visit(page, address);
  for (const [source, obstacle] of [
    [withFirst(cpp, "try { throw 1; } catch (int) {} "), "exceptions"],
    [`#include <ext/rope>\n${c.right}`, "library"],
    [withFirst(c, "int fork(void); fork(); "), "library"],
    [withFirst(c, "int inner(void) { return 1; } "), "compiler"],
    [withFirst(c, "int sized[n][n] = {{1}, {2}}; "), "compiler"],
    [withFirst(c, "if (sizeof(long) < 8) return 0; "), "long"],
    [withFirst(python, "import multiprocessing; multiprocessing.Pool(2); "), "library"],
    [withFirst(javascript, 'require("child_process"); '), "library"],
    [withFirst(javascript, 'require("fs").statSync("."); '), "library"],
    [withFirst(javascript, "const deep = (n) => n && 1 + deep(n - 1); deep(300000); "), "recursion"],
  ]) {
    await assertVerdict(page, source, obstacle, /newgame judge solution\./);
    assert.doesNotMatch(await textOf(page, "#report p"), /`/);
    assert.equal(/^\d+ \d+\n/.test(await textOf(page, "#report .game")), obstacle === "recursion");
  }
});

browserTest(
  "the advice for Java names its file, and leads to the project",
  { needs: ["git"] },
  async (page) => {
    await visit(page, address);
    const main = "public static void main(String[] args) {}";
    await assertVerdict(page, `class A { ${main} }`, "language", /newgame judge Main\.java$/);
    await assertVerdict(
      page,
      `public class Boj17837 { ${main} }`,
      "language",
      /newgame judge Boj17837\.java$/,
    );
    for (const [name, inTheCommand] of [
      ["풀이.java", "풀이.java"],
      ["a; rm b.java", "Main.java"],
    ]) {
      await drop(page, "#code", name, Buffer.from(`// ${name}`));
      await untilText(page, "#code", name);
      assert((await verdictOf(page)).text.endsWith(`newgame judge ${inTheCommand}`));
    }
    // Only a checkout can pack its source.
    if (!existsSync(inRepository(".git"))) return;
    const source = await fetch(await page.$eval("#report a", (it) => it.href));
    assert((await source.text()).includes("newgame/crates/cli/Cargo.toml"));
  },
);
