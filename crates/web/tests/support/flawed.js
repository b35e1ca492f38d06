// A right C solution with a mistake planted in it, by replacing some of its text.
import assert from "node:assert/strict";
import { read } from "./newgame.js";

const TURN = "if (colour[from + step[i]] == 2) step[i] *= -1;";
const BLOCKED = "if (colour[to] == 2) continue;";
const FIND = "while (stack[from][level] != i) level++;";
const IS_RED = "colour[to] == 1 ?";
const LIFTED = "height[from] = level;";
const IS_HIGH = "height[to] >= 4";
const PRINT = 'printf("%d\\n", turn)';
const END = 'return puts("-1") < 0;';
const START = "int n, k,";
const LOOP = "for (int turn = 1; turn <= 1000; turn++)";

const HELPERS = `#include <stdlib.h>
#include <unistd.h>
int faced, ahead, then, below, residents;
int ground(int at, int n) { return at % 16 < 1 || at % 16 > n || at / 16 < 1 || at / 16 > n ? 3 : colour[at]; }
void flip(int *first, int *end) { for (int kept; first < --end; first++) kept = *first, *first = *end, *end = kept; }
int any_high(void) { int most = 0; for (int i = 0; i < 256; i++) most |= height[i] >= 4; return most; }
int main(`;
const FACTS = `faced = step[i], ahead = ground(from + faced, n), then = ahead < 2 ? ahead : ground(from - faced, n);
for (below = 0; stack[from][below] != i;) below++;
residents = then < 2 ? height[ahead < 2 ? from + faced : from - faced] : 0;
`;

const before = (text, code) => [text, `${code} ${text}`];
const afterwards = (text, code) => [text, `${text} ${code}`];

/** Mistakes that may be confined to the moves in which a condition holds. */
const IN_A_MOVE = {
  "height-exactly-four": (when) => [IS_HIGH, `${when} ? height[to] == 4 : ${IS_HIGH}`],
  "needs-five": (when) => [IS_HIGH, `height[to] >= 4 + (${when})`],
  "no-height-test": (when) => [IS_HIGH, `!(${when}) && ${IS_HIGH}`],
  "bounce-without-step": (when) => afterwards(TURN, `if (ahead > 1 && ${when}) continue;`),
  "does-not-turn-round": (when) => before(TURN, `if (ahead > 1 && ${when}) continue;`),
  "skips-move": (when) => before(TURN, `if (${when}) continue;`),
  "flips-back-when-stuck": (when) => before(BLOCKED, `if (then > 1 && ${when}) step[i] = faced;`),
  "direction-not-stored": (when) => before(BLOCKED, `if (${when}) step[i] = faced;`),
  "turns-round-after-step": (when) => afterwards(LIFTED, `if (${when}) step[i] *= -1;`),
  "ignores-red": (when) => [IS_RED, `!(${when}) && ${IS_RED}`],
  "always-reverses": (when) => [IS_RED, `(${when}) || ${IS_RED}`],
  "moves-whole-stack": (when) => [FIND, `if (!(${when})) ${FIND}`],
  "riders-turn-too": (when) =>
    afterwards(
      TURN,
      `for (int j = below + 1; ahead > 1 && ${when} && j < height[from]; j++) step[stack[from][j]] *= -1;`,
    ),
  "lands-underneath": (when) =>
    afterwards(
      LIFTED,
      `int *s = stack[to], *top = s + height[to]; if (${when}) flip(s, s + residents), flip(s + residents, top), flip(s, top);`,
    ),
};

