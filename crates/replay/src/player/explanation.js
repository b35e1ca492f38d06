// The words around the boards: the verdict above them, and the explanation and the legend beside or below.
import { addPiece, COLOURS } from "./board.js";
import { add } from "./dom.js";

const KEY_CAPS = [["\u2190", "\u2192"], ["Shift", "\u2190", "\u2192"], ["P"], ["-", "+"]];

/**
 * Text in backquotes is code.
 * @param {HTMLElement} parent
 * @param {string} text
 */
export function addProse(parent, text) {
  text.split(/`([^`]+)`/).forEach((part, index) => add(parent, index % 2 ? "code" : "span", "", part));
}

/**
 * @param {HTMLElement} parent
 * @param {import("./record.js").Block} block
 * @returns {HTMLElement}
 */
export function addBlock(parent, { kind, text }) {
  if (kind === "game") return add(parent, "pre", kind, text.trimEnd());
  if (kind === "quote") return add(parent, "pre", kind, text.join("\n"));
  const paragraph = add(parent, kind === "heading" ? "h2" : "p", kind);
  if (typeof text === "string") {
    addProse(paragraph, text);
  } else {
    add(paragraph, "b", "", text[0]);
    add(paragraph, "span", "", text[1]);
  }
  return paragraph;
}

/**
 * @param {HTMLElement} parent
 * @param {import("./record.js").Data} data
 * @param {string} title
 * @param {HTMLElement} details
 */
export function addHeader(parent, { explanation, labels, notice, summary }, title, details) {
  const { judgement, lead, blocks } = explanation;
  const header = add(parent, "header");
  const line = add(header, "div", "headline");
  if (title) add(line, "h1", judgement ? "failed" : "", judgement?.verdict ?? title);
  for (const text of judgement?.values ?? []) addBlock(line, { kind: "value", text });
  if (!judgement) add(line, "p", "summary", summary);
  if (blocks.length) add(header, "button", "why", labels.why).onclick = () => details.focus();
  if (lead) addProse(add(header, "p", "lead"), lead);
  if (notice) add(header, "p", "notice", notice);
}

/**
 * @param {HTMLElement} details
 * @param {import("./record.js").Data} data
 */
export function addDetails(details, { explanation, labels, moment, sides }) {
  details.tabIndex = -1;
  if (explanation.blocks.length) {
    const report = add(details, "div", "report");
    // The input to copy comes last.
    const [game, prose] = [true, false].map((it) =>
      explanation.blocks.filter(({ kind }) => (kind === "game") === it),
    );
    prose.forEach((block) => addBlock(report, block));
    if (moment) add(report, "p", "moment", moment);
    game.forEach((block) => addBlock(report, block));
  }
  const legend = add(details, "ul", "legend");
  /** @type {(text: string, draw: (item: HTMLElement) => void) => void} */
  const addEntry = (text, draw) => {
    const item = add(legend, "li");
    draw(item);
    item.append(text);
  };
  COLOURS.forEach((colour, index) =>
    addEntry(labels.colours[index], (item) => add(item, "i", `swatch ${colour}`)),
  );
  addEntry(labels.moved, (item) => addPiece(item, "chip moved", 0));
  if (sides.length > 1) addEntry(labels.differs, (item) => addPiece(item, "chip differs", 0));
  const keys = add(details, "ul", "legend keys");
  KEY_CAPS.forEach((caps, index) => {
    const item = add(keys, "li");
    caps.forEach((cap) => add(item, "kbd", "", cap));
    item.append(labels.keys[index]);
  });
}
