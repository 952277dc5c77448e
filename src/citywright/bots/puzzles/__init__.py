"""Puzzles: the shipped sets, and how they are mined. Importing this loads no NumPy."""
