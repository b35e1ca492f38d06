// The worker with the Rust bindings, started when it is first needed, and again if that failed.
import { Remote } from "./remote.ts";
import type { Engine } from "./workers/engine.ts";

export async function startEngine(signal?: AbortSignal): Promise<Remote<Engine>> {
  const remote = new Remote<Engine>("engine");
  signal?.addEventListener("abort", () => remote.stop());
  await remote.call("start").catch((error: Error) => {
    remote.stop();
    throw error;
  });
  return remote;
}

let shared: Promise<Remote<Engine>> | undefined;

/** For quick questions. Long work gets an engine of its own, which can be stopped. */
export function engine(): Promise<Remote<Engine>> {
  shared ??= startEngine().catch((error: Error) => {
    shared = undefined;
    throw error;
  });
  return shared;
}
