"""A search that is slow and plainly right, for the real ones to be compared with."""

import itertools

MOVES = [move for move in itertools.product([-1, 0, 1], repeat=2) if any(move)]


def all_paths(grid, word, rules, moves=None):
    """Every path that spells a word on a grid of lower-case tiles."""
    moves = moves or [move for move in MOVES if rules.neighbors == 8 or not all(move)]
    tiles = {(r, c): tile for r, row in enumerate(grid) for c, tile in enumerate(row)}

    def extend(path, rest, allowed):
        row, column = path[-1]
        for text in readings(tiles[row, column], rest[0], rules):
            if text == rest:
                yield path
            elif rest.startswith(text):
                for move in allowed:
                    cell = row + move[0], column + move[1]
                    if cell in tiles and (rules.reuse or cell not in path):
                        onward = [move] if rules.straight else moves
                        yield from extend((*path, cell), rest[len(text) :], onward)

    if len(word) < rules.min_length:
        return set()
    return {path for cell in tiles for path in extend((cell,), word, moves)}


def readings(tile, next_letter, rules):
    if tile == "?":
        return [next_letter] if next_letter.isalpha() else []
    return ["qu" if text == "q" and rules.q_is_qu else text for text in tile.split("|")]


def solve(grid, words, rules, moves=None):
    """The paths of each word that has any, in the order of a solution."""
    ordered = sorted(set(words), key=lambda word: (-len(word), word))
    return {word: paths for word in ordered if (paths := all_paths(grid, word, rules, moves))}
