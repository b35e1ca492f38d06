// Moves the rules' switch for a link or a stored game, and says so until the user has answered.
import { choose, find, rules, rulesName, rulesSwitch, say, words } from "./page.ts";
import type { Rules } from "./types.ts";

type Cause = "link" | "game";

let change: { from: Rules; cause: Cause } | undefined;

function setRules(wanted: string | null): void {
  choose(rulesSwitch, wanted);
  rulesSwitch.dispatchEvent(new Event("change"));
}

/** Nothing happens if these are the rules already, or no known rules. */
export function adoptRules(wanted: string | null, cause: Cause): void {
  const from = rules();
  if (wanted === from || ![...rulesSwitch.options].some(({ value }) => value === wanted)) return;
  setRules(wanted);
  change = { from, cause };
  showRulesNotice();
}

export function showRulesNotice(): void {
  find("#rules-notice").hidden = !change;
  if (!change) return;
  say(find("#rules-notice p"), words().rulesChangedBy[change.cause](rulesName(rules())));
  say(find("#rules-back"), words().backTo(rulesName(change.from)));
}

function dismiss(): void {
  change = undefined;
  showRulesNotice();
}

rulesSwitch.addEventListener("change", dismiss);
find("#rules-keep").onclick = dismiss;
find("#rules-back").onclick = () => setRules(change?.from ?? null);
