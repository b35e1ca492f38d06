// The page around the judge: files, memory, downloads, languages and weight.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BOTH, browserTest, press, reload, textOf, untilText } from "./support/browser.js";
import { inRepository, read, saved } from "./support/newgame.js";
import {
  drop,
  editorText,
  firstLoadBytes,
  openTab,
  paste,
  runOf,
  SITE,
  serve,
  verdictOf,
  visit,
} from "./support/site.js";
import { SOLUTIONS } from "./support/solutions.js";

const { javascript } = SOLUTIONS;

browserTest("the first load is under 797 KiB, and has no runtime", {}, async (page) => {
  const host = await serve();
  assert((await firstLoadBytes(page, host)) < 797 << 10);
  assert.deepEqual(
    host.requests.filter((name) => name.endsWith(".bin") || name === "refused"),
    [],
  );
});

browserTest("the example is judged, in the browser's language and then in the other", {}, async (page) => {
  await visit(page, (await serve()).address, "ko-KR");
  await press(page, "예제 풀이");
  assert.match((await verdictOf(page)).text, /^틀렸습니다.*의심되는 실수: reverses-on-leaving-red/s);
  const languages = (await textOf(page, "#language option")).match(/[a-z]{2,}/gi).join("|");
  const code = "solution\\.py|if board\\[.*== RED|stacks\\[";
  const names = new RegExp(
    `${code}|${languages}|English|Ctrl|Enter|Esc|Tab|Shift|reverses-on-leaving-red|new-game|newgame|zip|kB`,
    "g",
  );
  for (const tab of ["play", "learn", "judge"]) {
    await openTab(page, tab);
    const words = await textOf(page, "header, footer, #learn, section .columns > div > :not(#code), .replay");
    assert.equal(words.replace(names, "").match(/[a-z]{2,}/gi), null);
  }
  await page.select("#lang", "en");
  await untilText(page, "#report", "Consistent with reverses-on-leaving-red");
  await press(page, "Open in Play");
  await page.waitForFunction(() => document.querySelector("#answer").textContent === "3");
});

browserTest("a file in CP949 or UTF-16 is read, and the code survives a reload", {}, async (page) => {
  await visit(page, (await serve()).address);
  const hangulInCp949 = Buffer.from([0x23, 0x20, 0xb8, 0xbb]);
  await (await page.$("#file")).uploadFile(saved("a.py", hangulInCp949));
  await untilText(page, "#code", "# 말");
  await drop(page, "#code .cm-content", "풀이.cpp", Buffer.from("\ufeff// 칸", "utf16le"));
  await untilText(page, "#language", "C++ (guessed)");
  await reload(page);
  await untilText(page, "#language", "C++ (guessed)");
  assert.equal(await textOf(page, "#code .cm-content"), "// 칸");
  assert.equal(new URL(page.url()).hash, "#/judge");
});

browserTest("a failed download can be tried again, and a runtime is downloaded once", {}, async (page) => {
  const host = await serve();
  await visit(page, host.address);
  host.broken = /\.bin$/;
  assert.match((await verdictOf(page, javascript.right)).verdict, /^The download failed/);
  host.broken = undefined;
  assert.match((await runOf(page)).text, /^It gets this input right/);
  host.requests.length = 0;
  await reload(page);
  assert.match((await runOf(page)).text, /^It gets this input right/);
  assert.deepEqual(
    host.requests.filter((name) => name.endsWith(".bin")),
    [],
  );
});

browserTest("a program reaches no other origin, and its output stays text", {}, async (page, complaints) => {
  const [host, other] = [await serve(), await serve()];
  await visit(page, host.address);
  const markup = "<img src=x onerror=alert(1)>";
  const source = `import js
request = js.XMLHttpRequest.new()
try: request.open("GET", "${other.address}", False); request.send()
except Exception: pass
print("${markup}")`;
  assert((await runOf(page, source)).text.includes(markup));
  assert.deepEqual([other.requests, await page.$$("img")], [[], []]);
  // The browser may say what it has refused.
  assert.deepEqual(
    complaints.splice(0).filter((it) => !it.includes("Content Security Policy")),
    [],
  );
});

browserTest("a phone shows each tab without scrolling sideways", { browsers: BOTH }, async (page) => {
  await page.setViewport({ width: 320, height: 568 });
  await visit(page, (await serve()).address, "ko-KR");
  const assertFits = async (replay) => {
    await page.waitForSelector(`${replay} .replay`, { visible: true });
    assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), replay);
  };
  await verdictOf(page, "console.log(7);");
  await assertFits("#report-replay");
  await runOf(page, 'console.log("7".repeat(500));');
  await assertFits("#run-replay");
  for (const tab of ["play", "learn"]) {
    await openTab(page, tab);
    await assertFits(`#${tab}`);
  }
});

browserTest("a dropped picture is not read as text", { browsers: BOTH }, async (page) => {
  await visit(page, (await serve()).address);
  const picture = readFileSync(inRepository("docs/playground.png")).subarray(0, 500);
  for (const [tab, editor] of [
    ["judge", "#code"],
    ["play", "#game"],
  ]) {
    await openTab(page, tab);
    await paste(page, editor, "4 4");
    for (const [name, bytes, type] of [
      ["a.png", picture, "image/png"],
      ["b.txt", picture, "text/plain"],
      ["c.svg", Buffer.from("<svg/>"), "image/svg+xml"],
    ]) {
      await drop(page, editor, name, bytes, type);
      await untilText(page, `#${tab}-status`, `${name} was not opened`);
    }
    assert.equal(await editorText(page, editor), "4 4");
  }
});

test("the site carries the licences of its parts, and the lock file names no registry", () => {
  const licences = readFileSync(join(SITE, "licences.txt"), "utf8");
  const { dependencies } = JSON.parse(read("crates/web/package.json"));
  for (const part of [
    ...Object.keys(dependencies),
    "chardetng",
    "HACL* Contributors",
    "Henry Spencer",
    "Yann Collet",
    "encoding_rs",
    "CPython",
    "Mozilla Public License",
  ]) {
    assert(licences.includes(part), part);
  }
  assert.doesNotMatch(licences, /<year>|<owner>|<copyright holders>/);
  assert.match(readFileSync(join(SITE, "rust-licences.html"), "utf8"), /Rust Project/);
  assert.doesNotMatch(read("crates/web/package-lock.json"), /"resolved"/);
});
