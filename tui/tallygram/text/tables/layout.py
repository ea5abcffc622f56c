"""How a table is laid out, as found from its head."""

from collections.abc import Callable
from dataclasses import dataclass

import polars as pl

from tallygram.errors import InputError
from tallygram.settings.values import MAX_ORDER
from tallygram.text.tables.numbers import are_probabilities, is_number, is_whole


@dataclass(frozen=True)
class Layout:
    """`entries` turns numbered lines, from `first_line` on, into `line`, `text`, `key` and `value`.

    `value` is null where a line does not have the form of a row; `example` shows that form.
    `key` is null in a bare column of counts. `title` holds the lines above that were passed over.
    `is_export` marks tallygram's own tables, where every row is a row and none is a total.
    `vocab_size` is V as a column states it.
    """

    kind: str
    entries: Callable[[pl.DataFrame], pl.DataFrame]
    first_line: int
    example: str
    title: tuple[str, ...] = ()
    is_export: bool = False
    vocab_size: str | None = None


def refusal(name: str, line: int, problem: str) -> InputError:
    return InputError(f"{name}, line {line}: {problem}")


def mostly(fits: list[bool]) -> bool:
    """Whether rows make a table: two of one form, or most of three or more."""
    return sum(fits) >= 2 and 2 * sum(fits) > len(fits)


def kind_of_rows(rows: list[tuple[str, str] | None], read_as: str) -> str | None:
    """What keys and values with no header make: a kind of table, or None for text."""
    fits = [row is not None and is_number(row[1]) and 0 < len(row[0].split()) <= MAX_ORDER for row in rows]
    good = [row for row, fit in zip(rows, fits, strict=True) if row and fit]
    if read_as != "auto":
        return read_as if good and 2 * len(good) >= len(rows) else None
    keys, values = [key for key, _ in good], [value for _, value in good]
    if not mostly(fits) or 2 * len(set(keys)) <= len(keys):
        return None
    if are_probabilities(values):
        return "probabilities"
    if not any(map(is_whole, values)):
        return None
    return "lengths" if 2 * sum(map(is_whole, keys)) > len(keys) else "counts"
