// What the page remembers. Each browser tab has its own copy, so that two tabs do not overwrite each
// other's work, and a new tab starts from what was stored last.

const TEXTS = ["code", "input", "game"] as const;
export type Text = (typeof TEXTS)[number];
type Key = Text | `${Text}.history` | "lang" | "rules" | "language" | "file";

/** The texts that a full or forbidden storage has not taken. */
const unsaved = new Set<Key>();

addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());

export function recall(key: Key): string | undefined {
  try {
    const value = sessionStorage.getItem(`newgame.${key}`) ?? localStorage.getItem(`newgame.${key}`);
    if (value !== null) write(() => sessionStorage, key, value);
    return value ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether both a reload and a later visit will find it. */
export function remember(key: Key, value: string): boolean {
  return [() => localStorage, () => sessionStorage].map((it) => write(it, key, value)).every(Boolean);
}

/** If the text cannot be stored, the browser asks before it leaves the page. */
export function rememberWork(key: Text, text: string, history: string): void {
  unsaved.delete(key);
  if (!remember(key, text)) {
    // The histories may be what fills the storage.
    for (const other of TEXTS) remember(`${other}.history`, "");
    if (!remember(key, text)) unsaved.add(key);
  }
  remember(`${key}.history`, history);
}

/** Merely naming a storage throws where it is forbidden. */
function write(storage: () => Storage, key: Key, value: string): boolean {
  try {
    storage().setItem(`newgame.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
