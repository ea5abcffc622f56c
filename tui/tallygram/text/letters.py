"""Words to letters, which are grapheme clusters."""

from collections.abc import Callable
from functools import cache

import numpy as np
import polars as pl

from tallygram.settings import MARKERS
from tallygram.text.batches import flattened
from tallygram.text.corpus import Wholes


def graphemes(text: str) -> list[str]:
    return _cluster_finder()(text)


@cache
def _cluster_finder() -> Callable[[str], list[str]]:
    # Most work needs no clusters, and so need not wait for this import.
    import regex

    return regex.compile(r"\X").findall


def letters_of(words: pl.Series) -> tuple[pl.Series, Wholes]:
    """The letters end to end, and how many each word has. A marker is one letter."""
    is_marker, is_ascii = words.is_in(MARKERS), words.str.len_bytes() == words.str.len_chars()
    is_simple = is_ascii & ~is_marker
    simple, simple_sizes = flattened(words.filter(is_simple).str.split(""))
    if is_simple.all():
        return simple, simple_sizes
    spelled = [[word] if word in MARKERS else graphemes(word) for word in words.filter(~is_simple)]
    others = pl.Series([letter for word in spelled for letter in word], dtype=pl.String)
    chosen, sizes = is_simple.to_numpy(), np.empty(len(words), np.int64)
    sizes[chosen], sizes[~chosen] = simple_sizes, [len(word) for word in spelled]
    order, from_simple = np.empty(sizes.sum(), np.int64), chosen.repeat(sizes)
    order[from_simple], order[~from_simple] = np.arange(len(simple)), len(simple) + np.arange(len(others))
    return pl.concat([simple, others]).gather(order), sizes
