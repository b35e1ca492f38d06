// One game on show: its caption, its board, its stacks drawn large, and its words.
import { addPiece, Board, COLOURS, isCompact, markPiece } from "./board.js";
import { add } from "./dom.js";
import { GameRecord, sameCell, samePosition, stacksOf } from "./record.js";

export class Side {
  /**
   * @param {HTMLElement} parent
   * @param {import("./record.js").Data} data
   * @param {import("./record.js").PackedSide} packed
   */
  constructor(parent, data, packed) {
    this.data = data;
    this.notes = packed.notes;
    this.answer = packed.answer;
    this.record = new GameRecord(data, packed);
    this.label = packed.role ? data.labels[packed.role] : "";
    this.root = add(parent, "section", `side ${packed.role ?? ""}`);
    const caption = add(this.root, "h2", "caption");
    if (this.label) add(caption, "span", "label", this.label);
    add(caption, "span", "answer", packed.answer);
    this.board = new Board(this.root, data.board);
    const story = add(this.root, "div", "story");
    this.words = add(story, "div", "words");
    this.closeUp = add(story, "div", "close-up");
    this.closeUp.title = data.labels.stacks;
  }

  /**
   * @param {number} cell
   * @param {number} tallestStack
   */
  resize(cell, tallestStack) {
    this.board.cell = cell;
    this.closeUp.hidden = !isCompact(cell, tallestStack);
  }

  /** Lays all its longest texts on top of one another, so that the room for them can be measured. */
  showLongest() {
    const { sentences } = this.record;
    const longest = sentences.reduce((best, it, at) => (it.length > sentences[best].length ? at : best), 0);
    const noted = this.notes.map((note) => note.at);
    this.words.style.minHeight = "";
    this.words.replaceChildren();
    this.closeUp.replaceChildren();
    for (const at of new Set([longest, ...noted.slice(0, 4), ...noted.slice(-4)])) this.tell(at);
  }

  /** Keeps that room, so that nothing jumps from move to move. */
  keepRoom() {
    this.words.style.minHeight = `${this.words.getBoundingClientRect().height}px`;
  }

  /**
   * Shows the game after this many moves, or at its end if it has fewer.
   * @param {number} wanted
   * @param {Side | undefined} other
   */
  show(wanted, other) {
    const { states, moves, length } = this.record;
    const count = Math.min(wanted, length);
    const [before, state] = [states[Math.max(count - 1, 0)], states[count]];
    const mover = moves[count - 1]?.mover;
    const otherState = wanted === count ? other?.record.states[count] : undefined;
    const scene = {
      state,
      moved: state.map((at, piece) => !sameCell(at, before[piece])),
      differs: state.map((at, piece) => !!otherState && !samePosition(at, otherState[piece])),
      from: before[mover],
      to: state[mover] && !sameCell(state[mover], before[mover]) ? state[mover] : undefined,
    };
    this.board.show(scene);
    this.enlarge(scene);
    this.words.replaceChildren();
    this.tell(wanted);
  }

  /**
   * @param {number} count
   * @param {number} duration
   */
  animate(count, duration) {
    const { states, moves } = this.record;
    if (moves[count - 1]) this.board.animate(states[count - 1], states[count], moves[count - 1], duration);
  }

  /**
   * A game that is over has no sentence, and keeps its last notes.
   * @param {number} wanted
   */
  wordsAt(wanted) {
    const notes = this.notes.filter((note) => note.at === Math.min(wanted, this.record.length));
    return { sentence: this.record.sentences[wanted] ?? "", notes };
  }

  /** @param {number} wanted */
  tell(wanted) {
    const { sentence, notes } = this.wordsAt(wanted);
    const telling = add(this.words, "div");
    if (sentence) {
      // A cell or a stack stays on one line, with any particle after it.
      const parts = sentence.split(/([([][\d, ]+[)\]]\S*)/);
      const line = add(telling, "p", "sentence");
      parts.forEach((part, index) => add(line, "span", index % 2 ? "unbroken" : "", part));
    }
    for (const { role, text } of notes) {
      const line = add(telling, "p", `outcome ${role ?? ""}`);
      if (role) add(line, "b", "", `${this.data.labels[role]}: `);
      line.append(text);
    }
  }

  /**
   * Draws the stacks again at a size that can be read, those that matter first, and names them all
   * for screen readers.
   * @param {import("./board.js").Scene} scene
   */
  enlarge(scene) {
    const { state, differs, from, to } = scene;
    const moverAt = to ?? from;
    const { labels, board } = this.data;
    /** @type {(stack: number[]) => number} */
    const interest = (stack) =>
      stack.length +
      (moverAt && sameCell(state[stack[0]], moverAt) ? 40 : 0) +
      (stack.some((it) => differs[it]) ? 20 : 0);
    this.closeUp.replaceChildren();
    const stacks = stacksOf(state).sort((one, other) => interest(other) - interest(one));
    const descriptions = stacks.map((stack) => {
      const { row, column } = state[stack[0]];
      if (interest(stack) > 1) {
        const item = add(this.closeUp, "div", "", `(${row},${column})`);
        const chips = add(item, "div", `chips ${COLOURS[board[row - 1][column - 1]]}`);
        stack.forEach((piece) => markPiece(addPiece(chips, "chip", piece), scene, piece));
      }
      const pieces = stack.map((piece) => `${piece + 1} ${labels.directions[state[piece].direction]}`);
      return `(${row},${column}): ${pieces.join(", ")}`;
    });
    this.board.root.ariaLabel = `${labels.stacks}. ${descriptions.join("; ")}`;
  }
}
