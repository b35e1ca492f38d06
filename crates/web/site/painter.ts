// A board to paint cells on, and to place and turn pieces on, by mouse, touch or keyboard.
import { Board, DIRECTIONS } from "../../replay/src/player/board.js";
import { find, say, words } from "./page.ts";
import { edited, resized } from "./setup.ts";
import type { Setup } from "./types.ts";

/** From 1. */
type Cell = [row: number, column: number];

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};
const SIZES = [4, 5, 6, 7, 8, 9, 10, 11, 12];
/** Pixels. */
const LARGEST_CELL = 64;
const GUTTER = 24;

export class Painter {
  private readonly element = find("#painter");
  private readonly size = find<HTMLSelectElement>("#size");
  private setup: Setup | undefined;
  private board: Board | undefined;
  /** Counts the presses of a button or a key, and the clicks, which a screen reader makes with no press. */
  private stroke = 0;
  /** The cell that the keyboard is on. */
  private cursor: Cell = [1, 1];

  /** `onEdit` is given a change to make to the latest game, and a number that all changes of one drag share. */
  constructor(private readonly onEdit: (change: (setup: Setup) => Setup, stroke: number) => void) {
    this.size.append(...SIZES.map((size) => new Option(`${size}×${size}`, `${size}`)));
    this.size.onchange = () => {
      const size = Number(this.size.value);
      onEdit((setup) => resized(setup, size), ++this.stroke);
    };
    this.element.onkeydown = (event) => this.onKey(event);
    this.element.onclick = (event) => this.use(event.target);
    this.element.onpointerdown = (event) => this.startDrag(event);
    for (const start of ["pointerdown", "keydown", "click"])
      addEventListener(start, () => this.stroke++, { capture: true });
    addEventListener("resize", () => this.draw());
  }

  private get tool(): string {
    return find<HTMLInputElement>("[name=tool]:checked").value;
  }

  /** Without a setup the last board stays, and cannot be used. `refusal` is why an edit was not made. */
  show(setup: Setup | undefined, refusal = ""): void {
    say(find("#paint-status"), refusal);
    find("#drawing").inert = !setup;
    if (!setup) return;
    const size = setup.board.length;
    this.setup = setup;
    this.size.value = `${size}`;
    this.cursor = [Math.min(this.cursor[0], size), Math.min(this.cursor[1], size)];
    this.draw();
  }

  /** On a phone the messages lie above the board, which must not move under a finger as they change. */
  holdStill(change: () => void): void {
    const { top } = this.element.getBoundingClientRect();
    change();
    scrollBy(0, this.element.getBoundingClientRect().top - top);
  }

  draw(): void {
    const { setup } = this;
    if (!setup) return;
    const [size, hadFocus] = [setup.board.length, this.element.contains(document.activeElement)];
    // The cells stay as long as they can, so that a click under way is not lost.
    if (this.board?.cells.length !== size) {
      this.element.replaceChildren();
      this.board = new Board(this.element, setup.board);
      this.board.root.role = "group";
    }
    this.board.paint(setup.board);
    this.board.cell = Math.max(
      Math.min(Math.floor((this.element.clientWidth - GUTTER) / size), LARGEST_CELL),
      1,
    );
    this.element.style.cssText = `--size: ${size}; --cell: ${this.board.cell}px`;
    const state = setup.pieces.map(({ row, column, direction }, piece) => ({
      row,
      column,
      level: setup.pieces.slice(0, piece).filter((it) => it.row === row && it.column === column).length,
      direction: DIRECTIONS.indexOf(direction),
    }));
    const unmarked = state.map(() => false);
    this.board.show({ state, moved: unmarked, differs: unmarked });

    for (const [row, cells] of this.board.cells.entries()) {
      for (const [column, cell] of cells.entries()) {
        const pieces = state.flatMap((at, piece) =>
          at.row === row + 1 && at.column === column + 1
            ? [`${piece + 1} ${words().directions[at.direction]}`]
            : [],
        );
        const colour = words()[(["white", "red", "blue"] as const)[setup.board[row][column]]];
        cell.role = "button";
        cell.ariaLabel = [`(${row + 1},${column + 1}) ${colour}`, ...pieces].join(", ");
        cell.tabIndex = row + 1 === this.cursor[0] && column + 1 === this.cursor[1] ? 0 : -1;
        if (hadFocus && cell.tabIndex === 0) cell.focus({ preventScroll: true });
      }
    }
  }

  private use(target: EventTarget | null): void {
    const [index, size] = [
      this.board?.cells.flat().indexOf(target as HTMLDivElement) ?? -1,
      this.board?.cells.length ?? 1,
    ];
    if (index >= 0) this.useOn([[Math.floor(index / size) + 1, (index % size) + 1]]);
  }

  private useOn(cells: Cell[]): void {
    const { tool } = this;
    this.cursor = cells.at(-1) ?? this.cursor;
    const change = (setup: Setup): Setup =>
      cells.reduce((it, [row, column]) => edited(it, tool, row, column), setup);
    if (cells.length) this.onEdit(change, this.stroke);
  }

  /** A mouse that is pressed on a cell drags a colour across the board. A finger that drags scrolls the page. */
  private startDrag(press: PointerEvent): void {
    const isOnACell = (press.target as Element).matches(".cell");
    if (press.pointerType !== "mouse" || press.button !== 0 || !isOnACell || !/\d/.test(this.tool)) return;
    const [drag, painted] = [new AbortController(), new Set<string>()];
    let last = press;
    const paintTo = (now: PointerEvent): void => {
      const cells = this.cellsBetween(last, now).filter(
        (it) => !painted.has(`${it}`) && painted.add(`${it}`),
      );
      last = now;
      this.useOn(cells);
    };
    paintTo(press);
    addEventListener("pointermove", (now) => (now.buttons === 1 ? paintTo(now) : drag.abort()), drag);
    addEventListener("pointerup", () => drag.abort(), drag);
  }

  /** The cell under each pixel of the line, since a quick mouse reports only some places on its way. */
  private cellsBetween(from: PointerEvent, to: PointerEvent): Cell[] {
    if (!this.board) return [];
    const [{ top, left, width }, size] = [
      this.board.cells[0][0].getBoundingClientRect(),
      this.board.cells.length,
    ];
    const pixels = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y)) || 1;
    const cells = Array.from({ length: pixels + 1 }, (_, pixel): Cell => {
      const along = (start: number, end: number): number =>
        Math.floor((start + ((end - start) * pixel) / pixels) / width) + 1;
      return [along(from.y - top, to.y - top), along(from.x - left, to.x - left)];
    });
    return cells.filter((cell) => cell.every((it) => it >= 1 && it <= size));
  }

  private onKey(event: KeyboardEvent): void {
    const [step, size] = [ARROWS[event.key], this.board?.cells.length ?? 1];
    if (step) {
      const moved = (axis: number): number => Math.min(Math.max(this.cursor[axis] + step[axis], 1), size);
      this.cursor = [moved(0), moved(1)];
      this.draw();
    } else if (event.key === "Enter" || event.key === " ") this.use(event.target);
    else return;
    event.preventDefault();
  }
}
