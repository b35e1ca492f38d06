// The learner's code, with its language and the name of the file that it came from.
import { offerEarlier } from "./earlier-view.ts";
import { Editor } from "./editor.ts";
import { engine } from "./engine.ts";
import { bind, find, words } from "./page.ts";
import { follow, state } from "./state.ts";
import type { ProgrammingLanguage } from "./types.ts";

/** The solution at one moment. */
export interface Draft {
  code: string;
  fileName: string;
  /** Nothing if the language is to be guessed. */
  chosen: ProgrammingLanguage | "";
}

export const draftOf = ({ code, fileName, language } = state): Draft => ({
  code: code.doc,
  fileName,
  chosen: language,
});

/** The chosen language, or else the guesses. C and C++ are easily taken for each other. */
export async function languagesOf({ code, fileName, chosen }: Draft): Promise<ProgrammingLanguage[]> {
  if (chosen) return [chosen];
  const guess = await (await engine()).call("guessLanguage", fileName, code);
  if (fileName || (guess !== "c" && guess !== "cpp")) return [guess];
  return [guess, guess === "c" ? "cpp" : "c"];
}

export class Solution {
  readonly editor: Editor = new Editor("code", ({ replacesAll }) => {
    if (replacesAll) this.editor.chooseWithLastEdit({ fileName: "" });
  });
  private readonly select = find<HTMLSelectElement>("#language");

  constructor() {
    bind("language");
    find("#earlier-code").onclick = () =>
      offerEarlier("code", ({ doc, choices }) => this.editor.replace(doc, choices));
    follow((before) => JSON.stringify(draftOf(before)) !== JSON.stringify(draftOf()) && this.showLanguage());
  }

  replace(code: string, fileName: string): void {
    this.editor.replace(code, { fileName, language: "" });
  }

  /** Says everything again, in the page's language. */
  refresh(): void {
    this.editor.setLabels(words().code, words().codeHint);
    this.select.options[0].text = words().automatic(undefined);
    this.showLanguage();
  }

  private nameOf(language: ProgrammingLanguage): string {
    return [...this.select.options].find((option) => option.value === language)?.text ?? language;
  }

  private async showLanguage(): Promise<void> {
    const draft = draftOf();
    // A failed download is reported when a button is pressed.
    const [guess] = await languagesOf({ ...draft, chosen: "" }).catch(() => []);
    if (!guess) return;
    const [taken, plain] = [draft.chosen || guess, await (await engine()).call("plainLanguage", draft.code)];
    this.select.options[0].text = words().automatic(draft.code.trim() && this.nameOf(guess));
    if (draft.code) this.editor.setLanguage(taken);
    // C is mostly good C++.
    const isOther = plain && plain !== taken && !(plain === "c" && taken === "cpp");
    find("#language-hint").textContent = isOther
      ? words().looksLike(this.nameOf(plain), this.nameOf(taken))
      : "";
  }
}
