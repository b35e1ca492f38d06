// Answers the page's calls. `../remote.ts` is the other end.
import { DownloadFailed, type Reply } from "../remote.ts";

export const tell = (reply: Reply): void => postMessage(reply);

let latest = 0;

/** Answers the latest call from code that may never return. The page then ends this worker. */
export const replyAtOnce = (value: unknown): void => tell({ id: latest, value });

export function serve(methods: Record<string, (...args: never[]) => unknown>): void {
  addEventListener("message", async ({ data }: MessageEvent<{ id: number; name: string; args: never[] }>) => {
    const { id, name, args } = data;
    latest = id;
    try {
      tell({ id, value: await methods[name](...args) });
    } catch (error) {
      tell({ id, error: `${error}`, isDownload: error instanceof DownloadFailed });
    }
  });
}
