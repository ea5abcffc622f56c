"""Running text under any convention: its words, and the sentences that they make."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from tallygram.parallel import in_parallel
from tallygram.progress import Progress
from tallygram.settings import Settings
from tallygram.text import batches
from tallygram.text.corpus import Ids, Sequences, Wholes
from tallygram.text.lexicon import Lexicon, lexicon_of
from tallygram.text.memo import Memo
from tallygram.text.sentences import LOOK_BACK, Edges, edges_of, sentence_starts
from tallygram.text.stream import Pieces, Stream, uncut_pieces
from tallygram.text.words import tokens_of


@dataclass(frozen=True, eq=False)
class Words:
    """The pieces of a text, the words of each, and how often each word occurs."""

    pieces: Pieces
    lexicon: Lexicon
    counts: Wholes


@dataclass(frozen=True, eq=False)
class Stretch:
    """The pieces from place `start` on, and whether a sentence has just ended at each."""

    start: int
    numbers: Ids
    opens: NDArray[np.bool_]


class Prose:
    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self._uncut: Memo[Pieces] = Memo()
        self._edges: Memo[Edges] = Memo()
        self._words: Memo[Words] = Memo()
        self._sentence_counts: Memo[int] = Memo()

    def words(self, settings: Settings, progress: Progress) -> Words:
        def find() -> Words:
            pieces = self.stream.pieces
            if settings.punctuation == "attached":
                pieces = self._uncut.get((), lambda: uncut_pieces(self.stream, progress))
            lexicon = lexicon_of(
                pieces.strings, partial(tokens_of, settings=settings), "Finding words", progress
            )
            lexicon = lexicon.without_boundaries()
            return Words(pieces, lexicon, lexicon.counts(pieces.counts))

        return self._words.get((settings.case, settings.punctuation), find)

    def sentence_count(self, settings: Settings, progress: Progress) -> int:
        return self._sentence_counts.get(
            (settings.punctuation, settings.sentences),
            lambda: sum(map(len, self._sentence_lengths(settings, progress))),
        )

    def sequences(self, settings: Settings, progress: Progress) -> Sequences:
        words = self.words(settings, progress)
        symbols, filled = np.empty(words.counts.sum(), np.int32), 0

        def spelled(places: tuple[int, int]) -> Ids:
            return words.lexicon.spell(words.pieces.numbers.read(*places))

        for batch in in_parallel(spelled, self._ranges("Putting words in order", progress)):
            symbols[filled : filled + len(batch)] = batch
            filled += len(batch)
        return Sequences(symbols, np.concatenate(list(self._sentence_lengths(settings, progress))))

    def stretches(self, settings: Settings, stage: str, progress: Progress) -> Iterator[Stretch]:
        stream, numbers = self.stream, self.words(settings, progress).pieces.numbers
        edges = self._edges.get((), lambda: edges_of(stream.pieces.strings, progress))

        def stretch(places: tuple[int, int]) -> Stretch:
            start, stop = places
            first = max(start - LOOK_BACK, 0)
            cut, gaps = stream.pieces.numbers.read(first, stop), stream.gaps.read(first, stop)
            layouts = stream.layouts.repeat(np.diff(stream.starts.clip(first, stop), append=stop))
            opens = sentence_starts(edges, cut, gaps, layouts, settings)
            return Stretch(start, numbers.read(start, stop), opens[start - first :])

        return in_parallel(stretch, self._ranges(stage, progress))

    def _ranges(self, stage: str, progress: Progress) -> Iterator[tuple[int, int]]:
        return batches.ranges(len(self.stream), batches.PIECES, stage, progress)

    def _sentence_lengths(self, settings: Settings, progress: Progress) -> Iterator[Wholes]:
        sizes, unfinished = self.words(settings, progress).lexicon.sizes, 0
        for stretch in self.stretches(settings, "Finding sentences", progress):
            before = batches.offsets(sizes.take(stretch.numbers))
            lengths = np.diff(before[np.flatnonzero(stretch.opens)], prepend=-unfinished, append=before[-1])
            unfinished = int(lengths[-1])
            yield lengths[:-1][lengths[:-1] > 0]
        yield np.array([unfinished] if unfinished else [], np.int64)
