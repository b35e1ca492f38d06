"""A right solution as courses set it: a function over zero-based lists, with its game pasted in."""

k = 4
chess_map = [
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
]
# Row, column and direction: 0 right, 1 left, 2 up, 3 down.
horses = [[0, 0, 0], [0, 1, 0], [0, 2, 0], [2, 2, 2]]

STEPS = [(0, 1), (0, -1), (-1, 0), (1, 0)]


def count_turns(horse_count: int, board: list, pieces: list) -> int:
    n = len(board)
    stacks = {(r, c): [number] for number, (r, c, _) in enumerate(pieces)}

    def is_blocked(r: int, c: int) -> bool:
        return not (0 <= r < n and 0 <= c < n) or board[r][c] == 2

    for turn in range(1, 1001):
        for number in range(horse_count):
            r, c, d = pieces[number]
            if is_blocked(r + STEPS[d][0], c + STEPS[d][1]):
                d = pieces[number][2] = d ^ 1
            nr, nc = r + STEPS[d][0], c + STEPS[d][1]
            if is_blocked(nr, nc):
                continue
            level = stacks[r, c].index(number)
            stacks[r, c], block = stacks[r, c][:level], stacks[r, c][level:]
            stacks.setdefault((nr, nc), []).extend(block[::-1] if board[nr][nc] == 1 else block)
            for rider in block:
                pieces[rider][:2] = nr, nc
            if len(stacks[nr, nc]) >= 4:
                return turn
    return -1


print("turns:", count_turns(k, chess_map, horses))
