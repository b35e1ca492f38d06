// Gets a runtime's files, from the browser's cache after the first time.
//
// The files are stored compressed, since a static host may not compress them. The runtimes fetch
// their files by themselves, so this module answers their `fetch`. Import it before them.
import { DownloadFailed } from "../remote.ts";
import { tell } from "./serve.ts";

const fetchFromSite = fetch;
const downloaded = new Map<string, Blob>();

globalThis.fetch = async (address) => {
  const name = `${address}`.split("/").pop() ?? "";
  const file = downloaded.get(name);
  if (!file) throw new TypeError(`${name} is no part of the runtime`);
  const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  return new Response(file.stream().pipeThrough(new DecompressionStream("gzip")), {
    headers: { "content-type": type },
  });
};

const addressOf = (path: string): string => new URL(path, import.meta.url).href;

/** There is none on plain HTTP, or where storage is refused. It drops the files of earlier builds. */
async function openCache(): Promise<Cache | undefined> {
  const cache = await globalThis.caches?.open(addressOf(".")).catch(() => undefined);
  const current = Object.values(RUNTIMES).flatMap((files) =>
    Object.values(files).map(({ path }) => addressOf(path)),
  );
  for (const request of (await cache?.keys()) ?? []) {
    if (!current.includes(request.url)) await cache?.delete(request);
  }
  return cache;
}

export async function download(runtime: keyof typeof RUNTIMES): Promise<void> {
  const [cache, files] = [await openCache(), Object.entries(RUNTIMES[runtime])];
  const total = files.reduce((sum, [, { bytes }]) => sum + bytes, 0);
  let done = 0;
  for (const [name, { path, bytes }] of files) {
    const address = addressOf(path);
    let file = await (await cache?.match(address))?.blob();
    if (file?.size !== bytes) {
      file = await receive(address, (received) => tell({ downloaded: [done + received, total] }));
      // A network may cut a file short, or send a page of its own in its place.
      if (file?.size !== bytes) throw new DownloadFailed(name);
      await cache?.put(address, new Response(file)).catch(() => {});
    }
    done += bytes;
    downloaded.set(name, file);
  }
}

/** A file that is slow to make, from the browser's cache if it is the latest that was made. */
export async function keep(recipe: string, make: () => Promise<Blob>): Promise<Blob> {
  const cache = await globalThis.caches?.open(addressOf("made")).catch(() => undefined);
  if (!cache) return make();
  // This worker's own address changes with its runtime.
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(recipe));
  const address = `${import.meta.url}?${new Uint32Array(digest).join()}`;
  const kept = await cache.match(address);
  if (kept) return kept.blob();
  const file = await make();
  for (const request of await cache.keys()) await cache.delete(request);
  await cache.put(address, new Response(file)).catch(() => {});
  return file;
}

async function receive(address: string, onProgress: (bytes: number) => void): Promise<Blob | undefined> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let received = 0;
  try {
    const reader = (await fetchFromSite(address)).body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      parts.push(part.value);
      received += part.value.length;
      onProgress(received);
    }
    return new Blob(parts);
  } catch {
    return undefined;
  }
}
