// A place on the page for the replay's player.
import { Player } from "../../io/src/replay/player/player.js";
import type { Data } from "../../io/src/replay/player/record.js";

export class ReplayPlace {
  private player: Player | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly onMove: () => void = () => {},
  ) {
    // A click anywhere in it gives it the keys.
    element.tabIndex = -1;
    element.onkeydown = (event) => this.player?.onKey(event);
  }

  get move(): number | undefined {
    return this.player?.current;
  }

  show(data: Data | null, move?: number): void {
    // Keeping its height meanwhile keeps the page from jumping.
    this.element.style.minHeight = `${this.element.offsetHeight}px`;
    this.player?.remove();
    this.player = data
      ? new Player(this.element, data, { title: data.labels.replay, move, onMove: this.onMove })
      : undefined;
    this.element.style.minHeight = "";
    this.onMove();
  }

  /** Call it when its tab is shown or hidden. */
  refresh(): void {
    this.player?.setPlaying(false);
    this.player?.layOut();
  }
}
