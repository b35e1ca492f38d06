// All that a live run has printed, and how the page shows it.
import { add } from "../../replay/src/player/dom.js";
import { words } from "./page.ts";
import type { Pane } from "./pane.ts";

export type Prints = Record<"output" | "errors", Blob>;

/** More at each end would take a slow machine too long to lay out. */
const SHOWN_BYTES = 10_000;
/** Milliseconds for a browser to start a download. */
const TIME_TO_START = 60_000;

const isCut = (stream: Blob): boolean => stream.size > 2 * SHOWN_BYTES;

/** With a line of dots where its middle is left out. */
export async function endsOf(stream: Blob): Promise<string> {
  if (!isCut(stream)) return stream.text();
  const [head, tail] = [await stream.slice(0, SHOWN_BYTES).text(), await stream.slice(-SHOWN_BYTES).text()];
  // A cut may fall within a character.
  return `${head.replace(/\ufffd$/, "")}\n...\n${tail.replace(/^\ufffd+/, "")}`;
}

function download(stream: Blob, name: string): void {
  const href = URL.createObjectURL(stream);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_START);
}

export async function addPrints(pane: Pane, prints: Prints): Promise<void> {
  for (const name of ["output", "errors"] as const) {
    const stream = prints[name];
    if (!stream.size) continue;
    pane.add({ kind: "heading", text: words()[name] });
    // It scrolls, so the keyboard must be able to reach it.
    add(pane.element, "pre", `printed ${name}`, await endsOf(stream)).tabIndex = 0;
    if (!isCut(stream)) continue;
    const row = add(pane.element, "div", "toolbar");
    add(row, "span", "aside", words().onlyTheEnds);
    add(row, "button", "", words().downloadAll(Math.ceil(stream.size / 1000))).onclick = () =>
      download(stream, `${name}.txt`);
  }
}
