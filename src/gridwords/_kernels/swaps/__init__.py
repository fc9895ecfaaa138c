"""Finds each word's best path where a few cells may be read as other letters."""
