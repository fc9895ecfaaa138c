"""Word lists: typed lines and tables, Hunspell dictionaries, and saved tries."""
