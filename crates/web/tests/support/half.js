// A browser takes seconds to start. So the test files share two processes, each with its browsers.
import { readdirSync } from "node:fs";

/** These take about as long as all the others. */
const SLOW = /^site-(habits|learn|parity|stale|verdicts)\./;

/** Loads the slow test files, or the others. */
export function loadHalf({ isSlow }) {
  const folder = new URL("..", import.meta.url);
  const files = readdirSync(folder).filter((name) => name.endsWith(".test.js"));
  const own = files.sort().filter((name) => SLOW.test(name) === isSlow);
  return Promise.all(own.map((name) => import(new URL(name, folder))));
}
