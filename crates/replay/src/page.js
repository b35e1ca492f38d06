// The page around the player: it has the keys, and keeps the move in its address.
import { addressWriter } from "./player/dom.js";
import { Player } from "./player/player.js";

/** @type {[string, import("./player/record.js").Data]} */
const [pageTitle, pageData] = JSON.parse(document.querySelector("#data")?.textContent ?? "");

function moveInAddress() {
  const digits = /^#move=(\d+)$/.exec(location.hash)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

const setAddress = addressWriter();
const pagePlayer = new Player(document.querySelector("main") ?? document.body, pageData, {
  title: pageTitle,
  move: moveInAddress(),
  onMove: (move) => setAddress(`#move=${move}`),
});
document.title = `${pageTitle} - newgame`;
addEventListener("keydown", (event) => pagePlayer.onKey(event));
addEventListener("hashchange", () => pagePlayer.seek(moveInAddress() ?? pageData.opensAt));
