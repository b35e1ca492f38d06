// The page around the judge: files, memory, downloads, languages and weight.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { browserTest, press, textOf } from "./support/browser.js";
import { read, saved } from "./support/newgame.js";
import { firstLoadBytes, paste, SITE, serve, verdictOf, visit } from "./support/site.js";
import { replaced, SOLUTIONS } from "./support/solutions.js";

const { javascript } = SOLUTIONS;
async function openTab(page, tab) {
  await page.click(`[href="${tab.replace("#", "#/")}"]`);
  await page.waitForSelector(tab, { visible: true });
}

const untilText = (page, selector, text) =>
  page.waitForFunction(
    (it, wanted) => document.querySelector(it)?.textContent.includes(wanted),
    {},
    selector,
    text,
  );

browserTest("the first load is under a mebibyte, and has no runtime", {}, async (page) => {
  const host = await serve();
  assert((await firstLoadBytes(page, host)) < 1 << 20);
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
  const names = new RegExp(
    `${languages}|English|Ctrl|Enter|Esc|Tab|Shift|reverses-on-leaving-red|new-game`,
    "g",
  );
  for (const tab of ["#play", "#judge"]) {
    await openTab(page, tab);
    const words = await textOf(page, "header, footer, section .columns > div > :not(#code), .replay");
    assert.equal(words.replace(names, "").match(/[a-z]{2,}/gi), null);
  }
  await page.select("#lang", "en");
  await untilText(page, "#report", "Consistent with reverses-on-leaving-red");
  await press(page, "Open it in Play");
  await page.waitForFunction(() => document.querySelector("#answer").textContent === "3");
});

browserTest("a file in CP949 or UTF-16 is read, and the code survives a reload", {}, async (page) => {
  await visit(page, (await serve()).address);
  const hangulInCp949 = Buffer.from([0x23, 0x20, 0xb8, 0xbb]);
  await (await page.$("#file")).uploadFile(saved("a.py", hangulInCp949));
  await untilText(page, "#code", "# 말");
  const bytes = [...Buffer.from("\ufeff// 칸", "utf16le")];
  await page.$eval(
    "#code .cm-content",
    (editor, given) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(given)], "풀이.cpp"));
      editor.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    bytes,
  );
  await untilText(page, "#language", "C++ (guessed)");
  await page.reload();
  await untilText(page, "#language", "C++ (guessed)");
  assert.equal(await textOf(page, "#code .cm-content"), "// 칸");
  assert.equal(new URL(page.url()).hash, "#/judge");
});

browserTest("a failed download can be tried again, and a runtime is downloaded once", {}, async (page) => {
  const host = await serve();
  await visit(page, host.address);
  host.broken = /\.bin$/;
  assert.match((await verdictOf(page, javascript.right)).verdict, /^The download failed/);
  assert.equal(await textOf(page, "#run"), "Try again");
  host.broken = undefined;
  assert.equal((await verdictOf(page)).verdict, "accepted");
  host.requests.length = 0;
  await page.reload();
  assert.equal((await verdictOf(page)).verdict, "accepted");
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
  assert((await verdictOf(page, source)).text.includes(markup));
  assert.deepEqual([other.requests, await page.$$("img")], [[], []]);
  // The browser may say what it has refused.
  assert.deepEqual(
    complaints.splice(0).filter((it) => !it.includes("Content Security Policy")),
    [],
  );
});

browserTest("a phone shows both tabs without scrolling sideways", {}, async (page) => {
  await page.setViewport({ width: 320, height: 568 });
  await visit(page, (await serve()).address);
  await verdictOf(page, replaced(javascript.right, "<= 1000", "<= 1001"));
  await paste(page, "#code", "# edited");
  assert.equal(await page.$eval("#stale", (it) => it.hidden), false);
  for (const tab of ["#judge", "#play"]) {
    await openTab(page, tab);
    await page.waitForSelector(`${tab} .replay`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, tab);
  }
});

test("the site carries the licences of its parts, and the lock file names no registry", () => {
  const licences = readFileSync(join(SITE, "licences.txt"), "utf8");
  const { dependencies } = JSON.parse(read("crates/web/package.json"));
  for (const part of [
    ...Object.keys(dependencies),
    "newgame-judge",
    "encoding_rs",
    "CPython",
    "Mozilla Public License",
  ]) {
    assert(licences.includes(part), part);
  }
  assert.doesNotMatch(read("crates/web/package-lock.json"), /"resolved"/);
});
