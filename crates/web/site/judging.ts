// Drives the judge's session, by running each game that it asks for.
import { hasLoneLong } from "./c-source.ts";
import { lang } from "./page.ts";
import type { Program } from "./program.ts";
import type { Job, Remote } from "./remote.ts";
import type { Obstacle, Progress, Rules, Run } from "./types.ts";
import type { Engine } from "./workers/engine.ts";

/** Unless there is an obstacle, the engine then has the report. */
export async function judge(
  program: Program,
  rules: Rules,
  engine: Remote<Engine>,
  job: Job,
  onProgress: (progress: Progress) => void,
): Promise<Obstacle | undefined> {
  const crashes = new Map<string, Run>();
  await engine.call("begin", program.source, rules);
  let next = await engine.call("advance", undefined, lang());
  while (next) {
    onProgress(next.progress);
    const run = await program.run(next.input, job);
    if (run.end.kind === "obstacle") return run.end.obstacle;
    if (run.trace) crashes.set(next.input, run);
    next = await engine.call("advance", run, lang());
  }

  const { verdict, counterexample, also = [] } = (await engine.call("view", lang())).report;
  if (verdict !== "accepted" && program.isCompiled && hasLoneLong(program.source.code))
    return { reason: "long", detail: "" };
  const frames: Record<string, string> = {};
  for (const { input } of counterexample ? [counterexample, ...also] : []) {
    const crash = crashes.get(input);
    if (crash) frames[input] = (await program.frames(crash, job)) ?? "";
  }
  await engine.call("annotate", program.inputFile, program.pasted, frames);
  return undefined;
}
