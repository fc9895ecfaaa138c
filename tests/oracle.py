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
    points = {}
    for path, texts in spellings(grid, word, rules):
        total = points_along(grid, path, texts, rules)
        points[path] = max(total, points.get(path, total))
    return points


def points_along(grid, path, texts, rules, swapped=()):
    length = len("".join(texts))
    if rules.values is None:
        return length
    values, bonuses, total = dict(rules.values), dict(rules.bonuses or ()), 0
    for (row, column), text in zip(path, texts, strict=True):
        tile = text if (row, column) in swapped else grid[row][column]
        letters = sum(values.get(letter, 0) for letter in text)
        value = 0 if tile == "?" else values.get(text, letters)
        value = value if tile == "q" else values.get(tile, value)
        total += value * {"dl": 2, "tl": 3}.get(bonuses.get((row, column)), 1)
    total *= math.prod({"dw": 2, "tw": 3}.get(bonuses.get(cell), 1) for cell in path)
    factor = Fraction(str(rules.factors[min(length, len(rules.factors) - 1)]))
    return math.floor(total * factor) + rules.scoring[min(length, len(rules.scoring) - 1)]


def swapped_paths(grid, word, rules):
    """The points of a word by its path and its set of (cell, letter) swaps."""
    tiles = {(r, c): tile for r, row in enumerate(grid) for c, tile in enumerate(row)}
    points = {}

    def extend(path, read, swaps, rest, allowed):
        cell, tile = path[-1], tiles[path[-1]]
        choices = []
        if cell not in swaps and not (tile.endswith("-") and read):
            texts = readings(tile, rest[0], rules)
            choices += [(text, swaps) for text in texts if text == rest or tile[0] != "-"]
        if cell in swaps:
            choices.append((swaps[cell], swaps))
        elif cell not in path[:-1] and len(swaps) < rules.swaps and rest[0].isalpha():
            choices.append((rest[0], swaps | {cell: rest[0]}))
        for text, now in choices if tile != "#" else ():
            if text == rest:
                total = points_along(grid, path, (*read, text), rules, now)
                key = path, frozenset(now.items())
                points[key] = max(total, points.get(key, total))
            for move in allowed if text != rest and rest.startswith(text) else ():
                ahead = cell[0] + move[0], cell[1] + move[1]
                if ahead in tiles and (rules.reuse or ahead not in path):
                    onward = [move] if rules.straight else allowed
                    extend((*path, ahead), (*read, text), now, rest[len(text) :], onward)

    for cell in tiles if len(word) >= rules.min_length else ():
        extend((cell,), (), {}, word, moves_of(rules))
    return points


def diagonals(path):
    steps = itertools.pairwise(path)
    return {(a + c, b + d) for (a, b), (c, d) in steps if a != c and b != d}


def covers(cells, places, used=frozenset(), crossed=frozenset()):
    """The words of each way to cover some cells, from pairs of a word and a path."""
    if not cells:
        yield used
    for word, path in places if cells else ():
        fits = cells >= set(path) and not crossed & diagonals(path)
        if fits and min(cells) in path and word not in used:
            yield from covers(cells - set(path), places, used | {word}, crossed | diagonals(path))


def spans(path, cells):
    sides = zip(zip(*path, strict=True), zip(*cells, strict=True), strict=True)
    return any({min(places), max(places)} <= set(own) for own, places in sides)
