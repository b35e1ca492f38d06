// Reads a draft of version 1, which has a key for each text, each undo history and each choice.
import type { Shelf } from "./shelf.ts";
import { FIRST_STATE, isWhole, type State, TEXTS, type Text, type TextName } from "./state-shape.ts";

/** The state of a history entry whose address version 1 has written. Such an address is no link. */
export const OWN_ADDRESS = "own";
const CHOICE_KEYS = { lang: "lang", rules: "rules", language: "language", fileName: "file" };

function text(shelf: Shelf, name: TextName): Text | undefined {
  const doc = shelf.text(name);
  if (doc === undefined) return undefined;
  const edits = shelf.get<{ doc: string }>(`${name}.history`);
  // A full storage may have taken the text and not its history.
  return edits?.doc === doc ? { doc, history: { edits, done: [], undone: [] } } : { doc };
}

export function draftIn(shelf: Shelf): State | undefined {
  const parts = [
    ...TEXTS.map((name) => [name, text(shelf, name)] as const),
    ...Object.entries(CHOICE_KEYS).map(([name, key]) => [name, shelf.text(key)] as const),
  ].filter(([name, value]) => isWhole({ ...FIRST_STATE, [name]: value }));
  return parts.length ? { ...FIRST_STATE, ...Object.fromEntries(parts) } : undefined;
}
