"""A word list with a few keys such as `new york`, which are words of it and not its bigrams."""

from dataclasses import replace

import polars as pl

from tallygram.errors import quoted
from tallygram.text.tables.raw import RawTable

_LONG_LIST = 30


def with_phrases_joined(table: RawTable) -> RawTable:
    """N-grams are many beside the words or else, as in an exercise, come with their contexts' counts."""
    if table.kind != "counts" or table.is_complete:
        return table
    keys = table.rows["key"]
    phrases = keys.filter(keys.str.contains(" ", literal=True))
    if phrases.is_empty() or 3 * len(phrases) > len(keys):
        return table
    are_rare = len(keys) >= _LONG_LIST and 10 * len(phrases) < len(keys)
    contexts = phrases.str.replace(r" [^ ]*$", "").str.to_lowercase()
    if not are_rare and contexts.is_in(keys.str.to_lowercase().implode()).any():
        return table
    note = (
        f"{table.name} is a list of words, so a key such as {quoted(phrases[0])} counts as one, joined by _. "
        "If those keys are n-grams, give their contexts' counts or a file of their own."
    )
    rows = table.rows.with_columns(pl.col("key").str.replace_all(" ", "_", literal=True))
    return replace(table, rows=rows, notes=(*table.notes, note))
