// Stores states, each in one write. This tab's are under the ids that its history entries hold. The
// latest of any tab is shared, and only a new tab reads it.
//
// A state is not put in the history entry itself, as browsers drop or refuse writes there that come quickly.
import { keep } from "./earlier.ts";
import { ownShelf, type Shelf, sharedShelf } from "./shelf.ts";
import { FIRST_STATE, isWhole, type State, TEXTS, type TextName } from "./state-shape.ts";
import { draftIn } from "./version-1.ts";

interface Stored {
  version: 2;
  state: State;
  /** The keys under which `earlier.ts` has the texts that were edited in this state. */
  keptAs: Partial<Record<TextName, string>>;
}

const STATE = "state.";
const SHARED = `${STATE}latest`;
const LATEST_ID = "latest-id";

/** With these, Back works without a storage too. */
const inMemory = new Map<string, Stored>();
/** The ids of the states that have work which a later visit would not find. */
const unsaved = new Set<string>();

addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());

function read(shelf: Shelf, key: string): Stored | undefined {
  const stored = shelf.get<Stored>(key);
  return stored?.version === 2 && isWhole({ ...stored.state }) ? stored : undefined;
}

function withoutHistories(stored: Stored): Stored {
  const texts = TEXTS.map((name) => [name, { doc: stored.state[name].doc }]);
  return { ...stored, state: { ...stored.state, ...Object.fromEntries(texts) } };
}

function dropHistories(shelf: Shelf): void {
  for (const key of shelf.keysFrom(STATE)) {
    const stored = read(shelf, key);
    if (stored) shelf.set(key, withoutHistories(stored));
  }
  for (const name of TEXTS) shelf.remove(`${name}.history`);
}

/** In a full storage, the undo histories make room for the texts. */
function write(shelf: Shelf, key: string, stored: Stored): boolean {
  if (shelf.set(key, stored)) return true;
  dropHistories(shelf);
  return shelf.set(key, stored) || shelf.set(key, withoutHistories(stored));
}

export function load(id: string): State | undefined {
  const stored = inMemory.get(id) ?? read(ownShelf, STATE + id);
  if (stored) inMemory.set(id, stored);
  return stored?.state;
}

/** What a history entry starts from when the page is opened in it. */
export function seed(): State {
  const own = read(ownShelf, STATE + ownShelf.get(LATEST_ID))?.state ?? draftIn(ownShelf);
  const shared = (): State | undefined => read(sharedShelf, SHARED)?.state ?? draftIn(sharedShelf);
  return own ?? { ...(shared() ?? FIRST_STATE), move: 0 };
}

/** For this tab alone. Returns whether a reload will find it. */
export function save(id: string, state: State): boolean {
  const stored: Stored = { version: 2, state, keptAs: inMemory.get(id)?.keptAs ?? {} };
  inMemory.set(id, stored);
  ownShelf.set(LATEST_ID, id);
  return write(ownShelf, STATE + id, stored);
}

/** For a change that the user has made. If a text cannot be stored, the browser asks before it leaves the page. */
export function saveAndShare(id: string, state: State, before: State): void {
  const keptAs = inMemory.get(id)?.keptAs ?? {};
  const edited = TEXTS.filter((name) => state[name].doc !== before[name].doc || name in keptAs);
  const areKept = edited.map((name) => {
    let key = keep(state, name, keptAs[name]);
    if (!key) {
      dropHistories(sharedShelf);
      key = keep(state, name, keptAs[name]);
    }
    keptAs[name] = key ?? keptAs[name];
    return key !== undefined;
  });
  write(sharedShelf, SHARED, { version: 2, state, keptAs: {} });
  const isSaved = save(id, state);
  if (areKept.every((isKept) => isKept && isSaved)) unsaved.delete(id);
  else unsaved.add(id);
}
