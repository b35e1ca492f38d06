// Shows why some code was not run: a compile error, or something that the browser lacks.
import { add } from "../../replay/src/player/dom.js";
import { EXTENSIONS } from "./building.ts";
import { engine } from "./engine.ts";
import { words } from "./page.ts";
import { state } from "./state.ts";
import type { Pane, Show } from "./pane.ts";
import { addPrints } from "./prints.ts";
import type { Draft } from "./solution.ts";
import type { ProgrammingLanguage, Refusal, Rules } from "./types.ts";

const DETAIL_LINES = 12;

/**
 * The line of the first error. If that lies in a header, it is the learner's line that has led there,
 * which Clang names in a note below the error.
 */
function blamedLine(complaints: string): number | undefined {
  const line = /solution\.\w+(?::|", line )(\d+)/.exec(complaints)?.[1];
  return line ? Number(line) : undefined;
}

/** The name of the learner's own file, if it is one that a shell takes as it is. */
function fileNameFor({ fileName, code }: Draft, language: ProgrammingLanguage): string {
  const extension = `.${EXTENSIONS[language]}`;
  if (fileName.endsWith(extension) && /^[\p{L}\d_][\p{L}\d_.-]*$/u.test(fileName)) return fileName;
  if (language !== "java") return `solution${extension}`;
  return `${/\bpublic\s+(?:final\s+)?class\s+(\w+)/.exec(code)?.[1] ?? "Main"}${extension}`;
}

export function refusalView(
  refusal: Refusal,
  draft: Draft,
  language: ProgrammingLanguage,
  rules: Rules,
): Show {
  return async (pane) => {
    if ("complaints" in refusal) return showComplaints(pane, refusal.complaints);
    const { reason, detail, game, prints } = refusal.obstacle;
    pane.element.dataset.obstacle = reason;
    // The command line would say the same of these two, so it is not offered.
    const isTheCodes = reason === "pasted" || reason === "path";
    pane.add({ kind: "heading", text: isTheCodes ? words().notAsItIs : words().noVerdict });
    if (reason === "pasted") await showDoubt(pane, detail);
    else showObstacle(pane, words().obstacles[reason], detail);
    // Endless recursion is a bug that only some games bring out.
    if (game && reason === "recursion") {
      pane.add({ kind: "detail", text: words().onThisGame });
      pane.add({ kind: "game", text: game });
    }
    if (prints) await addPrints(pane, prints);
    if (!isTheCodes) offerCommandLine(pane, fileNameFor(draft, language), rules);
  };
}

async function showComplaints(pane: Pane, complaints: string): Promise<void> {
  for (const block of await (await engine()).call("compileError", complaints, state.lang)) pane.add(block);
  pane.element.dataset.verdict = "compile-error";
  const line = blamedLine(complaints);
  pane.pointAt(line ? [{ line, isError: true, message: complaints }] : []);
}

async function showDoubt(pane: Pane, found: string): Promise<void> {
  const doubt = (await (await engine()).call("pastedDoubt", found, state.lang)) ?? "";
  pane.add({ kind: "detail", text: `${doubt.charAt(0).toUpperCase()}${doubt.slice(1)}.` });
}

function showObstacle(pane: Pane, text: string, detail: string): void {
  pane.add({ kind: "detail", text });
  if (detail) pane.add({ kind: "quote", text: detail.trimEnd().split("\n").slice(0, DETAIL_LINES) });
  const line = blamedLine(detail);
  pane.pointAt(line ? [{ line, isError: false, message: detail }] : []);
}

function offerCommandLine(pane: Pane, fileName: string, rules: Rules): void {
  const option = rules === "new-game-2" ? "" : ` --rules ${rules}`;
  const paragraph = pane.add({ kind: "detail", text: `${words().useTheCommandLine} ` });
  add(paragraph, "a", "", words().source).href = "newgame.zip";
  pane.add({ kind: "quote", text: ["cargo install --locked --path crates/cli"] });
  pane.add({ kind: "detail", text: words().thenJudge(fileName) });
  pane.add({ kind: "quote", text: [`newgame judge${option} ${fileName}`] });
}
