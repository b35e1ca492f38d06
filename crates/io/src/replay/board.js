// @ts-check
// One game on the page: its board, its pieces and its words. Everything shown was recorded.

/**
 * @typedef {[piece: number, row: number, column: number, level: number, direction: number]} Change
 * @typedef {[piece: number, bounced: number, reversed: number, sentence: number[], changes: Change[]]} Move
 * @typedef {{at: number, name: string, text: string}} Marker
 * @typedef {{label: ?string, opening: Change[], moves: Move[], outcome: string, answer: number, marker: ?Marker}} Side
 * @typedef {{title: string, rules: string, board: number[][], firstTurn: number, phrases: string[], sides: Side[], parting: ?Marker}} Data
 * @typedef {{row: number, column: number, level: number, direction: number}} Position
 * @typedef {{x: number, y: number, slab: number}} Spot
 */

const COLOURS = ["white", "red", "blue"];
const DIRECTIONS = ["right", "left", "up", "down"];
/** The way each direction points on the screen. */
const SCREEN_STEPS = [[1, 0], [-1, 0], [0, -1], [0, 1]];

/** Lengths in pixels. A row is never lower than three of the thinnest pieces, even on a phone. */
const GUTTER = 20;
const THINNEST = 13;
const PADDING = 2;
const LOWEST_ROW = 3 * THINNEST + 2 * PADDING;
const WIDEST_CELL = 130;
/** The room left below a board, if it can be, for the sentence or the legend. */
const ROOM_BELOW = 76;

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement}
 */
function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/**
 * @param {HTMLElement} parent
 * @param {string} tag
 * @param {string} className
 * @param {string | number} [text]
 * @returns {HTMLElement}
 */
function add(parent, tag, className, text = "") {
  const child = Object.assign(document.createElement(tag), { className, textContent: `${text}` });
  return parent.appendChild(child);
}

/**
 * @param {HTMLElement} parent
 * @param {string} className
 * @param {number} piece
 * @returns {HTMLElement}
 */
function addPiece(parent, className, piece) {
  const element = add(parent, "div", className, piece + 1);
  add(element, "span", "arrow");
  return element;
}

/**
 * @param {Position[]} state
 * @param {Change[]} changes
 * @returns {Position[]}
 */
function changed(state, changes) {
  const next = [...state];
  for (const [piece, row, column, level, direction] of changes) {
    next[piece] = { row, column, level, direction };
  }
  return next;
}

/** @type {(one: Position, other: Position) => boolean} */
const sameCell = (one, other) => one.row === other.row && one.column === other.column;

/** @type {(spot: Spot, scale?: string) => Keyframe} */
const placed = ({ x, y }, scale = "1") => ({ translate: `${x}px ${y}px`, scale });

class Board {
  /**
   * @param {Data} data
   * @param {Side} side
   */
  constructor(data, side) {
    this.data = data;
    this.side = side;
    /** The state after each number of moves, so that the slider can jump anywhere at once. */
    this.states = [changed([], side.opening)];
    side.moves.forEach((move, index) => this.states.push(changed(this.states[index], move[4])));
    this.width = this.height = this.pieceWidth = 0;

    const template = /** @type {HTMLTemplateElement} */ (find("#side"));
    this.root = /** @type {HTMLElement} */ (find(".side", template.content).cloneNode(true));
    find("#sides").append(this.root);
    find("h2", this.root).textContent = side.label;
    this.grid = find(".cells", this.root);
    add(this.grid, "span", "number");
    data.board.forEach((_, column) => add(this.grid, "span", "number", column + 1));
    this.cells = data.board.map((colours, row) => {
      add(this.grid, "span", "number", row + 1);
      return colours.map((colour) => add(this.grid, "div", `cell ${COLOURS[colour]}`));
    });
    this.pieces = side.opening.map(([piece]) => addPiece(this.grid, "piece", piece));
  }

  /** Sizes the cells to the room that there is. */
  measure() {
    const size = this.data.board.length;
    const frame = find(".board", this.root);
    const top = find("#sides").offsetTop + frame.offsetTop - this.root.offsetTop;
    const free = window.innerHeight - top - find("nav").offsetHeight - ROOM_BELOW;
    const across = (frame.clientWidth - GUTTER - 1) / size;
    const down = Math.max((free - GUTTER) / size, LOWEST_ROW);
    this.width = Math.floor(Math.min(across, Math.max(down, 52), WIDEST_CELL));
    this.height = Math.floor(Math.max(Math.min(this.width, down), LOWEST_ROW));
    this.pieceWidth = Math.max(Math.round(this.width * 0.72), Math.min(this.width - 2, 28));
    this.grid.style.setProperty("--width", `${this.width}px`);
    this.grid.style.setProperty("--height", `${this.height}px`);
    this.grid.style.setProperty("--piece-width", `${this.pieceWidth}px`);
  }

  /**
   * Where a piece is drawn. A tall stack has thinner pieces. If it still does not fit its cell it
   * rises over the one above, or in the top row hangs over the one below.
   * @param {Position[]} state
   * @param {number} piece
   * @returns {Spot}
   */
  spot(state, piece) {
    const at = state[piece];
    const count = state.filter((other) => sameCell(other, at)).length;
    const room = this.height - 2 * PADDING;
    const slab = Math.max(Math.floor(room / Math.max(count, room > 80 ? 4 : 3)), THINNEST);
    const floor = GUTTER + Math.max(at.row * this.height - PADDING, count * slab);
    const x = GUTTER + (at.column - 0.5) * this.width - this.pieceWidth / 2;
    return { x: Math.round(x), y: floor - (at.level + 1) * slab, slab };
  }

