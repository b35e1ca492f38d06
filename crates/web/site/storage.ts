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
  /** The edited texts that no later visit would find, as there was no room for them. */
  unkept: TextName[];
}

const STATE = "state.";
const SHARED = `${STATE}latest`;
/** The state that this tab has shown last, and when. */
const LAST_SHOWN = "last-shown";
type LastShown = { id: string; time: number };

/** Browsers keep no more history entries for a tab. */
const MOST_STATES = 50;

/** With these, Back works without a storage too. */
const inMemory = new Map<string, Stored>();
/**
 * By a state's id and a text's name, the key under which `earlier.ts` has that text. They are not stored,
 * or the two copies of a duplicated tab would write over each other.
 */
const keptAs = new Map<string, string>();

addEventListener("beforeunload", (event) => {
  if ([...inMemory.values()].some(({ unkept }) => unkept.length)) event.preventDefault();
});

function read(shelf: Shelf, key: string): Stored | undefined {
  const stored = shelf.get<Stored>(key);
  return stored?.version === 2 && Array.isArray(stored.unkept) && isWhole({ ...stored.state })
    ? stored
    : undefined;
}

function withoutHistories(stored: Stored): Stored {
  const texts = TEXTS.map((name) => [name, { doc: stored.state[name].doc }]);
  return { ...stored, state: { ...stored.state, ...Object.fromEntries(texts) } };
}

/** Drops the states that Back can no longer reach, and all undo histories, those of version 1 too. */
function makeRoom(shelf: Shelf): void {
  for (const key of shelf.keysFrom(STATE).sort().slice(0, -MOST_STATES)) shelf.remove(key);
  for (const key of shelf.keysFrom(STATE)) {
    const stored = read(shelf, key);
    if (stored) shelf.set(key, withoutHistories(stored));
  }
  for (const name of TEXTS) shelf.remove(`${name}.history`);
}

function write(shelf: Shelf, key: string, stored: Stored): boolean {
  if (shelf.set(key, stored)) return true;
  makeRoom(shelf);
  return shelf.set(key, stored) || shelf.set(key, withoutHistories(stored));
}

export function load(id: string): State | undefined {
  const stored = inMemory.get(id) ?? read(ownShelf, STATE + id);
  if (stored) inMemory.set(id, stored);
  return stored?.state;
}

/** The id of the state that was on show when the reload which made this page began, if one did. */
export function idBeforeTheReload(): string | undefined {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const last = ownShelf.get<LastShown>(LAST_SHOWN);
  // A page saves its state as it goes, which is after the next one's time has started.
  return navigation?.type === "reload" && last && last.time + 1 >= performance.timeOrigin
    ? last.id
    : undefined;
}

/** What a history entry starts from when the page is opened in it. */
export function seed(): State {
  const own = read(ownShelf, STATE + ownShelf.get<LastShown>(LAST_SHOWN)?.id)?.state ?? draftIn(ownShelf);
  const shared = (): State | undefined => read(sharedShelf, SHARED)?.state ?? draftIn(sharedShelf);
  return own ?? { ...(shared() ?? FIRST_STATE), move: 0 };
}

/** For this tab alone. Returns whether a reload will find it. */
export function save(id: string, state: State, unkept = inMemory.get(id)?.unkept ?? []): boolean {
  const stored: Stored = { version: 2, state, unkept };
  inMemory.set(id, stored);
  return write(ownShelf, STATE + id, stored) && ownShelf.set(LAST_SHOWN, { id, time: Date.now() });
}

/** Leaves the text as it is among the earlier ones, whatever this state makes of it next. */
export const keepApart = (id: string, name: TextName): void => void keptAs.delete(id + name);

function keepText(id: string, state: State, name: TextName): boolean {
  let key = keep(state, name, keptAs.get(id + name));
  if (!key) {
    makeRoom(sharedShelf);
    key = keep(state, name, keptAs.get(id + name));
  }
  if (key) keptAs.set(id + name, key);
  return key !== undefined;
}

/** For a change that the user has made. If a text cannot be stored, the browser asks before it leaves the page. */
export function saveAndShare(id: string, state: State, before: State): void {
  const everEdited = TEXTS.filter(
    (name) =>
      state[name].doc !== before[name].doc ||
      keptAs.has(id + name) ||
      inMemory.get(id)?.unkept.includes(name),
  );
  const unkept = everEdited.filter((name) => !keepText(id, state, name));
  write(sharedShelf, SHARED, { version: 2, state, unkept: [] });
  if (!save(id, state, unkept)) inMemory.set(id, { version: 2, state, unkept: everEdited });
}
