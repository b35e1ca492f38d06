// The controls: which move is on show, and every way of changing that.

/** Milliseconds at 1× speed. */
const MOVE_TIME = 1100;
const ANIMATION_TIME = 800;
/** Browsers limit how often the address may change, so in a rush it waits for a lull. */
const ADDRESS_DELAY = 250;

/** @type {Data} */
const data = JSON.parse(find("#data").textContent ?? "");
const slider = /** @type {HTMLInputElement} */ (find("#slider"));
const speed = /** @type {HTMLSelectElement} */ (find("#speed"));
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const size = data.board.length;
const pieceCount = data.sides[0].opening.length;
const lastMove = Math.max(...data.sides.map((side) => side.moves.length));
const boards = data.sides.map((side) => new Board(data, side));

/** The number of moves made. */
let current = 0;
let isPlaying = false;
let playTimer = 0;
let addressTimer = 0;

/**
 * @param {number} wanted
 * @param {{animated?: boolean, rushed?: boolean}} [manner]
 */
function go(wanted, { animated = false, rushed = false } = {}) {
  const previous = current;
  current = Math.min(Math.max(wanted, 0), lastMove);
  for (const board of boards) {
    board.show(current);
    if (animated && current === previous + 1 && !reducedMotion.matches) {
      board.animate(current, ANIMATION_TIME / Number(speed.value));
    }
  }
  const turn = data.firstTurn + Math.floor((current - 1) / pieceCount);
  const position = current ? `Turn ${turn}, piece ${((current - 1) % pieceCount) + 1}` : "Start";
  find("#position").textContent = position;
  slider.value = `${current}`;
  slider.setAttribute("aria-valuetext", position);
  for (const id of ["#back", "#turn-back"]) find(id).ariaDisabled = `${current === 0}`;
  for (const id of ["#forward", "#turn-forward"]) find(id).ariaDisabled = `${current === lastMove}`;

  const remember = () => history.replaceState(null, "", `#move=${current}`);
  clearTimeout(addressTimer);
  if (rushed) addressTimer = setTimeout(remember, ADDRESS_DELAY);
  else remember();
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearTimeout(playTimer);
  isPlaying = playing;
  find("#play").textContent = playing ? "Pause" : "Play";
  // A screen reader could not keep up.
  document.querySelectorAll(".sentence").forEach((line) => (line.ariaLive = playing ? "off" : "polite"));
}

function playOn() {
  go(current + 1, { animated: true, rushed: true });
  if (current === lastMove) setPlaying(false);
  else playTimer = setTimeout(playOn, MOVE_TIME / Number(speed.value));
}

function togglePlay() {
  setPlaying(!isPlaying);
  if (isPlaying && current === lastMove) current = 0;
  if (isPlaying) playOn();
  else go(current);
}

/**
 * Stops playing, and goes to a move.
 * @param {number} wanted
 * @param {boolean} [rushed]
 */
function seek(wanted, rushed = false) {
  setPlaying(false);
  go(wanted, { animated: !rushed, rushed });
}

/** @param {number} steps */
function changeSpeed(steps) {
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + steps, 0), speed.length - 1);
}

/**
 * Each way of stepping: its button, its keys, and the move that it leads to.
 * @type {[?string, string[], () => number][]}
 */
const STEPS = [
  ["#back", ["ArrowLeft"], () => current - 1],
  ["#forward", ["ArrowRight"], () => current + 1],
  ["#turn-back", ["ArrowUp", "PageUp"], () => (Math.ceil(current / pieceCount) - 1) * pieceCount],
  ["#turn-forward", ["ArrowDown", "PageDown"], () => (Math.floor(current / pieceCount) + 1) * pieceCount],
  [null, ["Home"], () => 0],
  [null, ["End"], () => lastMove],
];

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isForControl = event.target === speed || (event.key === " " && event.target instanceof HTMLButtonElement);
  if (isForControl || event.altKey || event.ctrlKey || event.metaKey) return;
  const step = STEPS.find(([, keys]) => keys.includes(event.key));
  if (step) seek(step[2](), event.repeat);
  else if (event.key === " ") togglePlay();
  else if (event.key === "+" || event.key === "=") changeSpeed(1);
  else if (event.key === "-") changeSpeed(-1);
  else return;
  event.preventDefault();
}

function followAddress() {
  const stored = /^#move=(\d+)$/.exec(location.hash);
  setPlaying(false);
  go(stored ? Number(stored[1]) : data.parting?.at ?? 0);
}

function layOut() {
  for (const board of boards) {
    board.measure();
    board.show(current);
  }
}

function start() {
  document.title = `${data.title} · newgame`;
  find("#title").textContent = data.title;
  find("#summary").textContent =
    `${data.rules} · ${size}×${size} · ${pieceCount} ${pieceCount === 1 ? "piece" : "pieces"}`;
  find("#sides").style.setProperty("--size", `${size}`);
  find("#parting").textContent = data.parting?.text ?? "";
  find("#parting").hidden = !data.parting;
  slider.max = `${lastMove}`;
  for (const marker of [data.parting, data.sides[0].marker]) {
    if (marker) add(find("#markers"), "button", "", marker.name).onclick = () => seek(marker.at);
  }

  for (const [button, , target] of STEPS) {
    if (button) find(button).onclick = () => seek(target());
  }
  find("#play").onclick = togglePlay;
  slider.oninput = () => seek(Number(slider.value), true);
  addEventListener("keydown", onKey);
  addEventListener("hashchange", followAddress);
  addEventListener("resize", layOut);
  layOut();
  followAddress();
  // Once more, now that the words are there and a scroll bar may have taken some room.
  layOut();
}

start();