  /**
   * Shows the game after this many moves, or at its end if it has fewer.
   * @param {number} wanted
   */
  show(wanted) {
    const count = Math.min(wanted, this.side.moves.length);
    const [before, state] = [this.states[Math.max(count - 1, 0)], this.states[count]];
    const mover = this.side.moves[count - 1]?.[0];
    const moved = state.map((at, piece) => piece === mover || !sameCell(at, before[piece]));

    this.pieces.forEach((element, piece) => {
      const [at, { x, y, slab }] = [state[piece], this.spot(state, piece)];
      element.getAnimations().forEach((animation) => animation.cancel());
      element.style.translate = `${x}px ${y}px`;
      element.style.zIndex = mover !== undefined && sameCell(at, state[mover]) ? "2" : "1";
      element.style.setProperty("--slab", `${slab}px`);
      element.classList.toggle("moved", moved[piece]);
      element.dataset.direction = DIRECTIONS[at.direction];
    });
    this.grid.querySelectorAll(".from, .to").forEach((cell) => cell.classList.remove("from", "to"));
    if (mover !== undefined) {
      this.cells[before[mover].row - 1][before[mover].column - 1].classList.add("from");
      this.cells[state[mover].row - 1][state[mover].column - 1].classList.add("to");
    }
    this.listStacks(state, moved);
    this.tell(wanted, count);
  }

  /**
   * Draws each stack again at a size that can be read on any board, and names them all for
   * screen readers.
   * @param {Position[]} state
   * @param {boolean[]} moved
   */
  listStacks(state, moved) {
    const list = find(".stacks", this.root);
    list.replaceChildren();
    const descriptions = state.filter((at) => at.level === 0).map((bottom) => {
      const stack = [...state.keys()].filter((piece) => sameCell(state[piece], bottom));
      stack.sort((one, other) => state[one].level - state[other].level);
      const cell = `(${bottom.row},${bottom.column})`;
      if (stack.length > 1) {
        const item = add(list, "li", "", cell);
        for (const piece of stack) {
          const chip = addPiece(item, moved[piece] ? "chip moved" : "chip", piece);
          chip.dataset.direction = DIRECTIONS[state[piece].direction];
        }
      }
      return `${cell}: ${stack.map((piece) => `${piece + 1} ${DIRECTIONS[state[piece].direction]}`).join(", ")}`;
    });
    find(".board", this.root).setAttribute("aria-label", `Stacks, bottom first. ${descriptions.join("; ")}`);
  }

  /**
   * @param {number} wanted
   * @param {number} count
   */
  tell(wanted, count) {
    const { moves, marker, outcome, answer } = this.side;
    const sentence = moves[count - 1]?.[3].map((phrase) => this.data.phrases[phrase]).join("");
    const text = wanted > count
      ? "No more moves are recorded for this game."
      : sentence ?? `Before turn ${this.data.firstTurn}.`;
    // A stack in brackets stays on one line.
    const [words, stack] = text.split(/(?=\[)/);
    const line = find(".sentence", this.root);
    line.textContent = words;
    add(line, "span", "unbroken", stack);
    const notice = find(".outcome", this.root);
    notice.textContent = count === moves.length
      ? `${outcome} Answer: ${answer}.`
      : marker?.at === count ? marker.text : "";
    notice.hidden = !notice.textContent;
  }

  /**
   * Animates the move that leads to the state on show: lift, bounce, cross, turn over, land.
   * @param {number} count
   * @param {number} duration
   */
  animate(count, duration) {
    const move = this.side.moves[count - 1];
    if (!move) return;
    const [mover, bounced, reversed] = move;
    const [before, after] = [this.states[count - 1], this.states[count]];
    const stays = sameCell(before[mover], after[mover]);
    const block = [...before.keys()].filter((piece) => stays
      ? sameCell(before[piece], before[mover]) && before[piece].level >= before[mover].level
      : !sameCell(before[piece], after[piece]));
    const [dx, dy] = SCREEN_STEPS[before[mover].direction];
    const lift = this.height * 0.2;
    /** @type {(state: Position[]) => number} */
    const base = (state) => Math.max(...block.map((piece) => this.spot(state, piece).y));

    for (const piece of block) {
      const [from, to] = [this.spot(before, piece), this.spot(after, piece)];
      const raised = { ...from, y: from.y - lift };
      const arrived = { ...to, y: base(after) + (from.y - base(before)) - lift };
      const turned = { ...to, y: to.y - lift };
      const frames = [placed(from), placed(raised)];
      if (bounced) {
        const against = { ...raised, x: raised.x + dx * this.width * 0.35, y: raised.y + dy * this.height * 0.35 };
        frames.push(placed(against), placed(raised));
      }
      if (!stays) frames.push(placed(arrived));
      if (reversed) frames.push(placed({ ...to, y: (arrived.y + turned.y) / 2 }, "1 0.1"), placed(turned));
      frames.push(placed(to));
      const eased = frames.map((frame) => ({ ...frame, easing: "ease-in-out" }));
      if (bounced || !stays) this.pieces[piece].animate(eased, duration);
    }
  }
}

