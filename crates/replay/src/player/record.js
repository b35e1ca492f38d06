// The data that `data.rs` writes, and one game of it unpacked.

/**
 * @typedef {"right" | "mistaken"} Role
 * @typedef {{at: number, text: string, role: ?Role}} Note
 * @typedef {{at: number, name: string}} Marker
 * @typedef {{kind: "heading" | "detail" | "remark" | "game", text: string}
 *   | {kind: "verdict" | "value" | "case", text: [string, string]}
 *   | {kind: "quote", text: string[]}} Block
 * @typedef {{verdict: string, values: [string, string][]}} Judgement
 * @typedef {Record<"replay" | "right" | "mistaken" | "why" | "playback" | "turn" | "step" | "position"
 *   | "turnBack" | "back" | "play" | "pause" | "forward" | "turnForward" | "speed" | "stacks"
 *   | "moved" | "differs", string> & Record<"directions" | "colours" | "keys", string[]>} Labels
 * @typedef {{row: number, column: number, level: number, direction: number}} Position
 */

/**
 * @typedef {object} PackedSide
 * @property {?Role} role
 * @property {string} answer
 * @property {string} opening
 * @property {[pattern: number, numbers: string, changes: string][]} moves
 * @property {Note[]} notes
 */

/**
 * @typedef {object} Data
 * @property {Labels} labels
 * @property {string} summary
 * @property {string} notice
 * @property {{judgement: ?Judgement, lead: ?string, blocks: Block[]}} explanation
 * @property {?string} moment
 * @property {number[][]} board
 * @property {string} firstTurn
 * @property {string} opening
 * @property {string[]} patterns
 * @property {PackedSide[]} sides
 * @property {?Marker} highlight
 * @property {Marker} end
 * @property {number} opensAt
 */

const PACKED_ZERO = "?".charCodeAt(0);

/** @type {(packed: string) => number[]} */
const unpacked = (packed) => [...packed].map((character) => character.charCodeAt(0) - PACKED_ZERO);

/** @type {(one: Position, other: Position) => boolean} */
export const sameCell = (one, other) => one.row === other.row && one.column === other.column;

/** @type {(one: Position, other: Position) => boolean} */
export const samePosition = (one, other) =>
  sameCell(one, other) && one.level === other.level && one.direction === other.direction;

/**
 * @param {string} pattern
 * @param {(number | bigint)[]} numbers
 */
export function filled(pattern, numbers) {
  let next = 0;
  return pattern.replaceAll("#", () => `${numbers[next++]}`);
}

/**
 * The pieces on each cell that has any, bottom first.
 * @param {Position[]} state
 */
export function stacksOf(state) {
  const bottomFirst = [...state.keys()].sort((one, other) => state[one].level - state[other].level);
  const bottoms = state.filter((at) => at.level === 0);
  return bottoms.map((bottom) => bottomFirst.filter((piece) => sameCell(state[piece], bottom)));
}

/**
 * @param {Position[]} state
 * @param {number[]} changes
 */
function changed(state, changes) {
  const next = [...state];
  for (let index = 0; index < changes.length; index += 5) {
    const [piece, row, column, level, direction] = changes.slice(index, index + 5);
    next[piece] = { row, column, level, direction };
  }
  return next;
}

export class GameRecord {
  /**
   * @param {Data} data
   * @param {PackedSide} side
   */
  constructor(data, side) {
    this.length = side.moves.length;
    /** The state after each number of moves, so that the slider can jump anywhere at once. */
    this.states = [changed([], unpacked(side.opening))];
    this.sentences = [data.opening];
    this.moves = side.moves.map(([pattern, numbers, packed], index) => {
      const [mover, bounced, reversed, ...changes] = unpacked(packed);
      this.states.push(changed(this.states[index], changes));
      this.sentences.push(filled(data.patterns[pattern], unpacked(numbers)));
      return { mover, bounced, reversed };
    });
    const heightOf = (/** @type {Position[]} */ state) => Math.max(...state.map((at) => at.level + 1));
    this.tallestStack = this.states.reduce((most, state) => Math.max(most, heightOf(state)), 1);
  }
}
