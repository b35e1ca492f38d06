// A worker whose functions can be called from the page. `workers/serve.ts` is the other end.

export type Reply =
  | { id: number; value: unknown }
  | { id: number; error: string; isDownload: boolean }
  | { downloaded: [done: number, total: number] }
  | { printed: [stream: 1 | 2, bytes: Uint8Array<ArrayBuffer>] };

/** The worker was ended before it had answered. */
class Stopped extends Error {}
export class DownloadFailed extends Error {}

type Methods = Record<string, (...args: never[]) => unknown>;

export class Remote<Api extends Methods> {
  isStopped = false;
  onDownload: (done: number, total: number) => void = () => {};
  onPrint: (stream: 1 | 2, bytes: Uint8Array<ArrayBuffer>) => void = () => {};
  private readonly worker: Worker;
  private readonly waiting = new Map<number, PromiseWithResolvers<unknown>>();
  private calls = 0;

  constructor(name: keyof typeof WORKERS) {
    // Only a worker made from a blob inherits the page's policy, which keeps it from other origins.
    const script = `import ${JSON.stringify(new URL(WORKERS[name], import.meta.url))};`;
    const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.worker = new Worker(address, { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      URL.revokeObjectURL(address);
      this.receive(data);
    };
    // An error with no message is a script that did not arrive.
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.stop(event.message ? new Error(event.message) : new DownloadFailed());
    };
  }

  call<Name extends keyof Api>(
    name: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    if (this.isStopped) return Promise.reject(new Stopped());
    const [id, reply] = [++this.calls, Promise.withResolvers<unknown>()];
    this.waiting.set(id, reply);
    this.worker.postMessage({ id, name, args });
    return reply.promise as Promise<Awaited<ReturnType<Api[Name]>>>;
  }

  stop(reason: Error = new Stopped()): void {
    this.isStopped = true;
    this.worker.terminate();
    for (const reply of this.waiting.values()) reply.reject(reason);
    this.waiting.clear();
  }

  private receive(reply: Reply): void {
    if ("downloaded" in reply) this.onDownload(...reply.downloaded);
    else if ("printed" in reply) this.onPrint(...reply.printed);
    else {
      const caller = this.waiting.get(reply.id);
      this.waiting.delete(reply.id);
      if ("value" in reply) caller?.resolve(reply.value);
      else caller?.reject(reply.isDownload ? new DownloadFailed(reply.error) : new Error(reply.error));
    }
  }
}

/** One press of Judge or Run. */
export interface Job {
  /** It is aborted if the user stops the job. */
  signal: AbortSignal;
  onDownload(done: number, total: number): void;
}

/** Has a worker do some work, and ends the worker if that fails or the job is stopped meanwhile. */
export async function supervised<Result>(
  worker: Pick<Remote<Methods>, "stop" | "onDownload">,
  { signal, onDownload }: Job,
  work: () => Promise<Result>,
): Promise<Result> {
  const stop = (): void => worker.stop();
  signal.addEventListener("abort", stop);
  worker.onDownload = onDownload;
  try {
    signal.throwIfAborted();
    return await work();
  } catch (error) {
    stop();
    throw error;
  } finally {
    signal.removeEventListener("abort", stop);
  }
}
