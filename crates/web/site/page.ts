// What the parts of the page share: its elements, its lists, and its words.
import { addProse } from "../../replay/src/player/explanation.js";
import { follow, state, update } from "./state.ts";
import type { Rules } from "./types.ts";
import { english, type Words } from "./words/english.ts";
import { korean } from "./words/korean.ts";

export function find<Kind extends HTMLElement = HTMLElement>(selector: string): Kind {
  const element = document.querySelector<Kind>(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

/** Makes the list with this id show that part of the state, and change it. */
export function bind(name: "lang" | "rules" | "language"): void {
  const select = find<HTMLSelectElement>(`#${name}`);
  const show = (): void => {
    if (select.value !== state[name]) select.value = state[name];
  };
  select.onchange = () => update({ [name]: select.value });
  follow(show);
  show();
}

export const words = (): Words => ({ en: english, ko: korean })[state.lang];

export const rulesName = (which: Rules): string => words()[which];

/** Replaces an element's text. What is in backquotes is shown as code. */
export function say(element: HTMLElement, text: string): void {
  element.replaceChildren();
  if (text) addProse(element, text);
}

/** Fills each element that names its words in `data-text` or `data-label`. */
export function translate(): void {
  const plain = (name = ""): string => `${words()[name as keyof Words]}`;
  document.documentElement.lang = state.lang;
  document.title = words().title;
  for (const element of document.querySelectorAll<HTMLElement>("[data-text]"))
    say(element, plain(element.dataset.text));
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]"))
    element.ariaLabel = element.title = plain(element.dataset.label);
}

/** Milliseconds. */
const TIME_TO_READ = 1500;

/** Makes a button copy a text, and say so. Without a clipboard, as on plain HTTP, it shows the text to copy. */
export function copies(button: HTMLElement, text: () => string): void {
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.dataset.copied = words().copied;
      setTimeout(() => delete button.dataset.copied, TIME_TO_READ);
    } catch {
      find<HTMLTextAreaElement>("#by-hand textarea").value = text();
      find<HTMLDialogElement>("#by-hand").showModal();
      find<HTMLTextAreaElement>("#by-hand textarea").select();
    }
  };
}
