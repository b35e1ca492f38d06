// Runs a program once on the user's input, and shows all that it prints beside the right answer.
import { engine } from "./engine.ts";
import { words } from "./page.ts";
import { state } from "./state.ts";
import type { Pane, Show } from "./pane.ts";
import { addPrints, type Prints } from "./prints.ts";
import type { Program } from "./program.ts";
import type { Job } from "./remote.ts";
import type { Obstacle, ReadGame, Rules } from "./types.ts";

const MOST_REMARKS = 2;

const read = async (text: string, rules: Rules): Promise<ReadGame> =>
  (await engine()).call("readGame", text, rules, state.lang);

/** The right game, and what the program had printed if it had started. */
export function stoppedView(text: string, rules: Rules, prints?: Prints): Show {
  return async (pane) => {
    if (prints) await addPrints(pane, prints);
    pane.replay.show((await read(text, rules)).game?.replay ?? null, pane.replay.move);
  };
}

export async function runView(
  program: Program,
  text: string,
  rules: Rules,
  job: Job,
): Promise<Show | Obstacle> {
  const { game } = await read(text, rules);
  if (program.pasted && !game)
    return async (pane) => explainInput(pane, await read(text, rules), words().needsAGame);

  // The reader takes lists, comments and titles too, which a right program need not.
  const isRewritten = game !== null && game.text.trim() !== text.trim();
  const run = await program
    .run({ input: game?.text ?? text.replace(/[^\n]$/, "$&\n"), isLive: true }, job)
    .catch((error) => {
      if (!job.signal.aborted) throw error;
    });
  const { prints } = program;
  if (!run) return stoppedView(text, rules, prints);
  if (run.end.kind === "obstacle") return { ...run.end.obstacle, prints };
  const frames = await program.frames(run, job);
  let wasShown = false;

  return async (pane) => {
    const [input, { fileName }] = [await read(text, rules), program.source];
    const view = await (await engine()).call("viewRun", fileName, run, frames, game?.answer, state.lang);
    for (const block of view.blocks) pane.add(block).classList.toggle("finding", block.kind === "heading");
    explainInput(pane, input, words().noRightAnswer);
    if (isRewritten && !program.pasted) pane.add({ kind: "remark", text: words().givenAsContestInput });
    const line = view.crashLine;
    const marks = line
      ? [{ line, isError: true, message: words().crashesHere }]
      : pane.addMissingReturns(program.linesWithoutReturn);
    await addPrints(pane, prints);
    pane.pointAt(marks);
    pane.replay.show(input.game?.replay ?? null, wasShown ? pane.replay.move : undefined);
    wasShown = true;
  };
}

function explainInput(pane: Pane, { game, remarks, hasMoreGames }: ReadGame, ifNoGame: string): void {
  if (hasMoreGames) pane.add({ kind: "remark", text: words().onlyTheFirstGame });
  const messages = remarks.map((it) => it.message);
  for (const text of game ? messages.slice(0, MOST_REMARKS) : [`${ifNoGame} ${messages[0] ?? ""}`])
    pane.add({ kind: "remark", text });
  if (!game) pane.replay.show(null);
}
