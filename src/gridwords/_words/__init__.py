"""Word lists as searches read them, and the bundled ones."""
