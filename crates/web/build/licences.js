// The notices of all that the site bundles: the stored ones of `licences/`, and those of npm's packages.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const ROOT = "../..";
const RUNTIMES = join(ROOT, "licences/runtimes");
const RULE = "=".repeat(78);

/** @type {(...path: string[]) => string} */
const read = (...path) => readFileSync(join(...path), "utf8").trim();

/**
 * Each different text once, after the names of the packages that have it.
 * @param {string[]} inputs The files that went into the bundles.
 * @param {string[]} stored The stored notices, which must cover a package that has no licence file.
 */
function ofPackages(inputs, stored) {
  const folders = new Set(inputs.flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const folder of [...folders].sort()) {
    const { name, version } = JSON.parse(read(folder, "package.json"));
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|copyright|notice)/i.test(file));
    if (!files.length && !stored.some((notice) => notice.startsWith(name)))
      throw new Error(`${name} has no licence file; put its notice into licences/runtimes`);
    for (const text of files.map((file) => read(folder, file)))
      users.set(text, [...(users.get(text) ?? []), `${name} ${version}`]);
  }
  return [...users].map(([text, names]) => `${names.join("\n")}\n\n${text}`);
}

/** @param {string[]} inputs */
export function licences(inputs) {
  const runtimes = readdirSync(RUNTIMES).map((file) => read(RUNTIMES, file));
  const sections = [
    "These are the licences of this site's parts. That of Rust's standard library is in rust-licences.html.",
    `newgame, which you may also use under the Apache License 2.0\n\n${read(ROOT, "LICENSE-MIT")}`,
    ...ofPackages(inputs, runtimes),
    ...runtimes,
  ];
  // The mark tells a browser the encoding, which a static host may not.
  return `\ufeff${sections.join(`\n\n${RULE}\n`)}\n\n${read(ROOT, "licences/site-crates.txt")}\n`;
}
