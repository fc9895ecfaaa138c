"""A board goes from bytes to text, then to `lines`, past its `titles`, and to `tiles`."""
