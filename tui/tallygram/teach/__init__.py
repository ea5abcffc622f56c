"""Worked solutions, the answer checker, practice questions and lessons, all as data."""
