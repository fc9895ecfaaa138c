"""The parts of `gridwords bench`."""
