// A right solution in each language that the browser runs, and ways to spoil it.
import assert from "node:assert/strict";
import { read } from "./newgame.js";

export function replaced(source, old, replacement) {
  assert(source.includes(old), old);
  return source.replace(old, replacement);
}

const c = read("examples/solutions/right.c");

/** The solution with this code before the line that every game reaches. */
export const withFirst = (solution, code) => replaced(solution.right, solution.first, code + solution.first);

/** A piece with blue ahead and the edge behind turns by a quarter, which is no known mistake. */
export const UNKNOWN_BUG = replaced(
  c,
  "if (colour[to] == 2) continue;",
  `int is_edge = to % 16 < 1 || to % 16 > n || to / 16 < 1 || to / 16 > n;
  if (is_edge) step[i] = -16 / step[i];
  if (colour[to] == 2) continue;`,
);

/**
 * `first` is the start of a line that every game reaches, and the other values are code to put before it.
 * `prints` writes 2 MB, in a million pieces.
 */
export const SOLUTIONS = {
  python: {
    right: replaced(read("examples/solution.py"), "board[r][c] == RED", "board[nr][nc] == RED"),
    first: "print(solve(",
    prints: "[print(7, end='\\n' if i % 12 == 0 else ' ') for i in range(1, 10**6 + 1)]; print(); ",
    crash: "n // 0; ",
    endless: "all(iter(lambda: 1, 0)); ",
    output: "any(print('x' * 99999) for _ in iter(int, 1)); ",
    memory: "[bytearray(1 << 27) for _ in iter(int, 1)]; ",
  },
  c: {
    right: c,
    first: "for (int turn",
    prints: 'for (int i = 1; i <= 1e6; i++) printf(i % 12 ? "%d " : "%d\\n", 7); puts(""); ',
    crash: "volatile int zero = 0; k /= zero; ",
    // It changes nothing, so an optimiser may take it out.
    endless: "for (int i = n; i != 0; i = i * i % 2 + 1); ",
    output: 'for (;;) printf("%999d", n); ',
    memory: "void *malloc(__SIZE_TYPE__); for (;;) *(volatile char *) malloc(1 << 20) = 1; ",
  },
  cpp: {
    right: read("examples/solutions/right.cpp"),
    // Most learners include it.
    header: "#include <bits/stdc++.h>\n",
    first: "int answer = play",
    prints: 'for (int i = 1; i <= 1e6; i++) cout << 7 << (i % 12 ? " " : "\\n"); cout << endl; ',
    crash: "k = stacks[0][0].at(n); ",
    endless: "for (int i = n; i != 0; i = i * i % 2 + 1); ",
  },
  javascript: {
    right: read("examples/solutions/right.js"),
    first: "console.log(solve",
    prints: 'for (let i = 1; i <= 1e6; i++) process.stdout.write(i % 12 ? "7 " : "7\\n"); console.log(); ',
    crash: "board[n][0]; ",
    endless: "for (;;); ",
    output: 'for (;;) console.log("x".repeat(99999)); ',
    memory: "for (const all = []; ; ) all.push(new Uint8Array(1 << 27)); ",
  },
};
