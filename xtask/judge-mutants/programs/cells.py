"""Dicts map each cell to its colour and its stack, and a blocked piece turns and tries again."""

Cell = tuple[int, int]

RED = 1
BLUE = 2
STEPS = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}

colours: dict[Cell, int] = {}
stacks: dict[Cell, list[int]] = {}
places: list[Cell] = []
headings: list[tuple[int, int]] = []


def move(piece: int, turned: bool = False) -> None:
    row, column = places[piece]
    down, right = headings[piece]
    target = (row + down, column + right)
    colour = colours.get(target, BLUE)
    if colour == BLUE:
        if not turned:
            headings[piece] = (-down, -right)
            move(piece, turned=True)
        return
    stack = stacks[row, column]
    level = stack.index(piece)
    block = stack[level:]
    del stack[level:]
    if colour == RED:
        block.reverse()
    stacks[target].extend(block)
    for rider in block:
        places[rider] = target


def play() -> int:
    for turn in range(1, 1001):
        for piece in range(len(places)):
            #? print(places, headings, sorted(stacks.items()), file=__import__("sys").stderr)
            move(piece)
            if any(len(stacks[place]) >= 4 for place in places):
                return turn
    return -1


def main() -> None:
    size, count = map(int, input().split())
    for row in range(1, size + 1):
        for column, word in enumerate(input().split(), start=1):
            colours[row, column] = int(word)
            stacks[row, column] = []
    for piece in range(count):
        row, column, direction = map(int, input().split())
        places.append((row, column))
        headings.append(STEPS[direction])
        stacks[row, column].append(piece)
    print(play())


main()
