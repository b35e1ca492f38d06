// The Play tab: a game as text and as a board, with its answer, its fate and its replay.
//
// The text is the game. The board, a link and each button only replace it, so its history undoes them all.
import { offerEarlier } from "./earlier-view.ts";
import { type Edit, Editor, marksOf } from "./editor.ts";
import { engine } from "./engine.ts";
import { textOf } from "./files.ts";
import { newSeed, offerSearch } from "./game-search.ts";
import { addressOf, type Link } from "./link.ts";
import { copies, find, say, words } from "./page.ts";
import { Painter } from "./painter.ts";
import { showReading } from "./reading-view.ts";
import { DownloadFailed } from "./remote.ts";
import { ReplayPlace } from "./replay.ts";
import { announceRules } from "./rules-notice.ts";
import { bareBoard, cleared, contestText, isCleared } from "./setup.ts";
import { follow, state, stateId, update } from "./state.ts";
import type { Choices, State } from "./state-shape.ts";
import type { ReadGame, Setup } from "./types.ts";

const read = async (text: string, { rules, lang } = state): Promise<ReadGame> =>
  (await engine()).call("readGame", text, rules, lang);
const readsAlike = (one: State, other: State): boolean =>
  one.game.doc === other.game.doc && one.rules === other.rules && one.lang === other.lang;

export class PlayTab {
  readonly replay = new ReplayPlace(find("#play-replay"), {
    onMove: (move) => this.current && move !== state.move && update({ move }),
  });
  private readonly painter = new Painter((change, stroke) => this.enqueue(() => this.paint(change, stroke)));
  private readonly editor = new Editor("game", (edit) => this.onEdit(edit));
  private readonly status = find("#play-status");
  /** What is on show, and the state that it was read from. A bare board has a `setup` and no `game`. */
  private shown: (ReadGame & { from: State; setup: Setup | undefined }) | undefined;
  /** What is still to be done for the latest edit, once that has been read. */
  private afterReading: "adopt its rules" | "show its move" | undefined;
  private work = Promise.resolve();
  /** The text that the board has written last, and the stroke that it did so for. */
  private painted: { text: string; stroke: number } | undefined;

  constructor(private readonly onNewAddress: () => void) {
    find("#random").onclick = () =>
      this.enqueue(async () => {
        const text = await (await engine()).call("randomGame", newSeed());
        return () => this.editor.replace(text);
      });
    offerSearch(
      (game) => this.editor.replace(game),
      (error) => this.report(error),
    );
    find("#clear").onclick = () => this.editor.replace(contestText(cleared(this.shown?.setup?.board.length)));
    find("#earlier-games").onclick = () =>
      offerEarlier("game", ({ doc, choices }) => this.open(doc, choices));
    addEventListener("paste", (event) => this.onPaste(event), { capture: true });
    copies(find("#copy-input"), () => this.shown?.game?.text ?? "");
    copies(find("#copy-lists"), () => this.shown?.game?.lists ?? "");
    copies(find("#share"), () => new URL(this.address() ?? "", location.href).href);
    find("#retry").onclick = () => this.refresh();
    follow((before) => this.onState(before));
  }

  /** What is on show, if that is the state's game. */
  private get current(): PlayTab["shown"] {
    return this.shown && readsAlike(this.shown.from, state) ? this.shown : undefined;
  }

  /** The part of a link from its `#`. There is none until the game has been read. */
  address(): string | undefined {
    const { current } = this;
    return current && (current.game ? addressOf(current.game.oneLine, state.rules, state.move) : "#/play");
  }

  openLink({ text, rules = state.rules, move }: Link): void {
    // If it is the game that is there already, the text stays as it was pasted.
    const hasNewRules = this.open(this.current?.game?.text === text ? state.game.doc : text, { rules });
    update({ move });
    // The notice of new rules comes first, and is at the top.
    this.afterReading = move && !hasNewRules ? "show its move" : undefined;
  }

  openFile(file: File): void {
    this.enqueue(async () => {
      const text = await textOf(file);
      return () =>
        text === undefined ? say(this.status, words().notAText(file.name)) : this.editor.replace(text);
    });
  }

  /** Shows the game by the page's rules and in its language. */
  refresh(): void {
    this.editor.setLabels(words().game, words().gameHint);
    this.painter.draw();
    this.enqueue(() => this.catchUp());
  }

