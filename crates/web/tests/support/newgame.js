// The command line, which the pages come from and the playground is held to.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const inRepository = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
export const read = (path) => readFileSync(inRepository(path), "utf8");

const binary = process.env.NEWGAME ?? inRepository("target/debug/newgame");
const pages = process.env.NEWGAME_PAGES ?? inRepository("target/tmp/pages");
const folder = mkdtempSync(join(tmpdir(), "newgame-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
let files = 0;

/** Runs it with these words, which are split at spaces, and returns its output. */
export function newgame(words, input = "", ...more) {
  const env = { ...process.env, NEWGAME_LANG: "en" };
  const options = { input, env, cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 };
  const { status, stdout, stderr, error } = spawnSync(
    binary,
    [...words.trim().split(/ +/), ...more],
    options,
  );
  if (error || status > 1) throw error ?? new Error(`newgame ${words}: ${stderr}`);
  return stdout;
}

/** Writes a file into the scratch folder, and returns its path. */
export function saved(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

export const pageOf = (game, options = "") =>
  saved(`${++files}.html`, newgame(`trace --format html ${options}`, game));

/** The JSON report on a source, and the path of the page that is saved with it. */
export function judged(name, source) {
  const out = `failure-${++files}`;
  const report = newgame(`judge --format json --save ${out}`, "", saved(name, source));
  return { report: JSON.parse(report), page: join(folder, out, "counterexample.html") };
}

/** The same for a solution with this known mistake, from the files that the judge's `pages` test writes. */
export function judgedAsAFunction(id, lang = "en") {
  const report = JSON.parse(readFileSync(join(pages, `${id}.json`), "utf8"));
  return { report, page: join(pages, `${id}.${lang}.html`) };
}

/** Each piece's "row column level direction" after each number of moves, from a JSON trace. */
export function states(game, options = "") {
  const [{ pieces }, ...records] = newgame(`trace --format json ${options}`, game)
    .trim()
    .split("\n")
    .map(JSON.parse);
  const places = pieces.map(({ row, column }) => `${row} ${column} 0`);
  const all = [pieces.map(({ direction }, index) => `${places[index]} ${direction}`)];
  for (const { stack, to, directions } of records.filter((record) => record.kind === "move")) {
    for (const [level, piece] of stack.entries()) places[piece - 1] = `${to[0]} ${to[1]} ${level}`;
    all.push(places.map((place, index) => `${place} ${directions[index]}`));
  }
  return all;
}
