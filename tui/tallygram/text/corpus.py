"""A corpus under one convention: what reading gives to the model."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeAlias

import numpy as np
import polars as pl
from numpy.typing import NDArray

from tallygram.progress import Progress
from tallygram.settings import Settings

Ids: TypeAlias = NDArray[np.int32]
Wholes: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Sequences:
    """Sentences of words, or words of letters, end to end with no <s> or </s>. None is empty.

    `weights` says how often each occurs, where that is not once.
    """

    symbols: Ids
    lengths: Wholes
    weights: Wholes | None = None


@dataclass(frozen=True, eq=False)
class Table:
    """The rows of a table of counts or probabilities, tidied and merged.

    `grams[k]` has a distinct row of k + 1 symbols for each of `counts[k]`; only the last cannot be empty.
    A table of probabilities has the same rows in `probabilities`, and counts of 0.
    """

    grams: tuple[Ids, ...]
    counts: tuple[Wholes, ...]
    probabilities: Mapping[tuple[int, ...], Fraction] = field(default_factory=dict)
    is_complete: bool = True
    vocab_size: int | None = None


@dataclass(frozen=True, eq=False)
class Corpus:
    """Symbols and their counts, with the settings that made them.

    A symbol is its place in `vocabulary`, which is in code point order and always holds the three markers.
    `counts` has one entry for each; <s> and </s> count 0 unless a table gives them a row.
    `kind` is text, counts, probabilities or lengths. Text, and words spelled as letters, have `sequences`
    and a `sequence_count`; other counts and probabilities have a `table`; lengths have only `length_table`.
    """

    name: str
    kind: str
    settings: Settings
    vocabulary: pl.Series
    counts: Wholes
    sequence_count: int | None = None
    sequences: Callable[[Progress], Sequences] | None = None
    table: Table | None = None
    length_table: Mapping[int, int] | None = None
    notes: tuple[str, ...] = ()
