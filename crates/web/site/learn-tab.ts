// The tab that teaches the game: each rule has a small game, which the replay's player steps through.
import { add } from "../../replay/src/player/dom.js";
import { engine } from "./engine.ts";
import { find, say, words } from "./page.ts";
import { MODEST_CELL, ReplayPlace } from "./replay.ts";
import { state } from "./state.ts";
import type { Rules } from "./types.ts";
import type { Words } from "./words/english.ts";

interface Lesson {
  game: string;
  /** How many turns it takes to show the rule. */
  turns: number;
  rules?: Rules;
}

const RIDER_MOVES_NEXT = "4 2 0000 0000 0000 0000 2 1 1 2 2 4";
const LESSONS: Record<keyof Words["lessons"], Lesson> = {
  step: { game: "3 2 000 000 000 2 1 1 1 2 4", turns: 1 },
  riders: { game: RIDER_MOVES_NEXT, turns: 2 },
  red: { game: "3 3 000 001 000 2 1 1 2 2 1 2 3 3", turns: 1 },
  blue: { game: "3 3 000 002 000 1 2 4 2 2 1 3 3 1", turns: 1 },
  blocked: { game: "3 1 000 202 000 2 2 1", turns: 1 },
  ending: { game: "4 5 0000 0000 0000 0000 2 1 1 2 2 1 2 3 1 2 4 4 4 2 3", turns: 1 },
  sibling: { game: RIDER_MOVES_NEXT, turns: 2, rules: "new-game" },
};

export class LearnTab {
  private readonly items = Object.entries(LESSONS).map(([name, lesson]) => {
    const element = add(find(lesson.rules ? "#sibling-lessons" : "#lessons"), "details", `lesson-${name}`);
    // Elements of one name are open one at a time.
    element.name = "lesson";
    const [summary, status] = [add(element, "summary"), add(element, "p")];
    const replay = new ReplayPlace(add(element, "div"), { title: "", largestCell: MODEST_CELL });
    return { name: name as keyof typeof LESSONS, lesson, element, summary, status, replay };
  });

  constructor(openInPlay: (game: string, rules: Rules) => void) {
    for (const item of this.items) item.element.ontoggle = () => this.play(item);
    this.items[0].element.open = true;
    const lines = [...document.querySelectorAll("#format pre")].map((it) => `${it.textContent}\n`);
    find("#play-example").onclick = () => openInPlay(lines.join(""), "new-game-2");
  }

  get replay(): ReplayPlace | undefined {
    return this.items.find(({ element }) => element.open)?.replay;
  }

  /** Says everything again, in the page's language. */
  refresh(): void {
    for (const item of this.items) {
      const [title, text] = words().lessons[item.name];
      item.summary.replaceChildren();
      add(item.summary, "b", "", `${title} `);
      say(add(item.summary, "span"), text);
      this.play(item);
    }
  }

  private async play({ lesson, element, status, replay }: (typeof this.items)[number]): Promise<void> {
    if (!element.open || find("#learn").hidden) return replay.refresh();
    const { game, turns, rules = "new-game-2" } = lesson;
    try {
      replay.show(await (await engine()).call("firstTurns", game, turns, rules, state.lang), replay.move);
      status.textContent = "";
    } catch {
      status.textContent = words().downloadFailed;
    }
  }
}
