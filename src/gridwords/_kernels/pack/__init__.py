"""Packs words into a puzzle."""
