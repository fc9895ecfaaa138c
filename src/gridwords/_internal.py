"""What the games and the command need of the solver, beyond its public names.

They import nothing else of it. No search is here but `path_batches`: they call `solve`, `count`,
`paths` and `score_many` as a user would.
"""

from gridwords._board import Source, board_of, cells_of
from gridwords._cells import (
    Cells,
    Stack,
    Window,
    as_strings,
    bands,
    plain_cells,
    tile_rows,
    tiles_on,
    used_tiles,
    whole,
)
from gridwords._finds import CellPath, Finds
from gridwords._formats.board_source import read_stream
from gridwords._formats.board_text import read_text
from gridwords._formats.board_writing import board_line, board_lines, stack_lines
from gridwords._formats.headings import header_on, word_length
from gridwords._formats.squares import read_squares
from gridwords._formats.word_file import read_puzzle_words
from gridwords._kernels.core.runtime import INSTRUCTION_SET
from gridwords._rules.fields import SCORINGS
from gridwords._rules.rules import (
    PRESETS,
    as_rules,
    bonuses_of,
    directions_of,
    moves_of,
    refuse_swaps,
    without_values,
)
from gridwords._rules.values import check_bonuses, has_value
from gridwords._search.paths import path_batches
from gridwords._solution import finds_of
from gridwords._trie import (
    FileName,
    Words,
    as_trie,
    bundled,
    fold_of,
    letter_counts,
)
from gridwords._words.english import (
    RUDE,
    SCOWL_SIZES,
    VOCABULARIES,
    english_traits,
    rude_languages,
    rude_words,
    traits_of,
)

# Boards, as the numbers of their tiles
__all__ = ["Cells", "Source", "Stack", "Window", "board_of", "cells_of", "plain_cells", "whole"]
__all__ += ["as_strings", "bands", "tile_rows", "tiles_on", "used_tiles"]
# Boards, as text
__all__ += ["header_on", "read_squares", "read_stream", "read_text", "word_length"]
__all__ += ["board_line", "board_lines", "stack_lines"]
# Word lists
__all__ += ["FileName", "Words", "as_trie", "fold_of", "letter_counts", "read_puzzle_words"]
__all__ += [
    "RUDE",
    "SCOWL_SIZES",
    "VOCABULARIES",
    "bundled",
    "english_traits",
    "rude_languages",
    "rude_words",
    "traits_of",
]
# Rules
__all__ += ["PRESETS", "SCORINGS", "as_rules", "bonuses_of", "directions_of", "moves_of"]
__all__ += ["check_bonuses", "has_value", "refuse_swaps", "without_values"]
# Results
__all__ += ["INSTRUCTION_SET", "CellPath", "Finds", "finds_of", "path_batches"]
