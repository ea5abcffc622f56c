"""Where symbols stand in a text as it was written, before its spelling was tidied."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

import polars as pl

from tallygram.settings import END, MARKERS, START, Settings
from tallygram.text.letters import graphemes
from tallygram.text.pieces import TYPED_MARKER, split
from tallygram.text.typed import words_of
from tallygram.text.words import tidied

_MARKER = re.compile(TYPED_MARKER)


@dataclass(frozen=True)
class Gram:
    """An n-gram without its <s> and </s>, which only say that it opens or closes a sequence."""

    symbols: tuple[str, ...]
    opens: bool
    closes: bool

    @classmethod
    def of(cls, gram: Sequence[str]) -> "Gram":
        return cls(tuple(symbol for symbol in gram if symbol not in (START, END)), START in gram, END in gram)


def spans(line: str, settings: Settings, *gram: str) -> list[tuple[int, int]]:
    """The start and end in `line` of each occurrence of a word, a letter or an n-gram of them.

    A call costs about the same for one line as for a screenful, so pass them joined.
    """
    wanted = Gram.of(gram)
    if not wanted.symbols:
        return []
    clusters = list(line) if line.isascii() else graphemes(line)
    tidy = tidied(pl.Series(clusters, dtype=pl.String), settings.case).to_list()
    written_at, tidy_at = ([0, *accumulate(map(len, parts))] for parts in (clusters, tidy))
    cut = split(line)
    words = list(_placed(words_of(cut.strings(), cut.gaps, settings)[0].to_list(), "".join(tidy)))
    found = _in_letters(words, wanted) if settings.unit == "letter" else _in_words(words, wanted)
    return [
        (written_at[bisect_right(tidy_at, start) - 1], written_at[bisect_left(tidy_at, end)])
        for start, end in found
    ]


def _placed(words: list[str], text: str) -> Iterator[tuple[str, int, int]]:
    # Lowercasing gives a sigma its final form only in a whole word.
    text, end = text.replace("ς", "σ"), 0
    for word in words:
        if word in MARKERS and (marker := _MARKER.search(text, end)):
            start, end = marker.span()
        elif (start := text.find(word.replace("ς", "σ"), end)) >= 0:
            end = start + len(word)
        else:
            continue
        yield word, start, end


def _in_words(words: list[tuple[str, int, int]], gram: Gram) -> Iterator[tuple[int, int]]:
    symbols, size = tuple(word for word, _, _ in words), len(gram.symbols)
    for first in range(len(words) - size + 1):
        if symbols[first : first + size] == gram.symbols:
            yield words[first][1], words[first + size - 1][2]


def _in_letters(words: list[tuple[str, int, int]], gram: Gram) -> Iterator[tuple[int, int]]:
    for word, start, end in words:
        if "".join(gram.symbols) in word:
            letters = [word] if word in MARKERS else graphemes(word)
            bounds = list(accumulate(map(len, letters), initial=start))
            for first, last in _in_words(list(zip(letters, bounds, bounds[1:], strict=False)), gram):
                if (first == start or not gram.opens) and (last == end or not gram.closes):
                    yield first, last
