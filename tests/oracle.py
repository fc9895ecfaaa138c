"""A search that is slow and plainly right, for the real ones to be compared with."""

import itertools
import math
from fractions import Fraction

STEPS = (step for step in itertools.product([-1, 0, 1], repeat=2) if any(step))
COMPASS = dict(zip(["nw", "n", "ne", "w", "e", "sw", "s", "se"], STEPS, strict=True))


def moves_of(rules):
    names = rules.directions or [name for name in COMPASS if rules.neighbors == 8 or len(name) == 1]
    return [COMPASS[name] for name in names]


def spellings(grid, word, rules):
    """Every path that spells a word on a grid of lower-case tiles, with how its tiles are read."""
    moves = moves_of(rules)
    tiles = {(r, c): tile for r, row in enumerate(grid) for c, tile in enumerate(row)}

    def extend(path, read, rest, allowed):
        row, column = path[-1]
        tile = tiles[row, column]
        if tile.endswith("-") and read:
            return
        for text in readings(tile, rest[0], rules):
            if text == rest:
                yield path, (*read, text)
            elif rest.startswith(text) and not tile.startswith("-"):
                for move in allowed:
                    cell = row + move[0], column + move[1]
                    if cell in tiles and (rules.reuse or cell not in path):
                        onward = [move] if rules.straight else moves
                        yield from extend((*path, cell), (*read, text), rest[len(text) :], onward)

    for cell in tiles if len(word) >= rules.min_length else ():
        yield from extend((cell,), (), word, moves)


def readings(tile, next_letter, rules):
    if tile == "?":
        return [next_letter] if next_letter.isalpha() else []
    texts = tile.strip("-").split("|")
    return ["qu" if text == "q" and rules.q_is_qu else text for text in texts]


def all_paths(grid, word, rules):
    return {path for path, _ in spellings(grid, word, rules)}


def solve(grid, words, rules):
    """The paths of each word that has any, in the order of a solution."""
    ordered = sorted(set(words), key=lambda word: (-len(word), word))
    return {word: paths for word in ordered if (paths := all_paths(grid, word, rules))}


def points_by_path(grid, word, rules):
    """What each path of a word scores, for rules whose tables are all written out."""
    values, bonuses, points = dict(rules.values), dict(rules.bonuses or ()), {}
    for path, texts in spellings(grid, word, rules):
        total = 0
        for (row, column), text in zip(path, texts, strict=True):
            tile, letters = grid[row][column], sum(values.get(letter, 0) for letter in text)
            value = 0 if tile == "?" else values.get(text, letters)
            value = value if tile == "q" else values.get(tile, value)
            total += value * {"dl": 2, "tl": 3}.get(bonuses.get((row, column)), 1)
        total *= math.prod({"dw": 2, "tw": 3}.get(bonuses.get(cell), 1) for cell in path)
        factor = Fraction(str(rules.factors[min(len(word), len(rules.factors) - 1)]))
        total = math.floor(total * factor) + rules.scoring[min(len(word), len(rules.scoring) - 1)]
        points[path] = max(total, points.get(path, total))
    return points
