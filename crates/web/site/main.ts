// Starts the page, and keeps its two tabs, its switches and its address in step.
import "../../io/src/replay/player/theme.css";
import "../../io/src/replay/player/player.css";
import "../../io/src/replay/player/board.css";
import "./style.css";

import { addressWriter } from "../../io/src/replay/player/dom.js";
import { JudgeTab } from "./judge-tab.ts";
import { choose, find, lang, langSwitch, recall, remember, rules, rulesSwitch, translate } from "./page.ts";
import { PlayTab } from "./play-tab.ts";

const preferred = navigator.languages
  .map((tag) => tag.slice(0, 2))
  .find((code) => code === "ko" || code === "en");
choose(langSwitch, recall("lang") ?? preferred);
choose(rulesSwitch, recall("rules"));

const setAddress = addressWriter();
const isPlaying = (): boolean => !find("#play").hidden;
const playTab = new PlayTab(() => isPlaying() && setAddress(playTab.address()));
const judgeTab = new JudgeTab((game) => {
  playTab.open(game);
  location.hash = "/play";
  scrollTo(0, 0);
});

function followAddress(): void {
  const [name, query] = location.hash.slice(1).split("?");
  const tab = name === "/play" ? "play" : "judge";
  for (const id of ["judge", "play"]) {
    find(`#${id}`).hidden = id !== tab;
    find(`[href="#/${id}"]`).ariaCurrent = id === tab ? "page" : null;
  }
  playTab.painter.draw();
  playTab.replay.refresh();
  judgeTab.result.replay.refresh();
  if (tab === "play" && query) playTab.openLink(new URLSearchParams(query));
  else setAddress(tab === "play" ? playTab.address() : "#/judge");
}

function refresh(): void {
  translate();
  judgeTab.refresh();
  playTab.refresh();
}

langSwitch.onchange = () => {
  remember("lang", lang());
  refresh();
};
rulesSwitch.onchange = () => {
  remember("rules", rules());
  judgeTab.markStale();
  playTab.refresh();
};
addEventListener("hashchange", followAddress);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  if (isPlaying()) playTab.openFile(file);
  else judgeTab.open(file);
});
followAddress();
refresh();
