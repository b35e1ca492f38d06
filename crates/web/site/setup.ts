// The edits that the board offers, and the text of a game that is being drawn.
import { DIRECTIONS } from "../../replay/src/player/board.js";
import type { Direction, Setup } from "./types.ts";

const CLOCKWISE: Direction[] = ["right", "down", "left", "up"];
const USUAL_SIZE = 6;

/** The game after a tool is used on a cell. A tool is a colour's number, `piece` or `remove`. */
export function edited({ board, pieces }: Setup, tool: string, row: number, column: number): Setup {
  const top = pieces.findLast((piece) => piece.row === row && piece.column === column);
  if (tool === "remove") return { board, pieces: pieces.filter((piece) => piece !== top) };
  // An edit may have waited while the board was made smaller.
  if (Math.max(row, column) > board.length) return { board, pieces };
  if (tool !== "piece")
    return { board: board.with(row - 1, board[row - 1].with(column - 1, Number(tool))), pieces };
  if (!top) return { board, pieces: [...pieces, { row, column, direction: "right" }] };
  const direction = CLOCKWISE[(CLOCKWISE.indexOf(top.direction) + 1) % CLOCKWISE.length];
  return { board, pieces: pieces.with(pieces.indexOf(top), { ...top, direction }) };
}

/** New cells are white, and a piece that falls off is moved to the nearest cell that is left. */
export function resized({ board, pieces }: Setup, size: number): Setup {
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

export const cleared = (size = USUAL_SIZE): Setup => resized({ board: [], pieces: [] }, size);

export function contestText({ board, pieces }: Setup): string {
  const starts = pieces.map(({ row, column, direction }) => [row, column, DIRECTIONS.indexOf(direction) + 1]);
  return [[board.length, pieces.length], ...board, ...starts].map((line) => `${line.join(" ")}\n`).join("");
}

/** The reader refuses a game with no pieces, but a drawing starts as one. This reads what `contestText` writes of it. */
export function bareBoard(text: string): Setup | undefined {
  if (!/^(?:[1-9]|1[0-2]) 0\n[012 \n]+$/.test(text)) return undefined;
  const [[size], ...board] = text
    .trimEnd()
    .split("\n")
    .map((line) => line.trim().split(/ +/).map(Number));
  const isSquare =
    board.length === size && board.every((row) => row.length === size && Math.max(...row) <= 2);
  return isSquare ? { board, pieces: [] } : undefined;
}

export function isCleared(text: string): boolean {
  const size = bareBoard(text)?.board.length;
  return size !== undefined && text === contestText(cleared(size));
}
