// The state on show. Every part of the page reads it here, changes it with `update`, and follows its changes.
//
// A history entry names its state by an id. A link makes a copy under a new id, so Back returns to all
// that was there. A step between Judge, Play and the rules keeps the id, so Back takes no edit away.
import { type Link, linkIn } from "./link.ts";
import { newName } from "./shelf.ts";
import type { State } from "./state-shape.ts";
import { idBeforeTheReload, load, save, saveAndShare, seed } from "./storage.ts";
import { OWN_ADDRESS } from "./version-1.ts";

export let state: State = seed();
export let stateId = newName();
const followers: ((before: State) => void)[] = [];

export const follow = (follower: (before: State) => void): void => void followers.push(follower);

function show(next: State): void {
  const before = state;
  state = next;
  for (const follower of followers) follower(before);
}

export function update(change: Partial<State>): void {
  const next = { ...state, ...change };
  if (next.game.doc !== state.game.doc) next.move = 0;
  // A tab that only plays its replay must not become the one that new tabs start from.
  if (Object.keys(change).join() === "move") save(stateId, next);
  else saveAndShare(stateId, next, state);
  show(next);
}

function claimEntry(id: string): void {
  stateId = id;
  history.replaceState({ id }, "");
  save(id, state);
}

/** Gives the history entry that the browser is at a copy of its own. */
export const fork = (): void => claimEntry(newName());

// Firefox clears an entry's id, and tells no one, when its own address is entered again. One of these
// events comes before the user can leave that entry.
const reclaim = (): void => history.state ?? claimEntry(stateId);
addEventListener("blur", reclaim);
addEventListener("click", reclaim, { capture: true });
// Chromium clears it too, if the address is rewritten just as a reload begins. That address would pass for a link.
const reloadedId = idBeforeTheReload();
if (reloadedId && !history.state) history.replaceState({ id: reloadedId }, "");
addEventListener("pagehide", () => save(stateId, state));

/** Takes up the state of the history entry that the browser is at. Returns a link that is yet to be opened. */
export function enter(): Link | undefined {
  const stored = load(history.state?.id);
  if (stored) {
    stateId = history.state.id;
    save(stateId, stored);
    show(stored);
    return undefined;
  }
  const link = history.state === OWN_ADDRESS ? undefined : linkIn(location.hash);
  claimEntry(link ? newName() : stateId);
  return link;
}
