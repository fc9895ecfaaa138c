"""Makes boards: at random, or by searching for a good one."""
