// A place on the page for the replay's player.
import { Player } from "../../replay/src/player/player.js";
import type { Data } from "../../replay/src/player/record.js";

/** The largest cell, in pixels, of a replay that shares the screen with text. */
export const MODEST_CELL = 60;

export class ReplayPlace {
  private player: Player | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly options: { onMove?: () => void; title?: string; largestCell?: number } = {},
  ) {}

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
    this.player = data
      ? new Player(this.element, data, { title: data.labels.replay, move, ...this.options })
      : undefined;
    this.element.style.minHeight = "";
    this.options.onMove?.();
  }

  /** Call it when its tab is shown or hidden. */
  refresh(): void {
    this.player?.setPlaying(false);
    this.player?.layOut();
  }
}
