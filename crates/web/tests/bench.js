// Weighs the site's first load, and times a right program from the press of Judge to its verdict.
// Then it has that program print 2 MB, and finds the longest time that the page stands still.
import assert from "node:assert/strict";
import { launch, reload } from "./support/browser.js";
import { firstLoadBytes, openTab, paste, runOf, serve, verdictOf } from "./support/site.js";
import { SOLUTIONS, withFirst } from "./support/solutions.js";

const RUNS = 5;

const [host, browser] = [await serve(), await launch("chrome")];
const page = await browser.newPage();
console.log(`First load, with gzip: ${Math.round((await firstLoadBytes(page, host)) / 1024)} KiB`);
await openTab(page, "judge");

let edits = 0;
/** The source differs each time, so that it is built each time. */
async function secondsFor(source) {
  await paste(page, "#code", source + "\n".repeat(++edits));
  const started = performance.now();
  assert.equal((await verdictOf(page)).verdict, "accepted");
  return (performance.now() - started) / 1000;
}

function summary(seconds) {
  const sorted = seconds.sort((one, other) => one - other).map((it) => it.toFixed(1));
  return `${sorted[RUNS >> 1]} s (${sorted[0]} to ${sorted.at(-1)})`;
}

async function printing(source) {
  await paste(page, "#code", source);
  await runOf(page);
  await page.evaluate(() => {
    clearInterval(window.watch?.timer);
    const watch = { last: performance.now(), longest: 0 };
    watch.timer = setInterval(() => {
      watch.longest = Math.max(watch.longest, performance.now() - watch.last);
      watch.last = performance.now();
    });
    Object.assign(window, { watch });
  });
  const started = performance.now();
  for (let run = 0; run < RUNS; run++) assert.match((await runOf(page)).text, /^Its last number is right/);
  const [seconds, stall] = [
    (performance.now() - started) / 1000 / RUNS,
    await page.evaluate(() => window.watch.longest),
  ];
  return `${seconds.toFixed(1)} s for 2 MB of prints, and the longest stall was ${Math.round(stall)} ms`;
}

for (const [language, solution] of Object.entries(SOLUTIONS)) {
  const { header = "", right } = solution;
  console.log(`${language}: ${await printing(header + withFirst(solution, solution.prints))}`);
  await secondsFor(header + right);
  const [afterReload, afterEdit] = [[], []];
  while (afterReload.length < RUNS) {
    // The runtime is in the cache, and nothing of it is still running.
    await reload(page);
    afterReload.push(await secondsFor(header + right));
    afterEdit.push(await secondsFor(header + right));
  }
  console.log(`${language}: ${summary(afterReload)} after a reload, ${summary(afterEdit)} after an edit`);
}
await browser.close();
