// A game in an address, as in `#/play?game=2.1.00.02.1.2.4&rules=new-game&move=0`.
import { RULES, type Rules } from "./types.ts";

export interface Link {
  text: string;
  rules: Rules | undefined;
  move: number;
}

export const addressOf = (gameOnOneLine: string, rules: Rules, move: number): string =>
  `#/play?${new URLSearchParams({ game: gameOnOneLine.replaceAll(" ", "."), rules, move: `${move}` })}`;

export function linkIn(hash: string): Link | undefined {
  const query = new URLSearchParams(/^#\/play\?(.*)/.exec(hash)?.[1]);
  const [game, move] = [query.get("game"), Number(query.get("move"))];
  if (game === null) return undefined;
  return {
    text: laidOut(game.split(".")),
    rules: RULES.find((it) => it === query.get("rules")),
    move: Number.isSafeInteger(move) ? Math.max(move, 0) : 0,
  };
}

/** In the contest's lines, without waiting for the reader. A damaged link is left for that to explain. */
function laidOut(words: string[]): string {
  const [size, pieces] = words.map(Number);
  const [rows, starts] = [words.slice(2, 2 + size), words.slice(2 + size)];
  const isWhole = starts.length === 3 * pieces && rows.every((row) => row.length === size);
  if (!isWhole || !words.every((word) => /^\d+$/.test(word))) return words.join(" ");
  const lines = [
    words.slice(0, 2),
    ...rows.map((row) => [...row]),
    ...Array.from({ length: pieces }, (_, piece) => starts.slice(3 * piece, 3 * piece + 3)),
  ];
  return lines.map((line) => `${line.join(" ")}\n`).join("");
}
