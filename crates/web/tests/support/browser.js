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
  // These draw parts of the window as pages, which costs each test a second or two.
  "--disable-features=InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton",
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
 * needs, it is skipped; under `CI=true` it fails. NEWGAME_PATIENCE is the seconds that a wait may take.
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
      page.setDefaultTimeout(Number(process.env.NEWGAME_PATIENCE ?? 120) * 1000);
      page.on("pageerror", (error) => complaints.push(`${error}`));
      page.on("console", (message) => complaints.push(message.text()));
      await body(page, complaints);
      assert.deepEqual(complaints, []);
    });
  }
}

export const BOTH = ["chrome", "firefox"];

/** As `page.$$eval`, in one call to the browser. Puppeteer's own makes many, and in Firefox each is slow. */
export const withAll = (page, selector, action, ...given) =>
  page.evaluate(
    `(${action})([...document.querySelectorAll(${JSON.stringify(selector)})], ...${JSON.stringify(given)})`,
  );

export const textOf = (page, selector) =>
  withAll(page, selector, (all) => all.map((it) => it.textContent).join("\n"));

export const chosenIn = (page, list) => withAll(page, list, ([it]) => it.value);

/** Presses the button in view that has just these words, or the one at `index` if there are several. */
export async function press(page, words, index = 0) {
  const named = (wanted, at) =>
    [...document.querySelectorAll("button")].filter(
      (it) => it.checkVisibility() && it.textContent === wanted,
    )[at];
  await (await page.waitForFunction(named, {}, words, index)).click();
}

export const untilText = (page, selector, text) =>
  page.waitForFunction(
    (it, wanted) => document.querySelector(it)?.textContent.includes(wanted),
    {},
    selector,
    text,
  );

export const isShown = (page, selector) =>
  withAll(page, selector, (all) => all.some((it) => it.checkVisibility()));

export const PHONE = { width: 360, height: 640 };

/** Firefox takes a change of the address for the end of a reload, so this waits for the new page itself. */
export async function reload(page) {
  await page.evaluate(() => void Object.assign(window, { isOld: true }));
  await page.reload();
  await page.waitForFunction(() => !window.isOld && document.readyState === "complete");
}
