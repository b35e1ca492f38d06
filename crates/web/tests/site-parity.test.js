// The browser's report is the command line's, word for word.
import assert from "node:assert/strict";
import { browserTest } from "./support/browser.js";
import { BRANCH_FAULTS, MISTAKES } from "./support/flawed.js";
import { newgame, saved } from "./support/newgame.js";
import { serve, verdictOf, visit } from "./support/site.js";

const { address } = await serve();
const needs = ["gcc"];
/** What these programs print depends on chance, or on memory that they have not set. */
const UNSTEADY = ["varies-between-runs", "reads-test-count"];

const withoutLayout = (text) => text.replace(/^ {2}\|/gm, "").replace(/[\s`]/g, "");

async function assertAgree(page, { id, source, rules = "new-game-2" }) {
  await page.select("#rules", rules);
  const { text } = await verdictOf(page, source);
  const [own] = newgame(`judge --time-limit 60 --rules ${rules}`, "", saved("solution.c", source)).split(
    /\n(?:To judge it as|Replay it)/,
  );
  const compared = (report) =>
    withoutLayout(UNSTEADY.includes(id) ? /Consistent with \S+/.exec(report)[0] : report);
  assert.equal(compared(text), compared(own), `${text}\n\n${own}`);
  assert.match(text, id ? new RegExp(`onsistent with ${id}`) : /It goes wrong when/);
}

browserTest("every known mistake", { needs }, async (page) => {
  await visit(page, address);
  for (const mistake of MISTAKES) await assertAgree(page, mistake);
});

browserTest("twenty faults in one branch", { needs }, async (page) => {
  await visit(page, address);
  assert.equal(BRANCH_FAULTS.length, 20);
  for (const source of BRANCH_FAULTS) await assertAgree(page, { source });
});