  /** Returns whether it has changed the rules. */
  private open(text: string, choices: Partial<Choices>): boolean {
    const { rules } = state;
    this.editor.replace(text, choices);
    this.afterReading = undefined;
    return announceRules(rules);
  }

  private onEdit({ isTyped }: Edit): void {
    if (!isTyped) this.afterReading = "adopt its rules";
  }

  /** A paste takes the place of the whole game if no field has the focus, or if the board has just been cleared. */
  private onPaste(event: ClipboardEvent): void {
    const [target, text] = [event.target as Element, event.clipboardData?.getData("text/plain")];
    const isForAField = target.closest("#game")
      ? !isCleared(state.game.doc)
      : target.closest("#turn, .turn, dialog");
    if (find("#play").hidden || isForAField || !text) return;
    event.preventDefault();
    event.stopPropagation();
    this.editor.replace(text);
  }

  private onState(before: State): void {
    if (before.game !== state.game || before.rules !== state.rules) {
      this.afterReading = undefined;
      this.enqueue(() => this.catchUp());
    } else if (this.current) {
      this.replay.seek(state.move);
      this.onNewAddress();
    }
  }

  /**
   * Tasks run one after another, so that each sees the edit before it. A task returns the edit that it
   * wants, which is dropped if the browser has gone to another state meanwhile.
   */
  private enqueue(task: () => Promise<(() => void) | undefined>): void {
    const askedIn = stateId;
    const work = this.work
      .then(task)
      .then((edit) => (askedIn === stateId ? edit?.() : undefined))
      .catch((error: Error) => this.report(error));
    this.work = work;
    find("#play").ariaBusy = "true";
    work.then(() => {
      if (this.work === work) find("#play").ariaBusy = "false";
    });
  }

  private report(error: Error): void {
    this.status.textContent = error instanceof DownloadFailed ? words().downloadFailed : `${error}`;
    find("#retry").hidden = false;
  }

  /** Shows the state's game. */
  private async catchUp(): Promise<undefined> {
    if (find("#play").hidden) return;
    find("#retry").hidden = true;
    if (!this.current) {
      const from = state;
      const reading = await read(from.game.doc, from);
      // A later change has its own turn.
      if (!readsAlike(from, state)) return;
      this.show(from, reading);
    }
    const [afterReading, storedRules] = [this.afterReading, this.shown?.game?.storedRules];
    this.afterReading = undefined;
    this.editor.mark(marksOf(this.shown?.remarks ?? []));
    this.replay.seek(state.move);
    this.onNewAddress();
    if (afterReading === "show its move") this.replay.reveal();
    if (afterReading === "adopt its rules" && storedRules) {
      const { rules } = state;
      this.editor.chooseWithLastEdit({ rules: storedRules });
      announceRules(rules);
    }
  }

  private show(from: State, reading: ReadGame): void {
    const bare = bareBoard(from.game.doc);
    const shown = {
      ...reading,
      from,
      remarks: bare ? [] : reading.remarks,
      setup: reading.game?.setup ?? bare,
    };
    this.shown = shown;
    const draw = (): void => showReading(shown, !!bare);
    if (this.painted?.text === from.game.doc) this.painter.holdStill(draw);
    else draw();
    this.painter.show(shown.setup);
    this.replay.show(shown.game?.replay ?? null, state.move);
  }

  /** The reader decides whether the result is a game, and says why not. A whole drag is one edit. */
  private async paint(change: (setup: Setup) => Setup, stroke: number): Promise<(() => void) | undefined> {
    await this.catchUp();
    const [setup, before] = [this.current?.setup, state.game.doc];
    const text = setup && contestText(change(setup));
    if (!text || text === contestText(setup)) return undefined;
    const { game, remarks } = await read(text);
    if (game || bareBoard(text)) return () => before === state.game.doc && this.write(text, stroke);
    // Without its place, which is in a text that nobody has seen.
    this.painter.show(setup, remarks[0]?.message.replace(/^.*?: /, ""));
    return undefined;
  }

  private write(text: string, stroke: number): void {
    if (this.painted?.stroke === stroke && this.painted.text === state.game.doc) this.editor.amend(text);
    else this.editor.replace(text);
    this.painted = { text, stroke };
  }
}
