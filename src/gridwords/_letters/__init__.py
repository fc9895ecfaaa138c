"""Which letters count as the same, and what the text of a tile means."""
