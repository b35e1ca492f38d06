// Makes a program of the editor's code. The latest is kept, so that Run after Judge builds nothing.
import { engine } from "./engine.ts";
import { Program } from "./program.ts";
import type { Job } from "./remote.ts";
import type { ProgrammingLanguage, Refusal } from "./types.ts";

export const EXTENSIONS: Record<ProgrammingLanguage, string> = {
  python: "py",
  c: "c",
  cpp: "cpp",
  javascript: "js",
  java: "java",
  rust: "rs",
};

export interface Unbuilt {
  refusal: Refusal;
  language: ProgrammingLanguage;
}

let latest: { key: string; program: Program } | undefined;

/** The likeliest of the `languages` comes first. The next is tried if the code does not build. */
export async function build(
  code: string,
  languages: ProgrammingLanguage[],
  job: Job,
): Promise<Program | Unbuilt> {
  const key = JSON.stringify([code, languages]);
  if (latest?.key === key) {
    // A crash on some input of the user's must not make it a program that reads a file.
    latest.program.inputFile = undefined;
    return latest.program;
  }
  latest = undefined;
  const refusals: Refusal[] = [];
  for (const language of languages) {
    if (language === "java" || language === "rust")
      return { language, refusal: { obstacle: { reason: "language", detail: "" } } };
    const fileName = `solution.${EXTENSIONS[language]}`;
    const program = new Program(
      language,
      { fileName, code },
      await (await engine()).call("settings", fileName, code),
    );
    const refusal = (await program.build(job)) ?? (await unclearPaste(program));
    if (!refusal) {
      latest = { key, program };
      return program;
    }
    // Code that looks like C may be meant as C++, and then GCC may well take it.
    if (language === "cpp" && "obstacle" in refusal) return { language, refusal };
    refusals.push(refusal);
  }
  return { language: languages[0], refusal: refusals[0] };
}

async function unclearPaste({ pasted }: Program): Promise<Refusal | undefined> {
  const isUnclear = pasted && (await (await engine()).call("pastedDoubt", pasted, "en"));
  return isUnclear ? { obstacle: { reason: "pasted", detail: pasted } } : undefined;
}
