// The Play tab: a game as text and as a board, with its answer, its fate and its replay.
import example from "../../../examples/game.txt";
import { add } from "../../io/src/replay/player/dom.js";
import { Editor } from "./editor.ts";
import { engine, startEngine } from "./engine.ts";
import { choose, copies, find, lang, recall, remember, rules, rulesSwitch, words } from "./page.ts";
import { Painter } from "./painter.ts";
import { DownloadFailed } from "./remote.ts";
import { ReplayPlace } from "./replay.ts";
import type { Played, ReadGame, Setup } from "./types.ts";

const MOST_REMARKS = 5;
const newSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export class PlayTab {
  readonly replay = new ReplayPlace(find("#play .replay-place"), () => this.onChange());
  readonly painter = new Painter((change) => this.inTurn(() => this.paint(change)));
  private readonly editor = new Editor(find("#game"), recall("game") ?? example, () =>
    this.inTurn(() => this.follow()),
  );
  private readonly status = find("#play-status");
  private readonly findButton = find("#find");
  /** The last game that could be read. */
  private game: Played | undefined;
  /** What is on show: the text, the rules and the language. */
  private shown = "";
  private work = Promise.resolve();
  private search: AbortController | undefined;

  constructor(private readonly onChange: () => void) {
    find("#random").onclick = () =>
      this.inTurn(async () => this.open(await (await engine()).call("randomGame", newSeed())));
    find("#ends-on").onsubmit = (event) => {
      event.preventDefault();
      if (this.search) this.search.abort();
      else this.findGame(find<HTMLInputElement>("#turn").valueAsNumber);
    };
    copies(find("#share"), () => new URL(this.address(), location.href).href);
    find("#retry").onclick = () => this.refresh();
  }

  /** The part of a link from its `#`. It holds the game and the move. */
  address(): string {
    if (!this.game) return "#/play";
    const game = this.game.oneLine.replaceAll(" ", ".");
    return `#/play?${new URLSearchParams({ game, rules: this.game.rules, move: `${this.replay.move ?? 0}` })}`;
  }

  openLink(query: URLSearchParams): void {
    choose(rulesSwitch, query.get("rules"));
    this.inTurn(async () => {
      const text = query.get("game")?.replaceAll(".", " ") ?? this.editor.text;
      const [linked, own] = [await this.read(text), await this.read(this.editor.text)];
      // After a reload, the text stays as it was pasted.
      if (!linked.game || linked.game.text !== own.game?.text) this.open(linked.game?.text ?? text);
      this.shown = "";
      const move = Math.trunc(Number(query.get("move"))) || 0;
      await this.follow(move);
      if (move > 0) find("#play .replay-place").scrollIntoView();
    });
  }

  open(text: string): void {
    this.editor.text = text;
  }

  openFile(file: File): void {
    this.inTurn(async () => {
      // The first game is all that is played.
      const start = new Uint8Array(await file.slice(0, 1 << 20).arrayBuffer());
      this.open(await (await engine()).call("decode", start));
    });
  }

  /** Plays the game again, by the page's rules and in its language. */
  refresh(): void {
    this.editor.setLabels(words().game, words().gameHint);
    this.findButton.textContent = this.search ? words().stop : words().find;
    this.inTurn(() => this.follow(this.replay.move));
  }

  /** Edits are played one after another, so that each sees the one before it. */
  private inTurn(task: () => Promise<void>): void {
    this.work = this.work.then(task).catch((error: Error) => this.report(error));
  }

  private report(error: Error): void {
    this.status.textContent = error instanceof DownloadFailed ? words().downloadFailed : `${error}`;
    find("#retry").hidden = false;
  }

  private async read(text: string, asked = rules(), language = lang()): Promise<ReadGame> {
    return (await engine()).call("readGame", text, words().game, asked, language);
  }

  private async follow(move?: number): Promise<void> {
    const { text } = this.editor;
    const [asked, language] = [rules(), lang()];
    if (this.shown === [text, asked, language].join()) return;
    const { game, remarks, hasMoreGames } = await this.read(text, asked, language);
    // Only a game's own stored rules move the switch, which the user may have moved meanwhile.
    if (game && game.rules !== asked) choose(rulesSwitch, game.rules);
    this.shown = [text, game?.rules ?? asked, language].join();
    remember("game", text);
    this.status.textContent = hasMoreGames ? words().onlyTheFirstGame : "";
    find("#retry").hidden = true;
    this.editor.mark(
      remarks.flatMap(({ place, isError, message }) =>
        place ? [{ line: place[0], column: place[1], isError, message }] : [],
      ),
    );
    const list = find("#remarks");
    list.replaceChildren();
    for (const { full, isError } of remarks.slice(0, MOST_REMARKS))
      add(list, "pre", isError ? "error" : "", full);

    find("#answer").textContent = `${game?.answer ?? "?"}`;
    find("#fate").textContent = game?.fate ?? "";
    for (const selector of ["#drawing", "#share"]) find(selector).inert = !game;
    this.game = game ?? this.game;
    if (game) this.painter.show(game);
    this.replay.show(game?.replay ?? null, move);
  }

  /** The reader decides whether the result is a game, and says why not. */
  private async paint(change: (setup: Setup) => Setup): Promise<void> {
    if (!this.game) return;
    const { game, remarks } = await this.read(JSON.stringify(change(this.game.setup)));
    if (game) {
      this.open(game.text);
      await this.follow();
    } else {
      // Without its place, which is in JSON that nobody has seen.
      this.status.textContent = remarks[0]?.message.replace(/^.*?: /, "") ?? "";
      this.painter.show(this.game);
    }
  }

  private async findGame(turn: number): Promise<void> {
    const search = new AbortController();
    this.search = search;
    [this.findButton.textContent, this.status.textContent] = [words().stop, words().searching];
    try {
      const own = await startEngine(search.signal);
      this.open((await own.call("gameEndingOn", turn, newSeed(), rules())) ?? this.editor.text);
    } catch (error) {
      if (search.signal.aborted) this.status.textContent = words().stopped;
      else this.report(error as Error);
    } finally {
      search.abort();
      this.search = undefined;
      this.findButton.textContent = words().find;
    }
  }
}
