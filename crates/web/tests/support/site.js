// The built site on loopback, under a path, as a plain static host would serve it.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { textOf, withAll } from "./browser.js";
import { inRepository } from "./newgame.js";

export const SITE = process.env.NEWGAME_SITE ?? inRepository("target/site");
const PATH = "/any/path/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** `requests` lists the files asked for. Those that match `broken` are cut short, and `missing` not found. */
export async function serve() {
  const host = { requests: [], broken: undefined, missing: undefined };
  const server = createServer(({ url, method }, response) => {
    const name =
      url.startsWith(PATH) && method === "GET" ? url.slice(PATH.length) || "index.html" : "refused";
    host.requests.push(name);
    if (!existsSync(join(SITE, name)) || host.missing?.test(name)) return response.writeHead(404).end();
    const contents = readFileSync(join(SITE, name));
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(host.broken?.test(name) ? contents.subarray(0, 100) : contents);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening).unref());
  return Object.assign(host, { address: `http://127.0.0.1:${server.address().port}${PATH}` });
}

/** Opens it in a browser that prefers this language. */
export async function visit(page, address, lang = "en-US") {
  await page.evaluateOnNewDocument(
    (it) => Object.defineProperty(navigator, "languages", { value: [it], configurable: true }),
    lang,
  );
  await page.goto(address);
}

/** Replaces an editor's text, as a paste does. */
export const paste = (page, editor, text) => pasteOn(page, `${editor} .cm-content`, text, true);

export const pasteOn = (page, selector, text, selectsAll = false) =>
  withAll(
    page,
    selector,
    ([content], pasted, isOverAll) => {
      const options = { bubbles: true, cancelable: true };
      content.focus();
      if (isOverAll)
        content.dispatchEvent(new KeyboardEvent("keydown", { ...options, key: "a", ctrlKey: true }));
      content.dispatchEvent(
        Object.assign(new Event("paste", options), { clipboardData: { getData: () => pasted } }),
      );
    },
    text,
    selectsAll,
  );

/** An editor's text. It must be short enough to be drawn whole. */
export const editorText = (page, editor) =>
  withAll(page, `${editor} .cm-line`, (lines) =>
    lines.map((it) => (it.querySelector(".cm-placeholder") ? "" : it.textContent)).join("\n"),
  );

export const untilEditor = (page, editor, text) =>
  page.waitForFunction(
    (it, wanted) =>
      [...document.querySelectorAll(`${it} .cm-line`)].map((line) => line.textContent).join("\n") === wanted,
    {},
    editor,
    text,
  );

export async function openTab(page, tab) {
  await page.click(`nav [href="#/${tab}"]`);
  await page.waitForSelector(`#${tab}`, { visible: true });
}

/** Waits for the tab that the address names, and until the Play tab has dealt with all that it was given. */
export const settle = (page) =>
  page.waitForFunction(
    () =>
      !document.querySelector(`#${location.hash.match(/\w+/)}`).hidden &&
      !document.querySelector("#play[aria-busy=true]"),
  );

/** Back or Forward, within the page. */
export const go = (page, by) =>
  page.evaluate(
    (it) =>
      new Promise((gone) => {
        addEventListener("popstate", () => gone());
        history.go(it);
      }),
    by,
  );

export async function withControl(page, key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

export const cell = (row, column) => `#painter .cell[aria-label^="(${row},${column})"]`;
export const useTool = (page, tool) => page.click(`[name=tool][value="${tool}"]`);

/** Drops a file on an element. */
export const drop = (page, selector, name, bytes, type = "") =>
  page.$eval(
    selector,
    (target, ...given) => {
      const file = new File([Uint8Array.from(given[1])], given[0], { type: given[2] });
      const event = new Event("drop", { bubbles: true, cancelable: true });
      target.dispatchEvent(Object.assign(event, { dataTransfer: { files: [file] } }));
    },
    name,
    [...bytes],
    type,
  );

/** From now on, what the page copies is in `window.copied`. Browsers keep the real clipboard from tests. */
export const watchClipboard = (page) =>
  page.evaluate(() => {
    navigator.clipboard.writeText = async (copied) => void Object.assign(window, { copied });
  });

/** The page's timers run ten times as fast, so that an endless program is not waited for in full. */
export const hurry = (page) =>
  page.evaluate(() => {
    const atFullLength = setTimeout.bind(window);
    window.setTimeout = (action, delay, ...more) => atFullLength(action, delay / 10, ...more);
  });

export const untilIdle = (page) =>
  page.waitForFunction(() => document.querySelector("#stop").hidden, { timeout: 240_000 });

/** A pane's verdict or obstacle, or else the status, and its words. */
export async function resultIn(page, pane) {
  await untilIdle(page);
  const { verdict, obstacle } = await withAll(page, pane, ([it]) => ({ ...it.dataset }));
  const text = await textOf(page, `${pane} > :not(.toolbar)`);
  return { verdict: verdict ?? obstacle ?? (await textOf(page, "#judge-status")), text };
}

/** Presses Judge. */
export async function verdictOf(page, source) {
  if (source) await paste(page, "#code", source);
  await page.click("#judge-button");
  return resultIn(page, "#report");
}

/** Presses Run. */
export async function runOf(page, source) {
  if (source) await paste(page, "#code", source);
  await page.click("#run-button");
  return resultIn(page, "#run");
}

/** The number of the line that is marked as an error in the code. */
export const markedLine = (page) =>
  withAll(
    page,
    "#code .cm-line",
    (lines) => lines.findIndex((it) => it.querySelector(".cm-lintRange-error")) + 1,
  );

export async function assertVerdict(page, source, expected, words = /./) {
  const { verdict, text } = await verdictOf(page, source);
  assert.equal(verdict, expected, `${text}\n\n${source}`);
  assert.match(text, words);
}

/** What a first visit takes until the page can play a game, if the host compresses with gzip. */
export async function firstLoadBytes(page, host) {
  await visit(page, `${host.address}#/play`);
  await page.waitForSelector("#play .replay");
  return host.requests.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
}
