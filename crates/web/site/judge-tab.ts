// The Judge tab: the editor, its language, and the one button.
import example from "../../../examples/solution.py";
import { Editor } from "./editor.ts";
import { engine, startEngine } from "./engine.ts";
import { judge } from "./judging.ts";
import { choose, find, lang, recall, remember, rules, words } from "./page.ts";
import { DownloadFailed } from "./remote.ts";
import { ResultView } from "./result.ts";
import type { ProgrammingLanguage } from "./types.ts";

/** No solution is larger, and an editor full of some other file is of no use. */
const LARGEST_FILE = 1 << 20;

export class JudgeTab {
  private readonly select = find<HTMLSelectElement>("#language");
  private readonly button = find("#run");
  private readonly status = find("#judge-status");
  private readonly bar = find<HTMLProgressElement>("#judge progress");
  private readonly editor = new Editor(
    find("#code"),
    recall("code") ?? "",
    (isReplaced) => this.onEdit(isReplaced),
    true,
  );
  readonly result: ResultView;
  private fileName = recall("file") ?? "";
  private running: AbortController | undefined;
  /** The latest result: how to show it again, and how to let go of its engine. */
  private latest: { show: () => Promise<void>; lifetime: AbortController } | undefined;

  constructor(onPlay: (game: string) => void) {
    this.result = new ResultView(this.editor, onPlay);
    choose(this.select, recall("language"));
    this.select.onchange = () => this.onEdit(false);
    this.button.onclick = () => (this.running ? this.running.abort() : this.run());
    find("#code").onkeydown = ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey) && !this.running) this.run();
    };
    find("#example").onclick = () => {
      this.replace(example, "");
      this.say(words().exampleLoaded);
    };
    const picker = find<HTMLInputElement>("#file");
    find("#open").onclick = () => picker.click();
    picker.onchange = async () => {
      await this.open(picker.files?.[0]);
      picker.value = "";
    };
  }

  /** Says everything again, in the page's language. */
  refresh(): void {
    this.editor.setLabels(words().code, words().codeHint);
    this.button.textContent = this.running ? words().stop : words().judge;
    this.select.options[0].text = words().automatic(undefined);
    this.say("");
    this.languages().catch(() => {});
    this.latest?.show();
  }

  async open(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      const bytes = file.size <= LARGEST_FILE ? new Uint8Array(await file.arrayBuffer()) : undefined;
      const text = bytes && (await (await engine()).call("decode", bytes));
      if (text === undefined || text.includes("\0")) this.say(words().notASource(file.name));
      else this.replace(text, file.name);
    } catch (error) {
      this.say(error instanceof DownloadFailed ? words().downloadFailed : words().notASource(file.name));
    }
  }

  private replace(code: string, fileName: string): void {
    this.select.value = "";
    this.editor.text = code;
    this.fileName = fileName;
    this.onEdit(false);
  }

  private onEdit(isReplaced: boolean): void {
    if (isReplaced) this.fileName = "";
    remember("code", this.editor.text);
    remember("file", this.fileName);
    remember("language", this.select.value);
    if (!this.running) this.say("");
    this.markStale();
    // A failed download is reported when the button is pressed.
    this.languages().catch(() => {});
  }

  /** Shows that the report is no longer about what the page holds. */
  markStale(): void {
    find("#stale").hidden = !this.latest;
  }

  /** The chosen language, or else the guesses. C and C++ are easily taken for each other. */
  private async languages(): Promise<ProgrammingLanguage[]> {
    const guess = await (await engine()).call("guessLanguage", this.fileName, this.editor.text);
    const name = [...this.select.options].find((option) => option.value === guess)?.text;
    this.select.options[0].text = words().automatic(this.editor.text.trim() && name);
    const chosen = this.select.value as ProgrammingLanguage | "";
    this.editor.setLanguage(chosen || guess);
    if (chosen || this.fileName) return [chosen || guess];
    const other = ({ c: "cpp", cpp: "c" } as Partial<Record<ProgrammingLanguage, ProgrammingLanguage>>)[
      guess
    ];
    return other ? [guess, other] : [guess];
  }

  private say(text: string, progress?: [done: number, total: number]): void {
    if (this.status.textContent !== text) this.status.textContent = text;
    this.bar.hidden = !this.running;
    if (progress) [this.bar.max, this.bar.value] = [progress[1], progress[0]];
    else this.bar.removeAttribute("value");
  }

  private async run(): Promise<void> {
    if (!this.editor.text.trim()) return this.say(words().noCode);
    this.latest?.lifetime.abort();
    this.latest = undefined;
    this.markStale();
    this.result.clear();
    const running = new AbortController();
    this.running = running;
    this.button.textContent = words().stop;
    this.say(words().preparing);
    let [status, label] = ["", words().judge];
    try {
      await this.judge(running.signal);
      // On a phone the report lies below the editor.
      find("#report").focus();
    } catch (error) {
      if (running.signal.aborted) status = words().stopped;
      else if (error instanceof DownloadFailed) [status, label] = [words().downloadFailed, words().retry];
      else
        this.result.showObstacle(
          { reason: "runtime", detail: `${error}` },
          (await this.languages())[0],
          rules(),
        );
    } finally {
      running.abort();
      this.running = undefined;
      this.button.textContent = label;
      this.say(status);
    }
  }

  private async judge(signal: AbortSignal): Promise<void> {
    // The engine outlives the judging, to give the report in another language.
    const lifetime = new AbortController();
    const stop = (): void => lifetime.abort();
    signal.addEventListener("abort", stop);
    const [code, judgedBy] = [this.editor.text, rules()];
    const [own, languages] = await Promise.all([startEngine(lifetime.signal), this.languages()]);
    const { language, obstacle } = await judge({
      engine: own,
      code,
      languages,
      rules: judgedBy,
      signal,
      lang,
      onDownload: (done, total) =>
        done < total
          ? this.say(words().downloading(Math.ceil(total / 1e6)), [done, total])
          : this.say(words().preparing),
      onProgress: ([stage, done, total]) => this.say(stage, [done, total]),
    });
    signal.removeEventListener("abort", stop);
    const show = async (): Promise<void> => {
      if (obstacle) this.result.showObstacle(obstacle, language, judgedBy);
      else this.result.showReport(await own.call("view", lang()), language, judgedBy);
    };
    this.latest = { show, lifetime };
    await show();
    if (code !== this.editor.text) this.markStale();
  }
}
