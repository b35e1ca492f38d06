// The Play tab: a game as text and as a board, with its answer, its fate and its replay.
//
// The text is the game. The board, a link and each button only replace it, so its history undoes them all.
import example from "../../../examples/game.txt";
import { add } from "../../replay/src/player/dom.js";
import { Editor, marksOf } from "./editor.ts";
import { engine, startEngine } from "./engine.ts";
import { textOf } from "./files.ts";
import { copies, find, lang, rules, say, words } from "./page.ts";
import { Painter } from "./painter.ts";
import { DownloadFailed } from "./remote.ts";
import { ReplayPlace } from "./replay.ts";
import { adoptRules } from "./rules-notice.ts";
import { bareBoard, cleared, contestText } from "./setup.ts";
import type { Played, ReadGame, Remark, Rules, Setup } from "./types.ts";

const MOST_REMARKS = 5;
const newSeed = (): number => Math.floor(Math.random() * 2 ** 32);
const read = async (text: string): Promise<ReadGame> =>
  (await engine()).call("readGame", text, rules(), lang());

export class PlayTab {
  readonly replay = new ReplayPlace(find("#play-replay"), { onMove: () => this.onNewAddress() });
  private readonly painter = new Painter((change, stroke) => this.enqueue(() => this.paint(change, stroke)));
  private readonly editor = new Editor("game", example, () => this.onEdit());
  private readonly status = find("#play-status");
  /** What is on show. A bare board has a `setup` and no `game`. */
  private shown: { text: string; rules: Rules; lang: string; game: Played | null; setup?: Setup } | undefined;
  /** The game of a link that is not yet in the editor, and the move to open at. */
  private link: { text?: string; move: number } | undefined;
  private work = Promise.resolve();
  private search: AbortController | undefined;
  /** The text that the board has written last, and the stroke that it did so for. */
  private painted: { text: string; stroke: number } | undefined;

