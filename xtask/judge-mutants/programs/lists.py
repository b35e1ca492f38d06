"""Bounds tests, a list for each cell, a branch for each colour, and a height test on landing."""

DR = [0, 0, -1, 1]
DC = [1, -1, 0, 0]

n, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
stacks: list[list[list[int]]] = [[[] for _ in range(n)] for _ in range(n)]
pieces = []
for number in range(k):
    row, column, way = map(int, input().split())
    pieces.append([row - 1, column - 1, way - 1])
    stacks[row - 1][column - 1].append(number)


def move(i: int) -> bool:
    r, c, d = pieces[i]
    nr, nc = r + DR[d], c + DC[d]
    if not (0 <= nr < n and 0 <= nc < n) or board[nr][nc] == 2:
        if d in (0, 2):
            d += 1
        else:
            d -= 1
        pieces[i][2] = d
        nr, nc = r + DR[d], c + DC[d]
        if not (0 <= nr < n and 0 <= nc < n) or board[nr][nc] == 2:
            return False
    at = stacks[r][c].index(i)
    block = stacks[r][c][at:]
    stacks[r][c] = stacks[r][c][:at]
    if board[nr][nc] == 0:
        stacks[nr][nc].extend(block)
    elif board[nr][nc] == 1:
        stacks[nr][nc].extend(block[::-1])
    for rider in block:
        pieces[rider][0] = nr
        pieces[rider][1] = nc
    return len(stacks[nr][nc]) >= 4


def play() -> int:
    turn = 1
    while turn <= 1000:
        for i in range(k):
            #? print(pieces, stacks, file=__import__("sys").stderr)
            if move(i):
                return turn
        turn += 1
    return -1


print(play())
