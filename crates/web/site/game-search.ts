// The form that searches for a game which ends on a given turn.
import { startEngine } from "./engine.ts";
import { find, words } from "./page.ts";
import { follow, state, stateId } from "./state.ts";

export const newSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export function offerSearch(onFound: (game: string) => void, onError: (error: Error) => void): void {
  const status = find("#search-status");
  let running: { search: AbortController; stateId: string } | undefined;

  function setRunning(search: AbortController | undefined, text: string): void {
    running = search && { search, stateId };
    find("#find").ariaDisabled = `${!!search}`;
    find("#stop-finding").hidden = !search;
    status.textContent = text;
  }

  find("#ends-on").onsubmit = async (event) => {
    event.preventDefault();
    if (running) return;
    const [search, turn] = [new AbortController(), find<HTMLInputElement>("#turn").valueAsNumber];
    setRunning(search, words().searching);
    try {
      const own = await startEngine(search.signal);
      const game = await own.call("gameEndingOn", turn, newSeed(), state.rules);
      setRunning(undefined, "");
      if (game) onFound(game);
    } catch (error) {
      setRunning(undefined, search.signal.aborted ? words().stopped : "");
      if (!search.signal.aborted) onError(error as Error);
    } finally {
      search.abort();
    }
  };
  find("#stop-finding").onclick = () => running?.search.abort();
  // What the user does now counts for more than a game that is still on its way.
  follow(({ game, rules }) => {
    if (!running) status.textContent = "";
    else if (game !== state.game || rules !== state.rules || running.stateId !== stateId)
      running.search.abort();
  });
}
