"""The lines where a word, a letter or an n-gram occurs."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
import polars as pl

from tallygram.progress import Progress, unwatched
from tallygram.settings import Settings
from tallygram.text import batches
from tallygram.text.corpus import Wholes
from tallygram.text.finding import find
from tallygram.text.marking import Gram, spans
from tallygram.text.pieces import GLUED, LINE
from tallygram.text.reading import Reading
from tallygram.text.stream import Pieces, Stream

__all__ = ["Occurrence", "Occurrences", "occurrences", "spans"]

CONTEXT = 100
_PIECES_AROUND = 50


@dataclass(frozen=True)
class Occurrence:
    """As written, with single spaces. `before` and `after` keep to the line, and to CONTEXT characters."""

    document: str
    line: int
    before: str
    match: str
    after: str


@dataclass(frozen=True)
class Occurrences:
    total: int
    lines: tuple[Occurrence, ...]


def occurrences(
    reading: Reading,
    settings: Settings,
    gram: Sequence[str],
    limit: int = 200,
    progress: Progress = unwatched,
) -> Occurrences:
    """Count an n-gram in the text, and show the first few. A table has no lines, and so gives none."""
    stream, wanted = reading.prose.stream, Gram.of(gram)
    found = find(reading.prose, settings, wanted, limit, progress)
    if not found.places:
        return Occurrences(found.total, ())
    excerpts = _excerpts(stream, reading.prose.words(settings, progress).pieces, found.places)
    within = _spans_within([middle for _, middle, _ in excerpts], settings, gram)
    firsts = np.array([first for first, _ in found.places])
    documents = stream.starts.searchsorted(firsts, "right") - 1
    earlier: Counter[tuple[int, int]] = Counter()
    lines = []
    for places, (before, middle, after), index, line in zip(
        found.places, excerpts, documents.tolist(), _lines_before(stream, firsts).tolist(), strict=True
    ):
        # A piece such as "no--no" may hold the gram more than once.
        choices, document = within[middle], stream.documents[index]
        if not choices:
            start = end = len(middle) if wanted.closes else 0
        elif wanted.closes and settings.unit == "word":
            start, end = choices[-1]
        else:
            start, end = choices[earlier[places] % len(choices)]
        earlier[places] += 1
        before, after = (before + middle[:start])[-CONTEXT:], (middle[end:] + after)[:CONTEXT]
        lines.append(Occurrence(document.name, line - document.line + 1, before, middle[start:end], after))
    return Occurrences(found.total, tuple(lines))


def _excerpts(stream: Stream, pieces: Pieces, places: list[tuple[int, int]]) -> list[tuple[str, str, str]]:
    """The text of the pieces from each first place to its last, and of the line before and after them."""
    windows = [(max(first - _PIECES_AROUND, 0), last + 1 + _PIECES_AROUND) for first, last in places]
    numbers = [pieces.numbers.read(*window) for window in windows]
    distinct = pl.Series(np.concatenate(numbers)).unique()
    strings = dict(zip(distinct.to_list(), pieces.strings.gather(distinct).to_list(), strict=True))
    excerpts = []
    for (first, last), window, near in zip(places, windows, numbers, strict=True):
        gaps = stream.gaps.read(*window).tolist()
        start, stop = first - window[0], last + 1 - window[0]
        texts = [strings[number] for number in near.tolist()]
        spaces = ["" if gap == GLUED else " " for gap in gaps]
        left = max((at for at in range(start + 1) if gaps[at] >= LINE), default=0)
        right = next((at for at in range(stop, len(gaps)) if gaps[at] >= LINE), len(gaps))
        before = "".join(texts[at][-CONTEXT:] + spaces[at + 1] for at in range(left, start))
        middle = texts[start] + "".join(spaces[at] + texts[at] for at in range(start + 1, stop))
        after = "".join(spaces[at] + texts[at][:CONTEXT] for at in range(stop, right))
        excerpts.append((before, middle, after))
    return excerpts


def _spans_within(
    texts: list[str], settings: Settings, gram: Sequence[str]
) -> dict[str, list[tuple[int, int]]]:
    distinct = list(dict.fromkeys(texts))
    starts = list(accumulate((len(text) + 1 for text in distinct), initial=0))
    within: dict[str, list[tuple[int, int]]] = {text: [] for text in distinct}
    for start, end in spans("\n".join(distinct), settings, *gram):
        index = bisect_left(starts, end) - 1
        if start >= starts[index]:
            within[distinct[index]].append((start - starts[index], end - starts[index]))
    return within


def _lines_before(stream: Stream, places: Wholes) -> Wholes:
    lines = np.zeros_like(places)
    for start in range(0, len(stream.newlines), batches.PIECES):
        newlines = stream.newlines.read(start, start + batches.PIECES)
        if newlines[0] > places[-1]:
            break
        lines += newlines.searchsorted(places, "right")
    return lines
