"""What every part needs: errors, checks of arguments, limits and the deadline."""
