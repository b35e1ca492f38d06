// The Judge tab: its buttons, the job that is under way, and which of the two results is in view.
import exampleCode from "../../../examples/solution.py";
import { build } from "./building.ts";
import { Editor } from "./editor.ts";
import { startEngine } from "./engine.ts";
import { LARGEST_FILE, textOf } from "./files.ts";
import { judge } from "./judging.ts";
import { find, words } from "./page.ts";
import { Pane, type Show } from "./pane.ts";
import { Program } from "./program.ts";
import { refusalView } from "./refusal-view.ts";
import { DownloadFailed, type Job, type Remote, supervised } from "./remote.ts";
import type { ReplayPlace } from "./replay.ts";
import { openingView, reportView } from "./report-view.ts";
import { runView, stoppedView } from "./run-view.ts";
import { draftOf, languagesOf, Solution } from "./solution.ts";
import { follow, state } from "./state.ts";
import type { Obstacle, Rules } from "./types.ts";
import type { Engine } from "./workers/engine.ts";

/** What a button does with the built program. */
type Work = (program: Program, rules: Rules, job: Job) => Promise<Show | Obstacle>;

export class JudgeTab {
  private readonly status = find("#judge-status");
  private readonly bar = find<HTMLProgressElement>("#judge progress");
  private readonly solution = new Solution();
  private readonly input = new Editor("input");
  private readonly report = new Pane("report", this.solution.editor, () =>
    JSON.stringify([draftOf(), state.rules]),
  );
  private readonly run = new Pane("run", this.solution.editor, () => this.report.basis() + state.input.doc);
  private inView = this.report;
  private running: AbortController | undefined;
  /** The engine of the latest judging. It is kept to give the report in another language, and its replays. */
  private judgedBy: Remote<Engine> | undefined;

  constructor(private readonly openInPlay: (game: string, rules: Rules) => void) {
    follow(() => this.onChange());
    find("#judge-button").onclick = () => this.judge();
    find("#run-button").onclick = () => this.runOnce();
    find("#stop").onclick = () => this.running?.abort();
    for (const pane of [this.report, this.run]) find(`#show-${pane.name}`).onclick = () => this.bringUp(pane);
    find("#judge").onkeydown = ({ key, ctrlKey, metaKey, shiftKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) find(shiftKey ? "#run-button" : "#judge-button").click();
    };
    find("#example").onclick = () => {
      this.solution.replace(exampleCode, "");
      this.say(words().exampleLoaded);
    };
    const picker = find<HTMLInputElement>("#file");
    find("#open").onclick = () => picker.click();
    picker.onchange = async () => {
      if (picker.files?.[0]) await this.open(picker.files[0], picker);
      picker.value = "";
    };
  }

  get replay(): ReplayPlace {
    return this.inView.replay;
  }

  /** Says everything again, in the page's language. */
  refresh(): void {
    this.solution.refresh();
    this.input.setLabels(words().game, words().gameHint);
    this.say("");
    for (const pane of [this.report, this.run]) pane.draw();
  }

  private onChange(): void {
    if (!this.running) this.say("");
    for (const pane of [this.report, this.run]) pane.checkBasis();
  }

  /** A file that is dropped on the Run pane is its input, and any other is the code. */
  async open(file: File, target: EventTarget | null): Promise<void> {
    try {
      const text = file.size <= LARGEST_FILE ? await textOf(file) : undefined;
      if (text === undefined) this.say(words().notAText(file.name));
      else if (find("#run-pane").contains(target as Node)) this.input.replace(text);
      else this.solution.replace(text, file.name);
    } catch {
      this.say(words().downloadFailed);
    }
  }

  private bringUp(wanted: Pane): void {
    this.inView = wanted;
    for (const pane of [this.report, this.run]) {
      find(`#${pane.name}-pane`).hidden = find(`#${pane.name}-replay`).hidden = pane !== wanted;
      find(`#show-${pane.name}`).ariaPressed = `${pane === wanted}`;
      pane.replay.refresh();
      pane.checkBasis();
    }
  }

