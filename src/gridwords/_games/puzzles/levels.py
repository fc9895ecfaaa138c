"""How hard a puzzle is."""

import dataclasses

from gridwords._base.arguments import one_of
from gridwords._base.errors import InputError
from gridwords._rules.rules import Rules

# The directions of each; None for all.
LEVELS = {"easy": ("e", "s"), "medium": ("e", "s", "se", "ne"), "hard": None, "expert": None}
WITH_FALSE_STARTS = "expert"
FALSE_START = 3  # letters


def at_level(rules: Rules, level: str | None) -> Rules:
    if level is None:
        return rules
    directions = LEVELS[one_of(level, "level", LEVELS)]
    if rules.directions is not None:
        raise InputError("level and directions each say how words run; leave one out")
    if rules.exact_cover and level == WITH_FALSE_STARTS:
        raise InputError(f"an exact cover has no filler for the level {level}; use hard")
    allowed = directions and [name for name in directions if rules.neighbors == 8 or len(name) == 1]
    return dataclasses.replace(rules, directions=allowed)
