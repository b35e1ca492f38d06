// One of the two places for a result beside the code. It knows whether that result still belongs there.
import { add } from "../../replay/src/player/dom.js";
import { addBlock } from "../../replay/src/player/explanation.js";
import type { Block } from "../../replay/src/player/record.js";
import type { Editor, Mark } from "./editor.ts";
import { find, words } from "./page.ts";
import { MODEST_CELL, ReplayPlace } from "./replay.ts";

/** Fills an empty pane, in the page's language. */
export type Show = (pane: Pane) => Promise<void>;

export class Pane {
  readonly element: HTMLElement;
  readonly replay: ReplayPlace;
  private marks: Mark[] = [];
  private result: { basis: string; show: Show } | undefined;
  private drawing = Promise.resolve();

  /** `basis` describes all that a result in this pane depends on, as it is now. */
  constructor(
    readonly name: "report" | "run",
    private readonly editor: Editor,
    readonly basis: () => string,
  ) {
    this.element = find(`#${name}`);
    this.replay = new ReplayPlace(
      find(`#${name}-replay`),
      name === "run" ? { largestCell: MODEST_CELL } : {},
    );
  }

  /** Shows a result that was found on this `basis`, or none. */
  set(result?: { basis: string; show: Show }): Promise<void> {
    this.result = result;
    return this.draw();
  }

  /** Drawings wait for one another, so that two never mix. */
  draw(): Promise<void> {
    const drawn = this.drawing.then(async () => {
      this.element.replaceChildren();
      for (const key of ["verdict", "obstacle"]) delete this.element.dataset[key];
      this.marks = [];
      this.checkBasis();
      if (this.result) await this.result.show(this);
      else this.replay.show(null);
      this.checkBasis();
    });
    this.drawing = drawn.catch(() => {});
    return drawn;
  }

  /** Takes the verdict and the marks away while the page holds something else, and brings them back. */
  checkBasis(): void {
    const isStale = this.result !== undefined && this.result.basis !== this.basis();
    for (const part of [`#${this.name}-pane`, `#${this.name}-replay`])
      find(part).toggleAttribute("data-stale", isStale);
    if (!find(`#${this.name}-pane`).hidden) this.editor.mark(isStale ? [] : this.marks);
  }

  add(block: Block): HTMLElement {
    return addBlock(this.element, block);
  }

  /** For a program that is not known to crash in any line. Returns the marks. */
  addMissingReturns(lines: number[]): Mark[] {
    const marks = lines.map((line) => ({ line, isError: false, message: words().noReturn(line) }));
    for (const { message } of marks) this.add({ kind: "remark", text: message }).classList.add("warning");
    return marks.map((it) => ({ ...it, message: it.message.replaceAll("`", "") }));
  }

  /** Marks lines of the code, and adds a button for each. */
  pointAt(marks: Mark[]): void {
    this.marks = marks;
    for (const line of new Set(marks.map((mark) => mark.line))) {
      const row = add(this.element, "div", "toolbar go-to");
      add(row, "button", "", words().goToLine(line)).onclick = () => this.editor.goTo(line);
    }
  }
}
