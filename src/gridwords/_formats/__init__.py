"""The formats of boards, dictionaries and saved tries."""
