// The learner's code, with its language and the name of the file that it came from.
import { Editor } from "./editor.ts";
import { engine } from "./engine.ts";
import { choose, find, words } from "./page.ts";
import { recall, remember } from "./storage.ts";
import type { ProgrammingLanguage } from "./types.ts";

/** The solution at one moment. */
export interface Draft {
  code: string;
  fileName: string;
  /** Nothing if the language is to be guessed. */
  chosen: ProgrammingLanguage | "";
}

/** The chosen language, or else the guesses. C and C++ are easily taken for each other. */
export async function languagesOf({ code, fileName, chosen }: Draft): Promise<ProgrammingLanguage[]> {
  if (chosen) return [chosen];
  const guess = await (await engine()).call("guessLanguage", fileName, code);
  if (fileName || (guess !== "c" && guess !== "cpp")) return [guess];
  return [guess, guess === "c" ? "cpp" : "c"];
}

export class Solution {
  readonly editor = new Editor("code", "", (isReplaced) => this.changed(isReplaced ? "" : this.fileName));
  private readonly select = find<HTMLSelectElement>("#language");
  private fileName = recall("file") ?? "";

  constructor(private readonly onChange: () => void) {
    choose(this.select, recall("language"));
    this.select.onchange = () => this.changed(this.fileName);
  }

  get draft(): Draft {
    return { code: this.editor.text, fileName: this.fileName, chosen: this.select.value as Draft["chosen"] };
  }

  replace(code: string, fileName: string): void {
    this.select.value = "";
    this.editor.replace(code);
    this.changed(fileName);
  }

  /** Says everything again, in the page's language. */
  refresh(): void {
    this.editor.setLabels(words().code, words().codeHint);
    this.select.options[0].text = words().automatic(undefined);
    this.showLanguage();
  }

  private changed(fileName: string): void {
    this.fileName = fileName;
    remember("file", fileName);
    remember("language", this.select.value);
    this.showLanguage();
    this.onChange();
  }

  private async showLanguage(): Promise<void> {
    const { draft } = this;
    // A failed download is reported when a button is pressed.
    const [guess] = await languagesOf({ ...draft, chosen: "" }).catch(() => []);
    if (!guess) return;
    const name = [...this.select.options].find((option) => option.value === guess)?.text;
    this.select.options[0].text = words().automatic(draft.code.trim() && name);
    this.editor.setLanguage(draft.chosen || guess);
  }
}
