// A dialog that lists earlier code or games, and puts one of them into an editor.
import { add } from "../../replay/src/player/dom.js";
import { earlier, type Kind, type Work } from "./earlier.ts";
import { find, words } from "./page.ts";
import { state } from "./state.ts";

const PREVIEW_CHARACTERS = 5000;

// Back would leave it open over another state.
addEventListener("popstate", () => find<HTMLDialogElement>("#earlier").close());

export function offerEarlier(kind: Kind, open: (work: Work) => void): void {
  const [dialog, list] = [find<HTMLDialogElement>("#earlier"), find("#earlier .column")];
  const others = earlier(kind).filter(({ doc }) => doc !== state[kind].doc);
  list.replaceChildren();
  add(list, "p", "", others.length ? words().earlierIntro : words().nothingEarlier);
  for (const work of others) {
    const row = add(list, "div", "toolbar");
    add(row, "button", "", words().bringBack).onclick = () => {
      dialog.close();
      open(work);
    };
    if (work.time) add(row, "span", "aside", new Date(work.time).toLocaleString(state.lang));
    // It scrolls, so the keyboard must be able to reach it.
    add(list, "pre", "", work.doc.slice(0, PREVIEW_CHARACTERS)).tabIndex = 0;
  }
  dialog.showModal();
}