  private judge(): void {
    const basis = this.report.basis();
    this.start(this.report, async (program, judgedRules, job) => {
      this.judgedBy?.stop();
      const own = await startEngine();
      this.judgedBy = own;
      const obstacle = await supervised(own, job, () =>
        judge(
          program,
          judgedRules,
          own,
          job,
          ([stage, done, total]) => this.say(stage, [done, total]),
          (opening) => this.report.set({ basis, show: openingView(opening) }),
        ),
      );
      const run = (game: string): void => {
        if (!this.running) this.input.replace(game);
        this.runOnce();
      };
      return (
        obstacle ??
        reportView(own, program, { run, openInPlay: (game) => this.openInPlay(game, judgedRules) })
      );
    });
  }

  private runOnce(): void {
    const text = state.input.doc;
    const work: Work = (program, runRules, job) => {
      this.say(words().running);
      return runView(program, text, runRules, job);
    };
    this.start(this.run, work, stoppedView(text, state.rules));
  }

  /** A press during a job is ignored, so that a double click starts just one. */
  private async start(pane: Pane, work: Work, ifStopped?: Show): Promise<void> {
    if (this.running) return;
    if (!state.code.doc.trim()) return this.say(words().noCode);
    const [running, basis] = [new AbortController(), pane.basis()];
    this.setRunning(running, words().preparing);
    this.bringUp(pane);
    pane.set();
    let status = "";
    try {
      await pane.set({ basis, show: await this.buildAnd(work, running.signal) });
      this.scrollTo(pane);
      status = words().done;
    } catch (error) {
      if (running.signal.aborted && ifStopped) await pane.set({ basis, show: ifStopped }).catch(() => {});
      status = error instanceof DownloadFailed ? words().downloadFailed : `${error}`;
    } finally {
      this.setRunning(undefined, running.signal.aborted ? words().stopped : status);
    }
  }

  private async buildAnd(work: Work, signal: AbortSignal): Promise<Show> {
    const [draft, chosenRules] = [draftOf(), state.rules];
    const onDownload = (done: number, total: number): void =>
      done < total
        ? this.say(words().downloading(Math.ceil(total / 1e6)), [done, total])
        : this.say(words().preparing);
    const [languages, job] = [await languagesOf(draft), { signal, onDownload }];
    try {
      const built = await build(draft.code, languages, job);
      if (!(built instanceof Program)) return refusalView(built.refusal, draft, built.language, chosenRules);
      const result = await work(built, chosenRules, job);
      if (typeof result === "function") return result;
      return refusalView({ obstacle: result }, draft, built.language, chosenRules);
    } catch (error) {
      if (signal.aborted || error instanceof DownloadFailed) throw error;
      return refusalView(
        { obstacle: { reason: "runtime", detail: `${error}` } },
        draft,
        languages[0],
        chosenRules,
      );
    }
  }

  /** On a phone the result lies below the editor. The page stays put for someone who is typing. */
  private scrollTo({ element }: Pane): void {
    const isBelow = element.getBoundingClientRect().top > innerHeight * 0.8;
    if (isBelow && !document.activeElement?.closest(".cm-editor")) find("#results").scrollIntoView();
  }

  private setRunning(running: AbortController | undefined, status: string): void {
    this.running = running;
    for (const button of ["#judge-button", "#run-button"]) find(button).ariaDisabled = `${!!running}`;
    this.bar.hidden = find("#stop").hidden = !running;
    this.say(status);
  }

  private say(text: string, progress?: [done: number, total: number]): void {
    if (this.status.textContent !== text) this.status.textContent = text;
    if (progress) [this.bar.max, this.bar.value] = [progress[1], progress[0]];
    else this.bar.removeAttribute("value");
  }
}
