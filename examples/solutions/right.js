// A right solution, as a learner would write it.
const numbers = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
const [n, k] = numbers.splice(0, 2);
const board = Array.from({ length: n }, () => numbers.splice(0, n));
const stacks = board.map((row) => row.map(() => []));
const pieces = Array.from({ length: k }, () => {
  const [r, c, d] = numbers.splice(0, 3).map((x) => x - 1);
  const piece = { r, c, dr: [0, 0, -1, 1][d], dc: [1, -1, 0, 0][d] };
  stacks[r][c].push(piece);
  return piece;
});
const ahead = (p) => board[p.r + p.dr]?.[p.c + p.dc] ?? 2;

function solve() {
  for (let turn = 1; turn <= 1000; turn++) {
    for (const p of pieces) {
      if (ahead(p) === 2) [p.dr, p.dc] = [-p.dr, -p.dc];
      if (ahead(p) === 2) continue;
      const [r, c, source] = [p.r + p.dr, p.c + p.dc, stacks[p.r][p.c]];
      const block = source.splice(source.indexOf(p));
      if (board[r][c] === 1) block.reverse();
      for (const carried of block) Object.assign(carried, { r, c });
      if (stacks[r][c].push(...block) >= 4) return turn;
    }
  }
  return -1;
}
console.log(solve());
