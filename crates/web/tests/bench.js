// Weighs the site's first load, and times a right program from the press of Judge to its verdict.
import assert from "node:assert/strict";
import { launch } from "./support/browser.js";
import { firstLoadBytes, paste, serve, verdictOf } from "./support/site.js";
import { SOLUTIONS } from "./support/solutions.js";

const RUNS = 5;

const [host, browser] = [await serve(), await launch("chrome")];
const page = await browser.newPage();
console.log(`First load, with gzip: ${Math.round((await firstLoadBytes(page, host)) / 1024)} KiB`);
await page.click('[href="#/judge"]');
await page.waitForSelector("#judge", { visible: true });
for (const [language, { header = "", right }] of Object.entries(SOLUTIONS)) {
  await paste(page, "#code", header + right);
  await verdictOf(page);
  const seconds = [];
  while (seconds.length < RUNS) {
    // The runtime is in the cache, and nothing of it is still running.
    await page.reload();
    const started = performance.now();
    assert.equal((await verdictOf(page)).verdict, "accepted");
    seconds.push((performance.now() - started) / 1000);
  }
  const sorted = seconds.sort((one, other) => one - other).map((it) => it.toFixed(1));
  console.log(`${language}: ${sorted[RUNS >> 1]} s (${sorted[0]} to ${sorted.at(-1)})`);
}
await browser.close();
