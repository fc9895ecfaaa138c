"""Only for the first release's pickles, which name this package."""
