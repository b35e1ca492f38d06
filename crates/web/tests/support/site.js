// The built site on loopback, under a path, as a plain static host would serve it.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { textOf } from "./browser.js";
import { inRepository } from "./newgame.js";

export const SITE = process.env.NEWGAME_SITE ?? inRepository("target/site");
const PATH = "/any/path/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** `requests` lists the files asked for. Those that match `broken` are cut short. */
export async function serve() {
  const host = { requests: [], broken: undefined };
  const server = createServer(({ url, method }, response) => {
    const name =
      url.startsWith(PATH) && method === "GET" ? url.slice(PATH.length) || "index.html" : "refused";
    host.requests.push(name);
    if (!existsSync(join(SITE, name))) return response.writeHead(404).end();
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
    (it) => Object.defineProperty(navigator, "languages", { value: [it] }),
    lang,
  );
  await page.goto(address);
}

/** Replaces an editor's text, as a paste does. */
export async function paste(page, editor, text) {
  await page.click(`${editor} .cm-content`);
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.evaluate((pasted) => {
    const event = new Event("paste", { bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => pasted } }));
  }, text);
}

/** Presses Judge, and returns the verdict or the obstacle, and the report's words. */
export async function verdictOf(page, source) {
  if (source) await paste(page, "#code", source);
  await page.click("#run");
  await page.waitForFunction(() => document.querySelector("#judge progress").hidden, { timeout: 240_000 });
  const { verdict, obstacle } = await page.evaluate(() => ({ ...document.querySelector("#report").dataset }));
  const text = await textOf(page, "#report > :not(.toolbar, .caveat)");
  return { verdict: verdict ?? obstacle ?? (await textOf(page, "#judge-status")), text };
}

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
