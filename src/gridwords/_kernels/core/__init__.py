"""What the algorithms share: words, tiles, moves, points, a piece of a board, the results."""
