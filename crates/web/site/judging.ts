// Drives the judge's session, by running each game that it asks for.
import type { Block } from "../../replay/src/player/record.js";
import { hasLoneLong } from "./c-source.ts";
import { state } from "./state.ts";
import type { Program } from "./program.ts";
import type { Job, Remote } from "./remote.ts";
import type { Lang, Obstacle, Progress, Rules, Run } from "./types.ts";
import type { Engine } from "./workers/engine.ts";

/** Unless there is an obstacle, the engine then has the report. */
export async function judge(
  program: Program,
  rules: Rules,
  engine: Remote<Engine>,
  job: Job,
  onProgress: (progress: Progress) => void,
  onFirstFailure: (opening: Record<Lang, Block[]>) => void,
): Promise<Obstacle | undefined> {
  const crashes = new Map<string, [Program, Run]>();
  await engine.call("begin", program.source, rules);
  let next = await engine.call("advance", undefined, state.lang);
  const mayFailOnlyHere = program.isCompiled && hasLoneLong(program.source.code);
  let isAnnounced = mayFailOnlyHere;
  while (next) {
    onProgress(next.progress);
    const opening: Record<Lang, Block[]> | undefined = isAnnounced ? undefined : await engine.call("opening");
    if (opening) onFirstFailure(opening);
    isAnnounced ||= !!opening;
    const build = next.isChecked ? await program.withChecks(job) : program;
    const run = await build.run(
      { input: next.input, watch: next.watch ?? undefined, seconds: next.seconds ?? undefined },
      job,
    );
    // Checks and watches need more of the browser's stack, which is no fault of the program's.
    if (run.end.kind === "obstacle" && (next.isChecked || next.watch)) run.end = { kind: "memory-limit" };
    if (run.end.kind === "obstacle") return { ...run.end.obstacle, game: next.input };
    // A check stops nearer to the cause than a crash does.
    if (run.trace && (next.isChecked || !crashes.has(next.input))) crashes.set(next.input, [build, run]);
    next = await engine.call("advance", run, state.lang);
  }

  const { verdict, counterexample, also = [] } = (await engine.call("view", state.lang)).report;
  if (verdict !== "accepted" && mayFailOnlyHere) return { reason: "long", detail: "" };
  const frames: Record<string, string> = {};
  for (const { input } of counterexample ? [counterexample, ...also] : []) {
    const crash = crashes.get(input);
    if (crash) frames[input] = (await crash[0].frames(crash[1], job)) ?? "";
  }
  await engine.call("annotate", program.inputFile, program.pasted, frames);
  return undefined;
}
