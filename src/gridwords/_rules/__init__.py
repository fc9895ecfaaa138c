"""The rules of a game, the checks of their fields, and what tiles are worth."""

from gridwords._rules.rules import Rules as Rules  # where the pickles of version 0.1.0 look for it
