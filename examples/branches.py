"""A solution to New Game 2 with a bug in one branch. `newgame judge` says which."""
RED, BLUE = 1, 2
STEPS: list[tuple[int, int]] = [(0, 1), (0, -1), (-1, 0), (1, 0)]

n, k = map(int, input().split())
board: list[list[int]] = [[int(word) for word in input().split()] for _ in range(n)]
pieces: list[list[int]] = [[int(word) - 1 for word in input().split()] for _ in range(k)]
stacks: list[list[list[int]]] = [[[] for _ in row] for row in board]
for number, (r, c, _) in enumerate(pieces):
    stacks[r][c].append(number)


def move(number: int) -> bool:
    """Returns whether the move ends the game."""
    r, c, d = pieces[number]
    nr, nc = r + STEPS[d][0], c + STEPS[d][1]
    if not (0 <= nr < n and 0 <= nc < n):
        pieces[number][2] = d ^ 1
        nr, nc = r - STEPS[d][0], c - STEPS[d][1]
    elif board[nr][nc] == BLUE:
        nr, nc = r - STEPS[d][0], c - STEPS[d][1]
        if not (0 <= nr < n and 0 <= nc < n):
            return False  # at the edge
        pieces[number][2] = d ^ 1
    if board[nr][nc] == BLUE:
        return False
    level = stacks[r][c].index(number)
    block, stacks[r][c] = stacks[r][c][level:], stacks[r][c][:level]
    for carried in reversed(block) if board[nr][nc] == RED else block:
        pieces[carried][:2] = nr, nc
        stacks[nr][nc].append(carried)
    return len(stacks[nr][nc]) >= 4


print(next((turn for turn in range(1, 1001) if any(map(move, range(k)))), -1))
