"""The largest input that is accepted. docs/reference.md states these."""

WORD_BYTES = 1_000_000
TILE_CHARACTERS = 1_000
MARKS = 256  # on one letter
LIST_BYTES = 1 << 30  # after gunzip, and again after folding
BOARD_FILE_BYTES = 8 << 30  # of text; .npy files have no limit
STREAMED_LINE = 1 << 24  # characters, in a file of one board a line
POINTS = 1 << 31  # for one word, so that no list's total overflows 64 bits
WORKBOOK_CELLS = 10_000_000  # from A1 to the last row and column that are filled, in all sheets
HUNSPELL_FORMS = 20_000_000
STEM_FORMS = 500_000  # of one stem in a Hunspell dictionary, like the next
STEM_CHARACTERS = 20_000_000
PUZZLE_CELLS = 1_000_000  # of a puzzle that is made, like the next two
PUZZLE_WORDS = 10_000
PUZZLE_WORD_LETTERS = 500
COVER_PUZZLE_CELLS = 150  # of one that is made or checked
COVER_PATHS = 1_000_000  # of the words on a board that is to be covered
MADE_BOARD_CELLS = 900  # of `make_board`
PAGE_CELLS = 250_000
BOOK_PUZZLES = 10_000
SWAPS = 3
SWAPPED_CELLS = 100_000_000  # of a board that must first be read into memory
OPTIMIZED_CELLS = 10_000
