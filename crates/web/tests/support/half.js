// A browser takes seconds to start. So the test files share two processes, each with its browsers.
import { readdirSync } from "node:fs";

/** Loads every other test file, starting with the first (0) or the second (1). */
export function loadHalf(half) {
  const folder = new URL("..", import.meta.url);
  const files = readdirSync(folder).filter((name) => name.endsWith(".test.js"));
  const own = files.sort().filter((_, index) => index % 2 === half);
  return Promise.all(own.map((name) => import(new URL(name, folder))));
}
