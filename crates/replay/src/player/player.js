// The component: it fills an element with a replay, and keeps track of the move on show.
import { Controls } from "./controls.js";
import { add } from "./dom.js";
import { addDetails, addHeader } from "./explanation.js";
import { fit } from "./layout.js";
import { Side } from "./side.js";

/** Milliseconds at the usual speed. */
const MOVE_TIME = 1100;
const ANIMATION_TIME = 800;

export class Player {
  /**
   * @param {HTMLElement} parent
   * @param {import("./record.js").Data} data
   * @param {{title?: string, move?: number | undefined, onMove?: (move: number) => void, smallestCell?: number, largestCell?: number}} [options]
   */
  constructor(parent, data, { title = "", move = data.opensAt, onMove = () => {}, ...cellLimits } = {}) {
    this.lastMove = data.end.at;
    this.onMove = onMove;
    this.cellLimits = cellLimits;
    /** The number of moves made. */
    this.current = 0;
    this.isPlaying = false;
    this.playTimer = 0;

    this.root = add(parent, "div", "replay");
    this.root.style.setProperty("--size", `${data.board.length}`);
    this.stage = add(this.root, "div", "stage");
    const details = add(this.root, "aside", "details");
    addHeader(this.stage, data, title, details);
    const sides = add(this.stage, "div", "sides");
    this.sides = data.sides.map((side) => new Side(sides, data, side));
    this.controls = new Controls(this.stage, data, this.sides[0].record.states[0].length, this);
    addDetails(details, data);
    this.status = add(this.root, "p", "unseen");
    this.status.role = "status";

    this.fittedTo = "";
    this.mounted = new AbortController();
    addEventListener("resize", () => this.layOut(), { signal: this.mounted.signal });
    this.layOut();
    this.go(move);
  }

  /** Takes the player off the page. */
  remove() {
    this.setPlaying(false);
    this.mounted.abort();
    this.root.remove();
  }

  /** Fits the player to the window. Call it again if it was mounted out of sight. */
  layOut() {
    const room = () => `${this.root.clientWidth} ${document.documentElement.clientHeight}`;
    // A phone's keyboard takes room only for a moment, so the page is not laid out again for it.
    const isTyping = document.activeElement === this.controls.turn && matchMedia("(pointer: coarse)").matches;
    // Fitting may bring a scroll bar or take one away, and then it is done once more.
    for (
      let tries = 0;
      tries < 2 && room() !== this.fittedTo && this.root.clientWidth && !isTyping;
      tries++
    ) {
      this.fittedTo = room();
      fit(this.root, this.stage, this.sides, this.cellLimits);
      this.draw();
    }
  }

  /**
   * Handles a key press. The page passes on those that are meant for the player.
   * @param {KeyboardEvent} event
   */
  onKey(event) {
    this.controls.onKey(event);
  }

  /**
   * Stops playing, and goes to a move.
   * @param {number} wanted
   */
  seek(wanted, animated = false) {
    this.setPlaying(false);
    this.go(wanted, animated);
  }

  togglePlay() {
    if (this.isPlaying) return this.seek(this.current);
    this.setPlaying(true);
    if (this.current === this.lastMove) this.current = 0;
    this.playOn();
  }

  playOn() {
    if (this.current + 1 >= this.lastMove) this.setPlaying(false);
    else this.playTimer = setTimeout(() => this.playOn(), MOVE_TIME / Number(this.controls.speed.value));
    this.go(this.current + 1, true);
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    clearTimeout(this.playTimer);
    this.isPlaying = isPlaying;
    this.controls.setFace(this.controls.play, isPlaying ? "pause" : "play");
  }

  /** @param {number} wanted */
  go(wanted, animated = false) {
    const previous = this.current;
    this.current = Math.min(Math.max(wanted, 0), this.lastMove);
    this.draw();
    if (
      animated &&
      this.current === previous + 1 &&
      !matchMedia("(prefers-reduced-motion: reduce)").matches
    ) {
      for (const side of this.sides)
        side.animate(this.current, ANIMATION_TIME / Number(this.controls.speed.value));
    }
    this.announce();
    this.onMove(this.current);
  }

  draw() {
    this.sides.forEach((side, index) => side.show(this.current, this.sides[1 - index]));
    this.controls.show(this.current);
  }

  /** A screen reader could not keep up with play, so it then hears only the notes, such as an ending. */
  announce() {
    const spoken = this.sides.map((side) => {
      const { sentence, notes } = side.wordsAt(this.current);
      const texts = [this.isPlaying ? "" : sentence, ...notes.map((note) => note.text)].filter(Boolean);
      const isOver = this.current >= side.record.length;
      return texts.length ? [side.label, ...texts, isOver ? side.answer : ""].filter(Boolean).join(" ") : "";
    });
    const text = spoken.filter(Boolean).join(" ");
    if (text !== this.status.textContent) this.status.textContent = text;
  }
}
