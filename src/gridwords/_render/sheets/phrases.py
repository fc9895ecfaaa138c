"""The fixed phrases of a sheet."""

from collections.abc import Mapping
from typing import NamedTuple

from gridwords._base.arguments import clean_entry, one_of
from gridwords._base.errors import InputError, quote
from gridwords._rules.rules import Rules, directions_of


class Phrases(NamedTuple):
    """None stands for a phrase that depends on the puzzle's rules."""

    title: str | None = None
    name: str = "Name:"
    instructions: str | None = None
    key: str = "Answer key"
    message: str = "Message:"

    @classmethod
    def of(cls, given: Mapping[str, str] | None) -> "Phrases":
        if not isinstance(given, Mapping | None):
            raise InputError(f"phrases must map names to texts, not {quote(given)}")
        pairs = (given or {}).items()
        return cls(**{one_of(name, "phrase", cls._fields): clean_entry(own) for name, own in pairs})

    def title_for(self, rules: Rules) -> str:
        if self.title is not None:
            return self.title
        if rules.straight:
            return "Word search"
        return "Word strands" if rules.exact_cover else "Snaking word search"

    def instructions_for(self, rules: Rules, has_message: bool) -> str:
        if self.instructions is not None:
            return self.instructions
        sentence = _straight_ways(rules) if rules.straight else _bending_ways(rules)
        if rules.exact_cover:
            sentence += "; they use every letter once and never cross"
        if has_message:
            sentence += "; the first unused letters spell a message"
        return sentence + "."


def _straight_ways(rules: Rules) -> str:
    if len(moves := directions_of(rules)) == 8:
        return "Words run in straight lines in any direction, even backward"
    return f"Words run {_ways(moves, 'and')}"


def _bending_ways(rules: Rules) -> str:
    if len(moves := directions_of(rules)) == 8:
        return "Words may bend at any letter, in any direction"
    if len(moves) == 4 and not any(map(all, moves)):
        return "Words may bend at any letter, but never run diagonally"
    return f"Words may bend at any letter, and go {_ways(moves, 'or')}"


def _ways(moves: list[tuple[int, int]], conjunction: str) -> str:
    names = {(0, 1): "across", (1, 0): "down", (0, -1): "backward", (-1, 0): "up"}
    ways = [name for move, name in names.items() if move in moves]
    if diagonals := [right for down, right in moves if down and right]:
        ways.append("diagonally" if max(diagonals) > 0 else "diagonally backward")
    return f" {conjunction} ".join(filter(None, [", ".join(ways[:-1]), ways[-1]]))
