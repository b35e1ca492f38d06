// A board to paint cells on, and to place and turn pieces on, by mouse, touch or keyboard.
import { Board, DIRECTIONS } from "../../io/src/replay/player/board.js";
import { find, words } from "./page.ts";
import type { Direction, Played, Setup } from "./types.ts";

const CLOCKWISE: Direction[] = ["right", "down", "left", "up"];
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

/** The game after a tool is used on a cell. A tool is a colour's number, `piece` or `remove`. */
function edited({ board, pieces }: Setup, tool: string, row: number, column: number): Setup {
  const top = pieces.findLast((piece) => piece.row === row && piece.column === column);
  if (tool === "remove") return { board, pieces: pieces.filter((piece) => piece !== top) };
  if (tool !== "piece")
    return { board: board.with(row - 1, board[row - 1].with(column - 1, Number(tool))), pieces };
  if (!top) return { board, pieces: [...pieces, { row, column, direction: "right" }] };
  const direction = CLOCKWISE[(CLOCKWISE.indexOf(top.direction) + 1) % CLOCKWISE.length];
  return { board, pieces: pieces.with(pieces.indexOf(top), { ...top, direction }) };
}

/** New cells are white, and a piece that falls off is moved to the nearest cell that is left. */
function resized({ board, pieces }: Setup, size: number): Setup {
  const indices = [...Array(size).keys()];
  return {
    board: indices.map((row) => indices.map((column) => board[row]?.[column] ?? 0)),
    pieces: pieces.map(({ row, column, direction }) => ({
      row: Math.min(row, size),
      column: Math.min(column, size),
      direction,
    })),
  };
}

export class Painter {
  private readonly element = find("#painter");
  private readonly size = find<HTMLSelectElement>("#size");
  private game: Played | undefined;
  private board: Board | undefined;
  /** The cell that the keyboard is on, from 1. */
  private cursor: [row: number, column: number] = [1, 1];

  /** `onEdit` is given a change to make to the latest game. */
  constructor(private readonly onEdit: (change: (setup: Setup) => Setup) => void) {
    this.size.append(...SIZES.map((size) => new Option(`${size}×${size}`, `${size}`)));
    this.size.onchange = () => {
      const size = Number(this.size.value);
      onEdit((setup) => resized(setup, size));
    };
    this.element.onkeydown = (event) => this.onKey(event);
    this.element.onclick = (event) => this.use(event.target);
    // A mouse may drag a colour across cells. A finger that drags scrolls the page.
    const drag = ({ pointerType, buttons, target }: PointerEvent): void => {
      if (pointerType === "mouse" && buttons === 1 && /\d/.test(this.tool)) this.use(target);
    };
    this.element.onpointerdown = this.element.onpointerover = drag;
    addEventListener("resize", () => this.draw());
  }

  private get tool(): string {
    return find<HTMLInputElement>("[name=tool]:checked").value;
  }

  show(game: Played): void {
    const size = game.setup.board.length;
    this.game = game;
    this.size.value = `${size}`;
    this.cursor = [Math.min(this.cursor[0], size), Math.min(this.cursor[1], size)];
    this.draw();
  }

  draw(): void {
    if (!this.game?.replay) return;
    const { setup, opening, replay } = this.game;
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
    const state = opening.map((piece) => ({ ...piece, direction: DIRECTIONS.indexOf(piece.direction) }));
    const unmarked = state.map(() => false);
    this.board.show({ state, moved: unmarked, differs: unmarked });

    for (const [row, cells] of this.board.cells.entries()) {
      for (const [column, cell] of cells.entries()) {
        const pieces = state.flatMap((at, piece) =>
          at.row === row + 1 && at.column === column + 1
            ? [`${piece + 1} ${replay.labels.directions[at.direction]}`]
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
    const index = this.board?.cells.flat().indexOf(target as HTMLDivElement) ?? -1;
    if (!this.board || index < 0) return;
    const [size, { tool }] = [this.board.cells.length, this];
    const [row, column] = [Math.floor(index / size) + 1, (index % size) + 1];
    this.cursor = [row, column];
    this.onEdit((setup) => edited(setup, tool, row, column));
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
