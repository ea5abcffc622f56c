"""Long work in batches: small enough to stay in the cache, to be watched and to share among cores."""

from collections.abc import Iterator

import numpy as np
import polars as pl

from tallygram.progress import Progress
from tallygram.text.corpus import Wholes

CHARACTERS = 800_000
PIECES = 1 << 18
STRINGS = 1 << 16


def ranges(length: int, size: int, stage: str, progress: Progress) -> Iterator[tuple[int, int]]:
    for start in range(0, length, size):
        progress(stage, start / length)
        yield start, min(start + size, length)


def slices(strings: pl.Series, stage: str, progress: Progress) -> Iterator[pl.Series]:
    """At least one slice, even of nothing."""
    for start, stop in ranges(max(len(strings), 1), STRINGS, stage, progress):
        yield strings.slice(start, stop - start)


def flattened(lists: pl.Series) -> tuple[pl.Series, Wholes]:
    """The items of lists end to end, and how many each list has."""
    return lists.explode(empty_as_null=False), lists.list.len().to_numpy().astype(np.int64)


def offsets(sizes: Wholes) -> Wholes:
    """Where each of some runs starts, and then where the last one ends."""
    bounds = np.zeros(len(sizes) + 1, np.int64)
    np.cumsum(sizes, out=bounds[1:])
    return bounds


def runs(starts: Wholes, sizes: Wholes, step: int = 1) -> Wholes:
    """The places in some runs, end to end: starts 5 and 9 with sizes 2 and 1 give 5, 6, 9."""
    places = (starts - step * offsets(sizes)[:-1]).repeat(sizes)
    places += np.arange(0, step * len(places), step)
    return places


def copied(strings: pl.Series, places: Wholes) -> pl.Series:
    """Adding nothing makes a copy. A gathered string would keep its whole batch alive."""
    return strings.gather(places) + ""
