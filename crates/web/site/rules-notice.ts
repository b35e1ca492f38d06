// Says that a game has brought other rules, until the user has answered or the rules change again.
import { find, rulesName, say, words } from "./page.ts";
import { follow, state, stateId, update } from "./state.ts";
import type { Rules } from "./types.ts";

const notice = find("#rules-notice");
let change: { from: Rules; to: Rules; stateId: string } | undefined;

/** Returns whether there was anything to say. */
export function announceRules(from: Rules): boolean {
  if (from === state.rules) return false;
  change = { from, to: state.rules, stateId };
  draw();
  notice.scrollIntoView({ block: "nearest" });
  return true;
}

function draw(): void {
  if (change?.to !== state.rules || change.stateId !== stateId) change = undefined;
  notice.hidden = !change;
  if (!change) return;
  say(find("#rules-notice p"), words().rulesChanged(rulesName(change.to)));
  say(find("#rules-back"), words().backTo(rulesName(change.from)));
}

follow(({ rules, lang }) => {
  if (rules !== state.rules || lang !== state.lang || change?.stateId !== stateId) draw();
});
find("#rules-back").onclick = () => change && update({ rules: change.from });
find("#rules-keep").onclick = () => {
  change = undefined;
  draw();
};
