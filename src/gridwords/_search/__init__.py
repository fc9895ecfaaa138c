"""Runs the kernels: cuts the work, shares it among threads, and gathers what they find."""
