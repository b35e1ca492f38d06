// Node's event loop, which the worker turns a task at a time. Timers keep their order, and wait for nothing.
import { host } from "./host.ts";

type Task = { due: number; run: () => void };

const tasks: Task[] = [];
let now = 0;
let hasPrinted = false;
let rejection: { error: unknown; mayBeCaught: boolean } | undefined;

export const exit = { code: 0 as number | undefined, listeners: [] as (() => void)[] };

export function later(run: () => void, delay = 0): Task {
  const task = { due: now + delay, run };
  tasks.splice(tasks.findLastIndex((other) => other.due <= task.due) + 1, 0, task);
  return task;
}

export function cancel(task: Task): void {
  if (tasks.includes(task)) tasks.splice(tasks.indexOf(task), 1);
}

export function print(stream: number, text: string): void {
  hasPrinted ||= stream === 1;
  host.write(stream, text);
}

export function finish(status: number | undefined): void {
  for (const listener of exit.listeners.splice(0)) listener();
  host.exit(status ?? exit.code ?? 0);
}

export const loop = {
  fail(error: unknown): void {
    // The frames of the stand-in, and of the function that a script is wrapped in, are not the learner's.
    const ours = /.*\(node:.*\n|.*at call \(native\)\n.*at <eval>.*\n/g;
    const frames = error instanceof Error ? (error.stack ?? "").replace(ours, "") : "";
    host.write(2, `${error instanceof Error ? error : `Uncaught ${String(error)}`}\n${frames}`);
    host.exit(1);
  },
  /** A module's value is a promise, which may fail later. */
  follow(value: unknown): void {
    if (value instanceof Promise) value.catch(loop.fail);
  },
  /** Nothing tells whether a rejection is handled, so where it may be, it counts only if nothing is printed. */
  rejected(error: unknown, mayBeCaught: boolean): unknown {
    rejection = { error, mayBeCaught };
    return error;
  },
  next(): void {
    try {
      const task = tasks.shift();
      now = task?.due ?? now;
      if (task) task.run();
      else if (rejection && !(rejection.mayBeCaught && hasPrinted)) loop.fail(rejection.error);
      else finish(undefined);
    } catch (error) {
      loop.fail(error);
    }
  },
};