const EDITS = {
  ...Object.fromEntries(Object.entries(IN_A_MOVE).map(([id, edit]) => [id, edit("1")])),
  // These are known only as faults of one branch.
  "no-height-test": IN_A_MOVE["no-height-test"]("ahead == 1"),
  "does-not-turn-round": IN_A_MOVE["does-not-turn-round"]("ahead == 3 && faced == 16"),
  "turns-round-after-step": IN_A_MOVE["turns-round-after-step"]("then == 1"),
  "skips-move": IN_A_MOVE["skips-move"]("ahead == 1"),
  "plays-turn-1001": ["<= 1000", "<= 1001"],
  "misses-turn-1000": ["<= 1000", "< 1000"],
  "wrong-turn-limit": ["<= 1000", "<= 100"],
  "no-turn-limit": ["<= 1000", "<= 100000"],
  "checks-at-turn-end": [
    LOOP,
    'for (int turn = 1; turn <= 1001; turn++) if (any_high()) return printf("%d", turn - 1) < 0; else',
    IS_HIGH,
    "0",
  ],
  "no-check-after-bounce": IN_A_MOVE["no-height-test"]("ahead > 1"),
  "no-reversal-after-bounce": IN_A_MOVE["ignores-red"]("ahead > 1"),
  "reverses-whole-stack": [
    IS_RED,
    "0 ?",
    ...afterwards(LIFTED, "if (then == 1) flip(stack[to], stack[to] + height[to]);"),
  ],
  "reverses-when-stuck": before(
    BLOCKED,
    "if (then > 1 && colour[from] == 1) flip(stack[from] + below, stack[from] + height[from]);",
  ),
  "reverses-on-leaving-red": [IS_RED, "colour[from] == 1 ?"],
  "steps-onto-blue": [BLOCKED, "if (then == 3) continue;"],
  "moves-alone": [
    FIND,
    "flip(stack[from] + below, stack[from] + height[from]); level = height[from] - 1; flip(stack[from] + below, stack[from] + level);",
  ],
  "bottom-only": before(TURN, "if (below) continue;"),
  "any-piece-moves": [],
  "counts-moves": [PRINT, 'printf("%d\\n", (turn - 1) * k + i + 1)'],
  "counts-from-zero": [PRINT, 'printf("%d\\n", turn - 1)'],
  "counts-one-too-many": [PRINT, 'printf("%d\\n", turn + 1)'],
  "swaps-up-down": ["-16, 16", "16, -16"],
  "swaps-left-right": ["1, -1,", "-1, 1,"],
  "swaps-row-column": ["&r, &c", "&c, &r"],
  "swaps-red-blue": before(
    LOOP,
    "for (int i = 0; i < 256; i++) if (ground(i, n) % 3) colour[i] = 3 - colour[i];",
  ),
  "debug-output": before(LOOP, 'puts("start");'),
  "ignores-input": before(START, 'return puts("7") < 0;'),
  "no-minus-one": [END, 'return puts("0") < 0;'],
  "number-format": [PRINT, 'printf("%d.0\\n", turn)'],
  "invisible-character": [PRINT, 'printf("%d\\u00a0\\n", turn)'],
  "nonzero-exit": [END, 'puts("-1"); return 1;'],
  "reads-test-count": before(START, 'int tests; scanf("%d", &tests);'),
  "prints-nothing": before(START, "return 0;"),
  "writes-to-file": before(START, 'freopen("output.txt", "w", stdout);'),
  "varies-between-runs": [
    ...before(START, "unsigned char luck; getentropy(&luck, 1);"),
    PRINT,
    'printf("%d\\n", turn + luck)',
  ],
};

function edited(edits) {
  const right = read("crates/cli/tests/solutions/right.c");
  let source = right.replace("int main(", HELPERS).replace(TURN, FACTS + TURN);
  for (let index = 0; index < edits.length; index += 2) {
    assert(source.includes(edits[index]), edits[index]);
    source = source.replace(edits[index], edits[index + 1]);
  }
  return source;
}

/** For each known mistake, a source that has it and the rules to judge it by. */
export const MISTAKES = Object.entries(EDITS).map(([id, edits]) => ({
  id,
  source: edited(edits),
  rules: id === "any-piece-moves" ? "new-game" : "new-game-2",
}));

const branch = (ahead, then) => `ahead == ${ahead} && then == ${then}`;

/** Twenty sources with a fault in one branch. The last two are no known mistake. */
export const BRANCH_FAULTS = [
  ...[
    ["flips-back-when-stuck", [2, 3], [3, 2]],
    ["height-exactly-four", [0, 0], [2, 1]],
    ["needs-five", [1, 1], [3, 0]],
    ["bounce-without-step", [2, 0], [3, 1]],
    ["direction-not-stored", [2, 1], [3, 0]],
    ["ignores-red", [1, 1], [2, 1]],
    ["always-reverses", [3, 0]],
    ["riders-turn-too", [2, 0], [2, 2]],
    ["lands-underneath", [0, 0], [3, 1]],
    ["moves-whole-stack", [1, 1]],
  ].flatMap(([id, ...branches]) => branches.map((it) => IN_A_MOVE[id](branch(...it)))),
  afterwards(LIFTED, `if (${branch(3, 1)}) step[i] = 1;`),
  before(BLOCKED, `if (${branch(2, 3)}) step[i] = 16 / faced;`),
].map(edited);
