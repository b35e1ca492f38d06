// The bar under the boards, and the keys. It knows the number of the move, and nothing of the game.
import { add } from "./dom.js";
import { filled } from "./record.js";

export const SPEEDS = [0.5, 1, 2, 4, 16];
/** Paths in a square of 24, which need no font. */
const ICONS = {
  turnBack: "M12 6l-6 6 6 6M19 6l-6 6 6 6",
  back: "M15 6l-6 6 6 6",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  forward: "M9 6l6 6-6 6",
  turnForward: "M12 6l6 6-6 6M5 6l6 6-6 6",
};

/** @typedef {{current: number, seek: (move: number, animated?: boolean) => void, togglePlay: () => void}} Target */

export class Controls {
  /**
   * @param {HTMLElement} parent
   * @param {import("./record.js").Data} data
   * @param {number} pieceCount
   * @param {Target} target
   */
  constructor(parent, data, pieceCount, target) {
    const { labels, end } = data;
    this.data = data;
    this.pieceCount = pieceCount;
    this.target = target;
    this.shown = -1;
    const bar = add(parent, "nav", "controls");
    bar.ariaLabel = labels.playback;

    const places = add(bar, "div", "places");
    this.turn = add(add(places, "label", "", labels.turn), "input", "turn");
    this.turn.inputMode = "numeric";
    this.turn.style.setProperty("--digits", `${this.turnOf(end.at)}`.length.toString());
    // Play would write each new turn over what is being typed.
    this.turn.onfocus = () => {
      target.seek(target.current);
      this.turn.select();
    };
    this.turn.onchange = () => this.goToTypedTurn();
    this.slider = Object.assign(add(places, "input", "slider"), { type: "range", max: `${end.at}` });
    this.slider.ariaLabel = labels.step;
    this.slider.oninput = () => target.seek(Number(this.slider.value));
    const markers = data.highlight?.at === end.at ? [end] : [data.highlight, end];
    for (const marker of markers.filter((it) => it !== null)) {
      add(places, "button", "marker", marker.name).onclick = () => target.seek(marker.at);
    }

    const steps = add(bar, "div", "steps");
    /** @type {(name: keyof typeof ICONS, act: () => void) => HTMLButtonElement} */
    const button = (name, act) => {
      const element = add(steps, "button");
      this.setFace(element, name);
      element.onclick = act;
      return element;
    };
    this.backward = [button("turnBack", () => this.stepTurn(-1)), button("back", () => this.step(-1))];
    this.play = button("play", () => target.togglePlay());
    this.play.className = "play";
    this.forward = [button("forward", () => this.step(1)), button("turnForward", () => this.stepTurn(1))];
    this.speed = add(steps, "select", "speed");
    this.speed.ariaLabel = labels.speed;
    this.speed.append(...SPEEDS.map((it) => new Option(`${it}\u00d7`, `${it}`, it === 1, it === 1)));
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {keyof typeof ICONS} name
   */
  setFace(button, name) {
    if (button.name === name) return;
    button.name = name;
    button.ariaLabel = button.title = this.data.labels[name];
    button.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
  }

  /**
   * The turn that a move belongs to. Before the first move it is the turn before.
   * @param {number} move
   */
  turnOf(move) {
    return BigInt(this.data.firstTurn) + BigInt(Math.ceil(move / this.pieceCount) - 1);
  }

  /** @param {number} move */
  show(move) {
    const { labels, opening, end } = this.data;
    const piece = ((move - 1) % this.pieceCount) + 1;
    // The player draws the same move again when the window changes, as it does for a phone's keyboard.
    if (move !== this.shown) this.turn.value = `${this.turnOf(move)}`;
    this.shown = move;
    this.slider.value = `${move}`;
    this.slider.ariaValueText = move ? filled(labels.position, [this.turnOf(move), piece]) : opening;
    for (const button of this.backward) button.ariaDisabled = `${move === 0}`;
    for (const button of this.forward) button.ariaDisabled = `${move === end.at}`;
  }

  goToTypedTurn() {
    const digits = this.turn.value.trim();
    this.shown = -1;
    if (!/^\d+$/.test(digits)) return this.show(this.target.current);
    this.target.seek(Number(BigInt(digits) - BigInt(this.data.firstTurn)) * this.pieceCount + 1);
  }

  /** @param {number} by */
  step(by) {
    this.target.seek(this.target.current + by, true);
  }

  /** @param {1 | -1} by */
  stepTurn(by) {
    const turns = (by > 0 ? Math.floor : Math.ceil)(this.target.current / this.pieceCount);
    this.target.seek((turns + by) * this.pieceCount);
  }

  /** @param {number} by */
  changeSpeed(by) {
    this.speed.selectedIndex = Math.min(Math.max(this.speed.selectedIndex + by, 0), SPEEDS.length - 1);
    this.speed.dispatchEvent(new Event("change"));
  }

  /**
   * The keys that scroll a page are taken only while the slider has the focus.
   * @param {KeyboardEvent} event
   */
  onKey(event) {
    if (event.target === this.turn && event.key === "Enter") this.slider.focus({ preventScroll: true });
    if (event.target === this.turn || event.altKey || event.ctrlKey || event.metaKey) return;
    /** @type {Record<string, (() => void) | undefined>} */
    const anywhere = {
      ArrowLeft: () => (event.shiftKey ? this.stepTurn(-1) : this.step(-1)),
      ArrowRight: () => (event.shiftKey ? this.stepTurn(1) : this.step(1)),
      KeyP: () => this.target.togglePlay(),
      "-": () => this.changeSpeed(-1),
      "+": () => this.changeSpeed(1),
      "=": () => this.changeSpeed(1),
    };
    /** @type {typeof anywhere} */
    const onTheSlider = {
      ArrowUp: () => this.stepTurn(-1),
      PageUp: () => this.stepTurn(-1),
      ArrowDown: () => this.stepTurn(1),
      PageDown: () => this.stepTurn(1),
      " ": anywhere.KeyP,
    };
    // A letter is known by the place of its key, since a Korean keyboard types another letter there.
    const keys = event.target === this.slider ? { ...anywhere, ...onTheSlider } : anywhere;
    const act = keys[event.key] ?? keys[event.code];
    if (!act) return;
    event.preventDefault();
    act();
  }
}
