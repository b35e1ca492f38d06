// A place on the page for the replay's player.
import { Player } from "../../replay/src/player/player.js";
import type { Data } from "../../replay/src/player/record.js";
import { follow, state, update } from "./state.ts";

/** The largest cell, in pixels, of a replay that shares the screen with text. */
export const MODEST_CELL = 60;

/** Two boards with smaller cells than this go one above the other, and the page scrolls. */
const READABLE_CELL = 20;

export class ReplayPlace {
  private player: Player | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly options: { onMove?: (move: number) => void; title?: string; largestCell?: number } = {},
  ) {
    follow(() => this.showSpeed());
  }

  /** It takes the keys wherever the focus is, unless something else has a use for them there. */
  onKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    const isTaken =
      target.closest(".cm-editor, input, select, textarea, pre") && !this.element.contains(target);
    if (!isTaken && !event.defaultPrevented) this.player?.onKey(event);
  }

  reveal(): void {
    this.element.scrollIntoView();
  }

  get move(): number | undefined {
    return this.player?.current;
  }

  show(data: Data | null, move?: number): void {
    // Keeping its height meanwhile keeps the page from jumping.
    this.element.style.minHeight = `${this.element.offsetHeight}px`;
    this.player?.remove();
    // The new player reports its move before it is stored here, and the old one must not answer for it.
    this.player = undefined;
    if (data) {
      const smallestCell = data.sides.length > 1 ? READABLE_CELL : undefined;
      this.player = new Player(this.element, data, {
        title: data.labels.replay,
        move,
        smallestCell,
        ...this.options,
      });
    }
    this.element.style.minHeight = "";
    this.showSpeed();
    const speed = this.player?.controls.speed;
    speed?.addEventListener("change", () => update({ speed: Number(speed.value) }));
  }

  /** It plays on if it is at that move already. */
  seek(move: number): void {
    if (move !== this.move) this.player?.seek(move);
  }

  /** Call it when its tab is shown or hidden. */
  refresh(): void {
    this.player?.setPlaying(false);
    this.player?.layOut();
  }

  private showSpeed(): void {
    const speed = this.player?.controls.speed;
    if (speed && Number(speed.value) !== state.speed) speed.value = `${state.speed}`;
  }
}
