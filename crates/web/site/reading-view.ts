// Shows what the reader has made of the Play tab's text: the answer, the fate and the remarks.
import { add } from "../../replay/src/player/dom.js";
import { find, rulesName, say, words } from "./page.ts";
import type { ReadGame } from "./types.ts";

const MOST_REMARKS = 5;

export function showReading({ game, remarks, hasMoreGames }: ReadGame, isBareBoard: boolean): void {
  const notes = [
    isBareBoard && words().placeAPiece,
    hasMoreGames && words().onlyTheFirstGame,
    game?.storedRules && words().savedWithOtherRules(rulesName(game.storedRules)),
  ];
  find("#play-status").textContent = notes.filter(Boolean).join(" ");
  find("#answer").textContent = `${game?.answer ?? "?"}`;
  find("#fate").textContent = game?.fate ?? "";
  find("#copying").inert = !game;
  const list = find("#remarks");
  list.replaceChildren();
  for (const { message, details, isError } of remarks.slice(0, MOST_REMARKS)) {
    const item = add(list, "li", isError ? "error" : "");
    for (const text of [message, ...details]) say(add(item, "p"), text);
  }
}
