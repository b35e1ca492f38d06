"""A solution to New Game 2 with one mistake. `newgame judge` finds it."""
RED, BLUE = 1, 2
STEPS: list[tuple[int, int]] = [(0, 1), (0, -1), (-1, 0), (1, 0)]


def solve(board: list[list[int]], pieces: list[list[int]]) -> int:
    size = len(board)
    stacks: list[list[list[int]]] = [[[] for _ in row] for row in board]
    for number, (r, c, _) in enumerate(pieces):
        stacks[r][c].append(number)

    def is_open(r: int, c: int) -> bool:
        return 0 <= r < size and 0 <= c < size and board[r][c] != BLUE

    for turn in range(1, 1001):
        for number, piece in enumerate(pieces):
            r, c, d = piece
            if not is_open(r + STEPS[d][0], c + STEPS[d][1]):
                d = piece[2] = d ^ 1
            nr, nc = r + STEPS[d][0], c + STEPS[d][1]
            if not is_open(nr, nc):
                continue
            level = stacks[r][c].index(number)
            block, stacks[r][c] = stacks[r][c][level:], stacks[r][c][:level]
            if board[r][c] == RED:
                block.reverse()
            for carried in block:
                pieces[carried][:2] = nr, nc
            stacks[nr][nc] += block
            if len(stacks[nr][nc]) >= 4:
                return turn
    return -1


def numbers() -> list[int]:
    return [int(word) for word in input().split()]


n, k = numbers()
print(solve([numbers() for _ in range(n)], [[x - 1 for x in numbers()] for _ in range(k)]))
