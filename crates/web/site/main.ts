// Starts the page, and keeps its tabs, its switches and its address in step with `state.ts`.
import "../../replay/src/player/theme.css";
import "../../replay/src/player/player.css";
import "../../replay/src/player/board.css";
import "./style.css";

import { addressWriter } from "../../replay/src/player/dom.js";
import { JudgeTab } from "./judge-tab.ts";
import { LearnTab } from "./learn-tab.ts";
import type { Link } from "./link.ts";
import { bind, find, translate } from "./page.ts";
import { PlayTab } from "./play-tab.ts";
import { enter, follow, fork, state } from "./state.ts";
import type { Rules } from "./types.ts";

const firstLink = enter();
const tabs = {
  judge: new JudgeTab(openInPlay),
  play: new PlayTab(() => current === "play" && writeAddress()),
  learn: new LearnTab(openInPlay),
};
const names = Object.keys(tabs) as (keyof typeof tabs)[];
let current = names[0];
const setAddress = addressWriter();

function tabInAddress(): keyof typeof tabs {
  const [path] = location.hash.slice(1).split("?");
  return names.find((name) => path === `/${name}`) ?? names[0];
}

function writeAddress(): void {
  // On Back, the state changes before the tab does, and the old tab must not write into the new entry.
  if (current !== tabInAddress()) return;
  const address = current === "play" ? tabs.play.address() : `#/${current}`;
  if (address) setAddress(address);
}

function openInPlay(text: string, rules: Rules): void {
  history.pushState(null, "", "#/play");
  fork();
  scrollTo(0, 0);
  showTab({ text, rules, move: 0 });
}

function showTab(link: Link | undefined): void {
  current = tabInAddress();
  for (const name of names) {
    find(`#${name}`).hidden = name !== current;
    find(`nav [href="#/${name}"]`).ariaCurrent = name === current ? "page" : null;
    tabs[name].replay?.refresh();
  }
  if (link) tabs.play.openLink(link);
  // These two show nothing new while they are hidden.
  if (current !== "judge") tabs[current].refresh();
  writeAddress();
}

function refresh(): void {
  translate();
  for (const name of names) tabs[name].refresh();
}

/** Ctrl+Z and Ctrl+Y outside an editor are for the editor that is in view. */
function undoAnywhere(event: KeyboardEvent): void {
  const { key, code, ctrlKey, metaKey, shiftKey, altKey } = event;
  const target = event.target as Element;
  if (!(ctrlKey || metaKey) || altKey || current === "learn" || target.closest(".cm-content, dialog")) return;
  // A Korean keyboard types no Latin letter, so there the place of the key counts.
  const letter = (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();
  if (letter !== "z" && letter !== "y") return;
  event.preventDefault();
  const editor = current === "play" ? "game" : target.closest(".with-undo") ? "input" : "code";
  find(`#${editor}-${letter === "z" && !shiftKey ? "undo" : "redo"}`).click();
}

bind("lang");
bind("rules");
follow((before) => before.lang !== state.lang && refresh());
addEventListener("popstate", () => showTab(enter()));
addEventListener("keydown", undoAnywhere);
addEventListener("keydown", (event) => tabs[current].replay?.onKey(event));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  if (current === "play") tabs.play.openFile(file);
  else if (current === "judge") tabs.judge.open(file, event.target);
});
// To follow a link to the present address would replace the history entry with one that has no id.
find("nav").onclick = (event) => {
  if ((event.target as Element).closest("[aria-current]")) event.preventDefault();
};
// In this order no tab is in view yet when the words are filled in, so none is drawn twice.
refresh();
showTab(firstLink);
