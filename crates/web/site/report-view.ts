// Shows a judging's report, in which each game can be run, replayed, copied and opened in Play.
import { add } from "../../replay/src/player/dom.js";
import type { Block } from "../../replay/src/player/record.js";
import { copies, rulesName, words } from "./page.ts";
import { state } from "./state.ts";
import type { Pane, Show } from "./pane.ts";
import type { Program } from "./program.ts";
import type { Remote } from "./remote.ts";
import type { Lang } from "./types.ts";
import type { Engine } from "./workers/engine.ts";

/** What the rest of the page does with a game of the report. */
export interface GameActions {
  run(game: string): void;
  openInPlay(game: string): void;
}

/** What stands in the report's place while the cause is sought, which for a hang is long, and after Stop. */
export const openingView =
  (opening: Record<Lang, Block[]>): Show =>
  async (pane) => {
    for (const block of opening[state.lang]) pane.add(block);
  };

/** The engine is the one that has judged the program. */
export function reportView(engine: Remote<Engine>, program: Program, actions: GameActions): Show {
  /** The index of the game in the replay, which stays when the page changes its language. */
  let replayed: number | undefined;

  async function replay(pane: Pane, game: number): Promise<void> {
    const data = await engine.call("replay", game, state.lang);
    const move = game === replayed ? pane.replay.move : undefined;
    replayed = game;
    // The report above it already explains.
    pane.replay.show(data && { ...data, explanation: { ...data.explanation, blocks: [] } }, move);
  }

  function addButtons(pane: Pane, text: string, game: number): void {
    const row = add(pane.element, "div", "toolbar");
    add(row, "button", "", words().runOnIt).onclick = () => actions.run(text);
    add(row, "button", "", words().replayIt).onclick = async () => {
      // A new judging ends this engine, and then takes the report away too.
      await replay(pane, game).catch(() => {});
      pane.replay.reveal();
    };
    copies(add(row, "button", "", words().copy), () => text);
    add(row, "button", "", words().openInPlay).onclick = () => actions.openInPlay(text);
  }

  return async (pane) => {
    const { report, blocks, otherRules } = await engine.call("view", state.lang);
    pane.element.dataset.verdict = report.verdict;
    let games = 0;
    for (const block of blocks) {
      pane.add(block);
      if (block.kind === "game") addButtons(pane, block.text, games++);
    }
    if (otherRules) pane.add({ kind: "remark", text: words().otherRules(rulesName(otherRules)) });
    const crashes = [report.counterexample, ...(report.also ?? [])].flatMap((it) =>
      it?.line ? [{ line: it.line, isError: true, message: it.error ?? words().crashesHere }] : [],
    );
    const lines = report.lines.map(({ line, edit }) =>
      edit === undefined
        ? { line, isError: false, message: words().suspected }
        : { line, isError: true, message: words().passesWith(edit) },
    );
    const isUnplaced = report.verdict !== "accepted" && !crashes.length;
    pane.pointAt([
      ...lines,
      ...crashes,
      ...pane.addMissingReturns(isUnplaced ? program.linesWithoutReturn : []),
    ]);
    await replay(pane, replayed ?? 0);
  };
}
