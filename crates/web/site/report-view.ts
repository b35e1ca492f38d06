// Shows how a judging has ended: its report and replay, or why the browser gives no verdict.
import { add } from "../../io/src/replay/player/dom.js";
import { addBlock } from "../../io/src/replay/player/explanation.js";
import type { Editor, Mark } from "./editor.ts";
import { EXTENSIONS } from "./judging.ts";
import { copies, find, words } from "./page.ts";
import { ReplayPlace } from "./replay.ts";
import type { ProgrammingLanguage, Obstacle, ReportView, Rules } from "./types.ts";

const DETAIL_LINES = 12;
const RULES_NAMES = { "new-game-2": "newGame2", "new-game": "newGame" } as const;

/** The first line of the source that a compiler's complaints blame. */
function blamedLine(complaints: string): number | undefined {
  const line =
    /solution\.\w+:(\d+):\d+: (?:fatal )?error/.exec(complaints) ??
    /solution\.\w+(?::|", line )(\d+)/.exec(complaints);
  return line ? Number(line[1]) : undefined;
}

export class ResultView {
  readonly replay = new ReplayPlace(find("#judge .replay-place"));
  private readonly element = find("#report");

  constructor(
    private readonly editor: Editor,
    private readonly onPlay: (game: string) => void,
  ) {}

  clear(): void {
    this.element.replaceChildren();
    delete this.element.dataset.verdict;
    delete this.element.dataset.obstacle;
    this.replay.show(null);
    this.editor.mark([]);
  }

  showReport(
    { report, blocks, otherRules, replay }: ReportView,
    language: ProgrammingLanguage,
    rules: Rules,
  ): void {
    const move = this.replay.move;
    this.clear();
    this.element.dataset.verdict = report.verdict;
    for (const block of blocks) {
      addBlock(this.element, block);
      if (block.kind === "game") this.addGameButtons(block.text);
    }
    if (otherRules) {
      const name = words()[RULES_NAMES[otherRules]];
      addBlock(this.element, { kind: "remark", text: words().otherRules(name) });
    }
    const { counterexample, also = [], compiler_output: complaints } = report;
    const causes = complaints
      ? [{ line: blamedLine(complaints), error: complaints }]
      : [counterexample, ...also];
    this.pointAt(
      causes.flatMap((it) =>
        it?.line ? [{ line: it.line, isError: true, message: it.error ?? words().crashesHere }] : [],
      ),
    );
    if (language === "c" || language === "cpp") {
      addBlock(this.element, {
        kind: "remark",
        text: complaints ? words().otherCompiler : words().memoryDiffers,
      }).classList.add("caveat");
      if (complaints) this.addCommand(language, rules);
    }
    // The report above it already explains.
    this.replay.show(replay && { ...replay, explanation: { ...replay.explanation, blocks: [] } }, move);
  }

  showObstacle({ reason, detail }: Obstacle, language: ProgrammingLanguage, rules: Rules): void {
    this.clear();
    this.element.dataset.obstacle = reason;
    if (reason === "pasted") {
      // The command line would say the same, so it is not offered.
      addBlock(this.element, { kind: "heading", text: words().obstacles.pasted });
      addBlock(this.element, { kind: "detail", text: `${detail[0].toUpperCase()}${detail.slice(1)}.` });
      return;
    }
    addBlock(this.element, { kind: "heading", text: words().noVerdict });
    addBlock(this.element, { kind: "detail", text: words().obstacles[reason] });
    if (detail)
      addBlock(this.element, { kind: "quote", text: detail.trimEnd().split("\n").slice(0, DETAIL_LINES) });
    const line = blamedLine(detail);
    this.pointAt(line ? [{ line, isError: false, message: detail }] : []);
    this.addCommand(language, rules);
  }

  private addCommand(language: ProgrammingLanguage, rules: Rules): void {
    const option = rules === "new-game-2" ? "" : ` --rules ${rules}`;
    const commands = [
      "cargo install --locked --path crates/cli",
      `newgame judge${option} solution.${EXTENSIONS[language]}`,
    ];
    addBlock(this.element, { kind: "detail", text: words().useTheCommandLine });
    addBlock(this.element, { kind: "quote", text: commands });
  }

  private addGameButtons(game: string): void {
    const row = add(this.element, "div", "toolbar");
    const copy = add(row, "button", "", words().copy);
    copy.dataset.text = "copy";
    copies(copy, () => game);
    add(row, "button", "", words().openInPlay).onclick = () => this.onPlay(game);
  }

  private pointAt(marks: Mark[]): void {
    this.editor.mark(marks);
    for (const line of new Set(marks.map((mark) => mark.line))) {
      add(add(this.element, "div", "toolbar"), "button", "", words().goToLine(line)).onclick = () =>
        this.editor.goTo(line);
    }
  }
}