  constructor(private readonly onNewAddress: () => void) {
    find("#random").onclick = () =>
      this.enqueue(async () => this.open(await (await engine()).call("randomGame", newSeed())));
    find("#ends-on").onsubmit = (event) => {
      event.preventDefault();
      if (!this.search) this.findGame(find<HTMLInputElement>("#turn").valueAsNumber);
    };
    find("#stop-finding").onclick = () => this.search?.abort();
    find("#clear").onclick = () => this.open(contestText(cleared(this.shown?.setup?.board.length)));
    find("#play").onkeydown = ({ key, code, ctrlKey, metaKey, shiftKey, target }) => {
      if (!(ctrlKey || metaKey) || (target as Element).closest(".cm-editor, .turn, #turn")) return;
      // A Korean keyboard types no Latin letter, so there the place of the key counts.
      const letter = (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();
      if (letter === "z" || letter === "y")
        find(letter === "z" && !shiftKey ? "#game-undo" : "#game-redo").click();
    };
    copies(find("#copy-input"), () => this.shown?.game?.text ?? "");
    copies(find("#copy-lists"), () => this.shown?.game?.lists ?? "");
    copies(find("#share"), () => new URL(this.address() ?? "", location.href).href);
    find("#retry").onclick = () => this.refresh();
  }

  /** The part of a link from its `#`, with the game and the move. There is none while a link waits to be opened. */
  address(): string | undefined {
    if (this.link) return undefined;
    if (!this.shown?.game) return "#/play";
    const game = this.shown.game.oneLine.replaceAll(" ", ".");
    return `#/play?${new URLSearchParams({ game, rules: this.shown.rules, move: `${this.replay.move ?? 0}` })}`;
  }

  /** An address that the page has written itself gives only the move, as the text may have changed since. */
  openLink(query: URLSearchParams, isOwn: boolean): void {
    const move = Math.trunc(Number(query.get("move"))) || 0;
    if (isOwn && this.shown) return;
    this.link = { text: isOwn ? undefined : query.get("game")?.replaceAll(".", " "), move };
    if (!isOwn) adoptRules(query.get("rules"), "link");
  }

  open(text: string): void {
    this.editor.replace(text);
  }

  openFile(file: File): void {
    this.enqueue(async () => {
      const text = await textOf(file);
      if (text === undefined) this.status.textContent = words().notAText(file.name);
      else this.open(text);
    });
  }

  /** Shows the game by the page's rules and in its language. */
  refresh(): void {
    this.editor.setLabels(words().game, words().gameHint);
    this.painter.draw();
    this.enqueue(() => this.follow());
  }

  /** A search is for the rules that it has started under. */
  stopSearch(): void {
    this.search?.abort();
  }

  /** What the user does now counts for more than a search or a link that is still on its way. */
  private onEdit(): void {
    this.stopSearch();
    this.link = undefined;
    this.enqueue(() => this.follow());
  }

  /** Edits are played one after another, so that each sees the one before it. */
  private enqueue(task: () => Promise<void>): void {
    const work = this.work.then(task).catch((error: Error) => this.report(error));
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

  /** Puts a waiting link's game into the editor, and returns its move. */
  private async takeLink(): Promise<number | undefined> {
    const { link } = this;
    if (link?.text !== undefined) {
      const [linked, own] = [await read(link.text), await read(this.editor.text)];
      if (this.link !== link) return undefined;
      // If it is the game that is there already, the text stays as it was pasted.
      if (!linked.game || linked.game.text !== own.game?.text) this.open(linked.game?.text ?? link.text);
    }
    this.link = undefined;
    return link?.move;
  }

  private async follow(): Promise<void> {
    // A stored game may move the rules' switch, which must not happen behind another tab.
    if (find("#play").hidden) return;
    find("#retry").hidden = true;
    const linkedMove = await this.takeLink();
    const [before, now] = [this.shown, { text: this.editor.text, rules: rules(), lang: lang() }];
    const isNewText = before?.text !== now.text;
    if (!isNewText && before.rules === now.rules && before.lang === now.lang && linkedMove === undefined)
      return;
    const { game, remarks, hasMoreGames } = await read(now.text);
    // A later edit has its own turn.
    if (now.text !== this.editor.text) return;

    const bare = bareBoard(now.text);
    this.shown = { ...now, game, setup: game?.setup ?? bare };
    this.status.textContent = bare ? words().placeAPiece : hasMoreGames ? words().onlyTheFirstGame : "";
    find("#paint-status").textContent = "";
    this.showRemarks(bare ? [] : remarks);
    find("#answer").textContent = `${game?.answer ?? "?"}`;
    find("#fate").textContent = game?.fate ?? "";
    find("#copying").inert = !game;
    find("#drawing").inert = !this.shown.setup;
    if (this.shown.setup) this.painter.show(this.shown.setup);
    this.replay.show(game?.replay ?? null, linkedMove ?? (isNewText ? undefined : this.replay.move));
    if (linkedMove) this.replay.reveal();
    if (isNewText && game?.storedRules) adoptRules(game.storedRules, "game");
  }

  private showRemarks(remarks: Remark[]): void {
    this.editor.mark(marksOf(remarks));
    const list = find("#remarks");
    list.replaceChildren();
    for (const { message, details, isError } of remarks.slice(0, MOST_REMARKS)) {
      const item = add(list, "li", isError ? "error" : "");
      for (const text of [message, ...details]) say(add(item, "p"), text);
    }
  }

  /** The reader decides whether the result is a game, and says why not. A whole drag is one edit. */
  private async paint(change: (setup: Setup) => Setup, stroke: number): Promise<void> {
    await this.follow();
    const setup = this.shown?.setup;
    if (!setup) return;
    const text = contestText(change(setup));
    if (text === contestText(setup)) return;
    const { game, remarks } = await read(text);
    if (game || bareBoard(text)) {
      this.editor.replace(text, this.painted?.stroke === stroke && this.painted.text === this.editor.text);
      this.painted = { text, stroke };
    } else {
      // Without its place, which is in a text that nobody has seen.
      say(find("#paint-status"), remarks[0]?.message.replace(/^.*?: /, "") ?? "");
      this.painter.show(setup);
    }
  }

  private async findGame(turn: number): Promise<void> {
    const search = new AbortController();
    this.setSearch(search);
    this.status.textContent = words().searching;
    try {
      const own = await startEngine(search.signal);
      const game = await own.call("gameEndingOn", turn, newSeed(), rules());
      this.status.textContent = "";
      if (game) this.open(game);
    } catch (error) {
      if (search.signal.aborted) this.status.textContent = words().stopped;
      else this.report(error as Error);
    } finally {
      search.abort();
      this.setSearch(undefined);
    }
  }

  private setSearch(search: AbortController | undefined): void {
    this.search = search;
    find("#find").ariaDisabled = `${!!search}`;
    find("#stop-finding").hidden = !search;
  }
}
