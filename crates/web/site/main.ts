// Starts the page, and keeps its tabs, its switches and its address in step.
import "../../replay/src/player/theme.css";
import "../../replay/src/player/player.css";
import "../../replay/src/player/board.css";
import "./style.css";

import { addressWriter, OWN_ADDRESS } from "../../replay/src/player/dom.js";
import { JudgeTab } from "./judge-tab.ts";
import { LearnTab } from "./learn-tab.ts";
import { choose, find, lang, langSwitch, rules, rulesSwitch, translate } from "./page.ts";
import { PlayTab } from "./play-tab.ts";
import { showRulesNotice } from "./rules-notice.ts";
import { recall, remember } from "./storage.ts";

const preferred = navigator.languages
  .map((tag) => tag.slice(0, 2))
  .find((code) => code === "ko" || code === "en");
choose(langSwitch, recall("lang") ?? preferred);
choose(rulesSwitch, recall("rules"));

const tabs = {
  judge: new JudgeTab(openInPlay),
  play: new PlayTab(() => current === "play" && writeAddress()),
  learn: new LearnTab(openInPlay),
};
const names = Object.keys(tabs) as (keyof typeof tabs)[];
let current = names[0];
const setAddress = addressWriter();

function writeAddress(): void {
  const address = current === "play" ? tabs.play.address() : `#/${current}`;
  if (address) setAddress(address);
}

function openInPlay(game: string): void {
  tabs.play.open(game);
  location.hash = "/play";
  scrollTo(0, 0);
}

function followAddress(): void {
  const [path, query] = location.hash.slice(1).split("?");
  current = names.find((name) => path === `/${name}`) ?? names[0];
  for (const name of names) {
    find(`#${name}`).hidden = name !== current;
    find(`nav [href="#/${name}"]`).ariaCurrent = name === current ? "page" : null;
    tabs[name].replay?.refresh();
  }
  if (current === "play" && query)
    tabs.play.openLink(new URLSearchParams(query), history.state === OWN_ADDRESS);
  // These two show nothing new while they are hidden.
  if (current !== "judge") tabs[current].refresh();
  writeAddress();
}

function refresh(): void {
  translate();
  showRulesNotice();
  for (const name of names) tabs[name].refresh();
}

langSwitch.onchange = () => {
  remember("lang", lang());
  refresh();
};
rulesSwitch.onchange = () => {
  remember("rules", rules());
  tabs.judge.onChange();
  tabs.play.stopSearch();
  tabs.play.refresh();
};
addEventListener("hashchange", followAddress);
addEventListener("keydown", (event) => tabs[current].replay?.onKey(event));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  if (current === "play") tabs.play.openFile(file);
  else if (current === "judge") tabs.judge.open(file, event.target);
});
// In this order no tab is in view yet when the words are filled in, so none is drawn twice.
refresh();
followAddress();
