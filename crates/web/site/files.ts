// Reads a file that the user has opened or dropped.
import { engine } from "./engine.ts";

/** The most bytes that are read. No solution is larger, and of a file of games only the first is played. */
export const LARGEST_FILE = 1 << 20;

/** The start of the file, unless it is no text. */
export async function textOf(file: File): Promise<string | undefined> {
  if (file.type.startsWith("image/") || file.type === "application/pdf") return undefined;
  // A folder can be dropped too, and cannot be read.
  const bytes = await file
    .slice(0, LARGEST_FILE)
    .arrayBuffer()
    .catch(() => undefined);
  const text = bytes && (await (await engine()).call("decode", new Uint8Array(bytes)));
  return text?.includes("\0") ? undefined : text;
}
