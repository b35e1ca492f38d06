// The last code and the last games of every tab, which stay when that tab is closed or has gone back.
import { newName, sharedShelf } from "./shelf.ts";
import type { Choices, State, TextName } from "./state-shape.ts";
import { draftIn } from "./version-1.ts";

export type Kind = "code" | "game";

export interface Work {
  doc: string;
  choices: Partial<Choices>;
  /** Milliseconds since 1970. A draft of version 1 has none. */
  time?: number;
}

/** For each kind. A storage holds about five million characters. */
const MOST_TEXTS = 50;
const MOST_CHARACTERS = 1_000_000;

const kindOf = (name: TextName): Kind => (name === "code" ? "code" : "game");
const latestKeys = (kind: Kind): string[] => sharedShelf.keysFrom(`earlier.${kind}.`).sort().reverse();

function workIn(state: State, name: TextName): Work {
  const { rules, language, fileName } = state;
  return { doc: state[name].doc, choices: name === "code" ? { language, fileName } : { rules } };
}

/** Keeps a text in place of the one under `oldKey`. Returns its new key, which holds the time, if there was room. */
export function keep(state: State, name: TextName, oldKey: string | undefined): string | undefined {
  const key = `earlier.${kindOf(name)}.${newName()}`;
  if (!sharedShelf.set(key, { ...workIn(state, name), time: Date.now() })) return undefined;
  if (oldKey) sharedShelf.remove(oldKey);
  else dropOldest(kindOf(name));
  return key;
}

/** The latest does not count, so that one huge paste pushes nothing out. */
function dropOldest(kind: Kind): void {
  let room = MOST_CHARACTERS;
  for (const [index, key] of latestKeys(kind).slice(1).entries()) {
    const size = sharedShelf.text(key)?.length ?? 0;
    if (index + 1 < MOST_TEXTS && size <= room) room -= size;
    else sharedShelf.remove(key);
  }
}

/** Each different text once, the latest first. */
export function earlier(kind: Kind): Work[] {
  const draft = draftIn(sharedShelf);
  const all = latestKeys(kind).flatMap((key) => sharedShelf.get<Work>(key) ?? []);
  if (draft) all.push(workIn(draft, kind));
  return all.filter(({ doc }, index) => doc.trim() && all.findIndex((it) => it.doc === doc) === index);
}
