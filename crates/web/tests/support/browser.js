// The system's Chromium or Firefox. Any error or console message in a page fails its test.
import assert from "node:assert/strict";
import { appendFileSync, existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";

const PROGRAMS = {
  chrome: ["chromium", "chromium-browser", "google-chrome"],
  firefox: ["firefox", "firefox-esr"],
};
// Chromium refuses to start its sandbox as root.
const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

const running = new Map();

/** The path of the first of these programs that is on the PATH. */
export function program(names) {
  const paths = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  return paths.find((path) => existsSync(path));
}

export function launch(browser, options = {}) {
  const args = browser === "chrome" ? CHROMIUM_FLAGS : [];
  const executablePath = program(PROGRAMS[browser]);
  return puppeteer.launch({
    browser,
    executablePath,
    args,
    timeout: 120_000,
    protocolTimeout: 300_000,
    ...options,
  });
}

/**
 * A test with a fresh page in each of these browsers. If one is missing, or a program that the test
 * needs, it is skipped; under `CI=true` it fails.
 */
export function browserTest(name, { browsers = ["chrome"], needs = [] }, body) {
  if (running.size === 0)
    after(() => Promise.all([...running.values()].map(async (it) => (await it)?.close())));
  for (const browser of browsers) {
    if (!running.has(browser)) running.set(browser, undefined);
    test(`${name} (${browser})`, async (context) => {
      const missing = [PROGRAMS[browser], ...needs.map((it) => [it])].find((names) => !program(names));
      if (missing) {
        assert.notEqual(process.env.CI, "true", `\`${missing[0]}\` is missing`);
        // `cargo xtask ci` ends with a list of what this file names.
        if (process.env.NEWGAME_SKIPS) appendFileSync(process.env.NEWGAME_SKIPS, `${missing[0]}\n`);
        return context.skip(`SKIPPED: \`${missing[0]}\` is missing`);
      }
      running.set(browser, running.get(browser) ?? launch(browser));
      const profile = await (await running.get(browser)).createBrowserContext();
      context.after(() => profile.close());
      const [page, complaints] = [await profile.newPage(), []];
      page.setDefaultTimeout(120_000);
      page.on("pageerror", (error) => complaints.push(`${error}`));
      page.on("console", (message) => complaints.push(message.text()));
      await body(page, complaints);
      assert.deepEqual(complaints, []);
    });
  }
}

export const BOTH = ["chrome", "firefox"];

export const textOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((it) => it.textContent).join("\n"));

/** Presses the button that has these words. */
export const press = (page, words) => page.locator(`button::-p-text(${words})`).click();

/** Firefox takes a change of the address for the end of a reload, so this waits for the new page itself. */
export async function reload(page) {
  await page.evaluate(() => void Object.assign(window, { isOld: true }));
  await page.reload();
  await page.waitForFunction(() => !window.isOld && document.readyState === "complete");
}
