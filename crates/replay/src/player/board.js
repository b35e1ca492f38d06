// One board and its pieces. Every piece stays within its cell, and leaves the cell's colour to be seen.
import { add } from "./dom.js";
import { sameCell } from "./record.js";

/**
 * @typedef {import("./record.js").Position} Position
 * @typedef {{x: number, y: number, width: number, height: number, form: string}} Spot
 * @typedef {{state: Position[], moved: boolean[], differs: boolean[], from?: Position, to?: Position}} Scene
 */

export const COLOURS = ["white", "red", "blue"];
export const DIRECTIONS = ["right", "left", "up", "down"];
/** The way each direction points on the screen. */
const SCREEN_STEPS = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
];

/** Shares of a cell. */
const PIECE_WIDTHS = { slab: 0.64, token: 0.66, numeral: 0.84, bar: 0.38 };
const STACK_HEIGHT = 0.88;
/** Pixels. A number is drawn only where it can be read. */
const THINNEST_SLAB = 12;
const SMALLEST_CELL_FOR_SLABS = 32;
const SMALLEST_CELL_FOR_LONE_SLABS = 56;
const SMALLEST_CELL_FOR_TOKENS = 32;

/**
 * How the pieces of a stack are drawn. A slab has a number and an arrow; a token is an arrow with a
 * number in it; a numeral is a number and an arrow straight on the cell; and a bar has neither.
 * @param {number} cell
 * @param {number} count
 */
function formOf(cell, count) {
  if (count === 1 && cell < SMALLEST_CELL_FOR_LONE_SLABS) {
    return cell < SMALLEST_CELL_FOR_TOKENS ? "numeral" : "token";
  }
  const isReadable = cell >= SMALLEST_CELL_FOR_SLABS && (cell * STACK_HEIGHT) / count >= THINNEST_SLAB;
  return isReadable ? "slab" : "bar";
}

/** @type {(cell: number, count: number) => boolean} */
export const isCompact = (cell, count) => ["numeral", "bar"].includes(formOf(cell, count));

/**
 * @param {HTMLElement} parent
 * @param {string} className
 * @param {number} piece
 */
export function addPiece(parent, className, piece) {
  const element = add(parent, "span", className, piece + 1);
  element.classList.toggle("two-digits", piece >= 9);
  add(element, "span", "arrow");
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Scene} scene
 * @param {number} piece
 */
export function markPiece(element, { state, moved, differs }, piece) {
  element.classList.toggle("moved", moved[piece]);
  element.classList.toggle("differs", differs[piece]);
  element.dataset.direction = DIRECTIONS[state[piece].direction];
}

/** @type {(spot: Spot, scale?: string) => Keyframe} */
const placed = ({ x, y }, scale = "1") => ({ translate: `${x}px ${y}px`, scale });

export class Board {
  /**
   * @param {HTMLElement} parent
   * @param {number[][]} colours
   */
  constructor(parent, colours) {
    /** The side of a cell, in pixels. */
    this.cell = 0;
    this.root = add(parent, "div", "board");
    this.root.role = "img";
    for (const className of ["column-numbers", "row-numbers"]) {
      const numbers = add(this.root, "div", className);
      colours.forEach((_, index) => add(numbers, "span", "", index + 1));
    }
    this.grid = add(this.root, "div", "cells");
    this.cells = colours.map((row) => row.map(() => add(this.grid, "div")));
    this.paint(colours);
    /** @type {HTMLElement[]} */
    this.pieces = [];
  }

  /** @param {number[][]} colours */
  paint(colours) {
    const flat = colours.flat();
    for (const [index, cell] of this.cells.flat().entries()) cell.className = `cell ${COLOURS[flat[index]]}`;
  }

  /**
   * @param {Position[]} state
   * @param {number} piece
   * @returns {Spot}
   */
  spot(state, piece) {
    const { cell } = this;
    const at = state[piece];
    const count = state.filter((other) => sameCell(other, at)).length;
    const form = formOf(cell, count);
    const width = cell * PIECE_WIDTHS[form];
    const isSquare = form === "token" || form === "numeral";
    const height = isSquare ? width : Math.min((cell * STACK_HEIGHT) / count, Math.max(cell / 3.5, 18));
    const margin = isSquare ? (cell - height) / 2 : (cell * (1 - STACK_HEIGHT)) / 2;
    const y = at.row * cell - margin - (at.level + 1) * height;
    return { x: (at.column - 0.5) * cell - width / 2, y, width, height, form };
  }

  /** @param {Scene} scene */
  show(scene) {
    const { state, differs, from, to } = scene;
    for (const removed of this.pieces.splice(state.length)) removed.remove();
    for (const piece of state.keys()) this.pieces[piece] ??= addPiece(this.grid, "piece", piece);
    this.pieces.forEach((element, piece) => {
      const { x, y, width, height, form } = this.spot(state, piece);
      element.getAnimations().forEach((animation) => animation.cancel());
      element.dataset.form = form;
      element.dataset.on = this.cells[state[piece].row - 1][state[piece].column - 1].classList[1];
      element.style.cssText = `translate: ${x}px ${y}px; --width: ${width}px; --height: ${height}px`;
      markPiece(element, scene, piece);
    });
    this.cells.flat().forEach((cell) => delete cell.dataset.mark);
    /** @type {(at: Position | undefined, mark: string) => void} */
    const markCell = (at, mark) => {
      if (at) this.cells[at.row - 1][at.column - 1].dataset.mark = mark;
    };
    markCell(from, "from");
    markCell(to, "to");
    state.filter((_, piece) => differs[piece]).forEach((at) => markCell(at, "differs"));
  }

  /**
   * Animates the move that leads to the state on show: lift, bounce, cross, turn over, land.
   * @param {Position[]} before
   * @param {Position[]} after
   * @param {{mover: number, bounced: number, reversed: number}} move
   * @param {number} duration
   */
  animate(before, after, { mover, bounced, reversed }, duration) {
    const stays = sameCell(before[mover], after[mover]);
    if (stays && !bounced) return;
    const isLifted = (/** @type {number} */ piece) =>
      stays
        ? sameCell(before[piece], before[mover]) && before[piece].level >= before[mover].level
        : !sameCell(before[piece], after[piece]);
    const block = [...before.keys()].filter(isLifted);
    const [dx, dy] = SCREEN_STEPS[before[mover].direction].map((step) => step * this.cell * 0.35);
    const lift = this.cell * 0.2;
    /** @type {(state: Position[]) => number} */
    const base = (state) => Math.max(...block.map((piece) => this.spot(state, piece).y));

    for (const piece of block) {
      const [from, to] = [this.spot(before, piece), this.spot(after, piece)];
      const raised = { ...from, y: from.y - lift };
      const arrived = { ...to, y: base(after) + (from.y - base(before)) - lift };
      const turned = { ...to, y: to.y - lift };
      const frames = [placed(from), placed(raised)];
      if (bounced) frames.push(placed({ ...raised, x: raised.x + dx, y: raised.y + dy }), placed(raised));
      if (!stays) frames.push(placed(arrived));
      if (reversed) frames.push(placed({ ...to, y: (arrived.y + turned.y) / 2 }, "1 0.1"), placed(turned));
      frames.push(placed(to));
      this.pieces[piece].animate(
        frames.map((frame) => ({ ...frame, easing: "ease-in-out" })),
        duration,
      );
    }
  }
}
