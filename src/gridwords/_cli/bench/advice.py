"""Tells the author of a rival what went wrong, and what to try."""

import dataclasses
from collections import Counter
from collections.abc import Iterator

from gridwords._base.errors import quote, without_warnings
from gridwords._base.text import counted
from gridwords._cli.bench.cases import Case
from gridwords._cli.bench.race import FAILED, WRONG, Race
from gridwords._cli.options import PLAIN_GAMES
from gridwords._rules.rules import Rules
from gridwords._search.solve import solve
from gridwords._solution import Solution

_SMALL_CELLS = 400


def advice(race: Race, limit: float) -> Iterator[str]:
    """Lines about a race in which the rival has no time."""
    case, start = race.case, f"{race.rival.label} on {race.case.name}"
    if race.outcome == WRONG:
        first, *more = _disagreement(race)
        yield from [f"{start} {first}", *more]
    elif race.outcome == FAILED:
        yield f"{start} {race.error}"
        if not race.error.startswith(("raised", "ended")) or "while it was loaded" in race.error:
            return  # the board had no part in it
    else:
        start = f"gridwords on {case.name}" if race.words is None else start
        yield f"{start} took over {limit:g} s. To see its time, give a larger --timeout."
        return
    if case.source and len(case.rows) * len(case.rows[0]) > _SMALL_CELLS:
        yield f"The board is {case.source}"
    else:
        yield from ["The board is:", *(f"  {' '.join(row)}" for row in case.rows)]


def _disagreement(race: Race) -> Iterator[str]:
    case, given = race.case, Counter(race.answer)
    right = _solved(case, case.rules)
    missing, extra = set(right.words) - given.keys(), given.keys() - set(right.words)
    repeated = {word for word, times in given.items() if times > 1}
    words = missing or extra or repeated
    word = min(words, key=lambda word: (len(word), word))
    others = f" and {counted(len(words) - 1, 'other word')}" * (len(words) > 1)
    if missing:
        yield f"missed {quote(word)}{others}."
    elif extra:
        yield f"returned {quote(word)}{others}, which it should not."
    else:
        yield f"repeated {quote(word)}{others}. Return each word once, however many paths it has."
    if race.was_right_before:
        yield "Its first answer was right, so it keeps something from one call to the next."
    elif given and (game := _game_of(case, set(given))) and (missing or extra):
        yield f"Its words are right under --rules {game}; give that if it plays that game."
    if word in right.words:
        yield f"The path of {quote(word)}, as (row, column) from 0, is {_path_text(right, word)}."
    else:
        yield from _why_not(case, word)


def _game_of(case: Case, words: set[str]) -> str | None:
    games = {game: Rules.preset(game, min_length=1) for game in PLAIN_GAMES}
    return next((game for game in games if set(_solved(case, games[game]).words) == words), None)


def _why_not(case: Case, word: str) -> Iterator[str]:
    if word not in case.words:
        yield "That is not in the list of words."
        return
    yield f"No path spells {quote(word)} under the rules."
    case = case._replace(words=[word])
    for fault, rules in [
        ("used a cell twice", dataclasses.replace(case.rules, reuse=True)),
        ("went diagonally", dataclasses.replace(case.rules, neighbors=8)),
        ("turned", dataclasses.replace(case.rules, straight=False)),
    ]:
        if found := _solved(case, rules):
            yield f"One would if it {fault}, such as {_path_text(found, word)}."
    if _solved(case._replace(rows=[row * 2 for row in case.rows] * 2), case.rules):
        yield "One would if it wrapped round an edge, as the index -1 does."


def _solved(case: Case, rules: Rules) -> Solution:
    with without_warnings():
        return solve(case.rows, case.words, rules, fold="none")


def _path_text(solution: Solution, word: str) -> str:
    return " ".join(map(str, solution.path(word)))
