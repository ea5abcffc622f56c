"""The places in a text where an n-gram occurs, and how many there are."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray

from tallygram.progress import Progress
from tallygram.settings import Settings
from tallygram.text import batches
from tallygram.text.corpus import Flags, Ids, Wholes
from tallygram.text.letters import letters_of
from tallygram.text.marking import Gram
from tallygram.text.prose import Prose, Words

_STAGE = "Searching"


@dataclass(frozen=True)
class Found:
    """The places of the first and last piece of the earliest occurrences."""

    total: int
    places: list[tuple[int, int]]


def find(prose: Prose, settings: Settings, gram: Gram, limit: int, progress: Progress) -> Found:
    words = prose.words(settings, progress)
    vocabulary = words.lexicon.vocabulary
    if settings.unit == "letter":
        return _within_words(words, _times_in_each(vocabulary, gram, progress), limit, progress)
    wanted = [vocabulary.index_of(symbol) for symbol in gram.symbols]
    if None in wanted:
        return Found(0, [])
    if len(wanted) == 1 and not (gram.opens or gram.closes):
        return _within_words(
            words, (np.arange(len(vocabulary)) == wanted[0]).astype(np.int64), limit, progress
        )
    return _across_words(prose, settings, gram, np.array(wanted, np.int32), limit, progress)


def _starts(fits: list[Flags], opens: Flags, gram: Gram) -> NDArray[np.intp]:
    """`fits[j]` marks the gram's jth symbol. `opens` is one longer, and marks the first of each sequence.

    A gram of a marker alone is found at the symbol beside that marker.
    """
    size = max(len(fits), 1)
    room = max(len(opens) - size, 0)
    is_start = opens[:room].copy() if gram.opens else np.ones(room, np.bool_)
    for offset, fit in enumerate(fits):
        is_start &= fit[offset : offset + room]
        if offset:
            is_start &= ~opens[offset : offset + room]
    return np.flatnonzero(is_start & opens[size : size + room] if gram.closes else is_start)


def _times_in_each(vocabulary: pl.Series, gram: Gram, progress: Progress) -> Wholes:
    candidates = np.flatnonzero(vocabulary.str.contains("".join(gram.symbols), literal=True).to_numpy())
    times = np.zeros(len(vocabulary), np.int64)
    for start, stop in batches.ranges(len(candidates), batches.STRINGS, _STAGE, progress):
        letters, sizes = letters_of(vocabulary.gather(candidates[start:stop]))
        opens = np.zeros(len(letters) + 1, np.bool_)
        opens[batches.offsets(sizes)] = True
        found = _starts([(letters == symbol).to_numpy() for symbol in gram.symbols], opens, gram)
        np.add.at(times, candidates[start:stop].repeat(sizes)[found], 1)
    return times


def _within_words(words: Words, times: Wholes, limit: int, progress: Progress) -> Found:
    """Find what each word holds so many times. The total is known, so the search stops when it has enough."""
    total, numbers = int(times @ words.counts), words.pieces.numbers
    in_piece = np.diff(batches.offsets(times.take(words.lexicon.symbols))[words.lexicon.starts])
    holds, wanted = in_piece > 0, min(total, limit)
    places: list[int] = []
    for start, stop in batches.ranges(len(numbers), batches.PIECES, _STAGE, progress):
        if len(places) >= wanted:
            break
        batch = numbers.read(start, stop)
        found = np.flatnonzero(holds.take(batch))[:wanted]
        places += (start + found).repeat(in_piece[batch[found]].clip(max=wanted)).tolist()
    return Found(total, [(place, place) for place in places[:wanted]])


def _across_words(
    prose: Prose, settings: Settings, gram: Gram, wanted: Ids, limit: int, progress: Progress
) -> Found:
    lexicon, size = prose.words(settings, progress).lexicon, max(len(wanted), 1)
    symbols, places, opens = np.empty(0, np.int32), np.empty(0, np.int64), np.empty(0, np.bool_)
    total, is_opening = 0, True
    first: list[tuple[int, int]] = []

    def search(symbols: Ids, opens: Flags) -> None:
        nonlocal total
        found = _starts([symbols == symbol for symbol in wanted], opens, gram)
        total += len(found)
        found = found[: limit - len(first)]
        first.extend(zip(places[found].tolist(), places[found + size - 1].tolist(), strict=True))

    for stretch in prose.stretches(settings, _STAGE, progress):
        sizes = lexicon.sizes.take(stretch.numbers)
        before = batches.offsets(sizes)
        marks = np.zeros(before[-1] + 1, np.bool_)
        marks[0] = is_opening
        marks[before[np.flatnonzero(stretch.opens)]] = True
        is_opening = marks[-1]
        # Whether the last few words close a sentence is not yet known, so they are searched with the next.
        symbols = np.concatenate([symbols[-size:], lexicon.spell(stretch.numbers)])
        places = np.concatenate([places[-size:], (stretch.start + np.arange(len(sizes))).repeat(sizes)])
        opens = np.concatenate([opens[-size:], marks[:-1]])
        search(symbols, opens)
    places = places[-size:]
    search(symbols[-size:], np.append(opens[-size:], True))
    return Found(total, first)
