"""Only for the first release's pickles of a `Solution`, which name this class."""


class Finds:
    """Holds the arrays `words`, `starts` and `moves` until `Solution` takes them."""
