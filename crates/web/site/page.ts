// What the parts of the page share: its elements, its two switches, and what it remembers.
import type { Lang, Rules } from "./types.ts";
import { english, type Words } from "./words/english.ts";
import { korean } from "./words/korean.ts";

export function find<Kind extends HTMLElement = HTMLElement>(selector: string): Kind {
  const element = document.querySelector<Kind>(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

type Key = "lang" | "rules" | "code" | "language" | "file" | "game";

/** Storage may be refused or full. The page then works, and forgets. */
export function recall(key: Key): string | undefined {
  try {
    return localStorage.getItem(`newgame.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: Key, value: string): void {
  try {
    localStorage.setItem(`newgame.${key}`, value);
  } catch {}
}

/** Chooses an option, if the list has one of that value. */
export function choose(select: HTMLSelectElement, value: string | null | undefined): void {
  if ([...select.options].some((option) => option.value === value)) select.value = value ?? "";
}

export const langSwitch = find<HTMLSelectElement>("#lang");
export const rulesSwitch = find<HTMLSelectElement>("#rules");

export const lang = (): Lang => langSwitch.value as Lang;
export const rules = (): Rules => rulesSwitch.value as Rules;
export const words = (): Words => ({ en: english, ko: korean })[lang()];

/** Fills each element that names its words in `data-text` or `data-label`. */
export function translate(): void {
  const plain = (name = ""): string => `${words()[name as keyof Words]}`;
  document.documentElement.lang = lang();
  for (const element of document.querySelectorAll<HTMLElement>("[data-text]"))
    element.textContent = plain(element.dataset.text);
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]"))
    element.ariaLabel = plain(element.dataset.label);
}

/** Makes a button copy a text, and say so. Without a clipboard, as on plain HTTP, it shows the text to copy. */
export function copies(button: HTMLElement, text: () => string): void {
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = words().copied;
      setTimeout(translate, 1500);
    } catch {
      prompt(words().copy, text());
    }
  };
}
