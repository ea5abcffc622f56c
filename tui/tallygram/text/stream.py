"""Documents as one stream of numbered pieces, which is replayed under each convention."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain

import numpy as np
import polars as pl
from numpy.typing import NDArray

from tallygram.parallel import in_parallel
from tallygram.progress import Progress
from tallygram.text import batches
from tallygram.text.corpus import Wholes
from tallygram.text.document import Document
from tallygram.text.hashing import hashes_of
from tallygram.text.interning import Interner, Sought
from tallygram.text.layout import SAMPLE, Opening, layout_of
from tallygram.text.pieces import BLANK_LINE, GLUED, Split, last_boundary, split, strings_of, uncut
from tallygram.text.tape import Tape


@dataclass(frozen=True, eq=False)
class Pieces:
    """The distinct pieces, how often each occurs, and the number of the piece at each place in the text."""

    strings: pl.Series
    counts: Wholes
    numbers: Tape[np.int32]


@dataclass(frozen=True, eq=False)
class Stream:
    """`gaps` has what comes before each place, `newlines` the place after each line end,
    and `starts` and `layouts` the first place and the layout of each document."""

    pieces: Pieces
    gaps: Tape[np.uint8]
    newlines: Tape[np.uint32]
    documents: tuple[Opening, ...]
    starts: Wholes
    layouts: NDArray[np.uint8]
    is_cut: bool

    def __len__(self) -> int:
        return len(self.gaps)

    @property
    def names(self) -> list[str]:
        """The documents that hold anything but white space."""
        return [
            self.documents[index].name for index in np.flatnonzero(np.diff(self.starts, append=len(self)))
        ]


class _Tally:
    def __init__(self) -> None:
        self.interner, self._counts, self._numbers = Interner(), np.zeros(0, np.int64), Tape(np.int32)

    def add(self, sought: Sought) -> Wholes:
        """Count some pieces, and give the places of the new ones."""
        numbers, new = self.interner.numbers(sought)
        if len(self.interner) > len(self._counts):
            known, self._counts = self._counts, np.zeros(2 * len(self.interner), np.int64)
            self._counts[: len(known)] = known
        np.add.at(self._counts, numbers, 1)
        self._numbers.append(numbers)
        return new

    def pieces(self, strings: Iterable[pl.Series]) -> Pieces:
        return Pieces(pl.concat(strings, rechunk=True), self._counts[: len(self.interner)], self._numbers)


def stream_of(documents: Iterable[Document]) -> Stream:
    openings: list[Opening] = []
    tally, gaps, newlines, is_cut = _Tally(), Tape(np.uint8), Tape(np.uint32), False
    line_ends, spaced = 1, []
    for batch, sought in in_parallel(
        partial(_split_and_seek, tally.interner), _batched(_texts(documents, openings))
    ):
        # The line ends that closed the batch before are part of the first gap of this one.
        if len(batch.gaps):
            batch.gaps[0], line_ends = min(int(batch.gaps[0]) + line_ends, BLANK_LINE), 0
        line_ends += int(np.count_nonzero(batch.newlines == len(batch.gaps)))
        is_cut = is_cut or not batch.gaps.all()
        newlines.append((batch.newlines + len(gaps)).astype(np.uint32))
        gaps.append(batch.gaps)
        spaced.append(batch.spaced(tally.add(sought)))
    starts = [newlines.read(opening.line - 1, opening.line)[0] if opening.line else 0 for opening in openings]
    layouts = np.array([opening.layout for opening in openings], np.uint8)
    pieces = tally.pieces([strings_of(b"".join(spaced))])
    return Stream(pieces, gaps, newlines, tuple(openings), np.array(starts, np.int64), layouts, is_cut)


def uncut_pieces(stream: Stream, progress: Progress) -> Pieces:
    """The pieces as white space alone divides them, at the same places."""
    if not stream.is_cut:
        return stream.pieces
    tally, start, strings = _Tally(), 0, []
    while start < len(stream):
        progress("Finding words", start / len(stream))
        size = batches.PIECES
        while (
            start + size < len(stream)
            and (gap := stream.gaps.read(start + size, start + 2 * size))[0] == GLUED
        ):
            size += int(gap.astype(bool).argmax()) or len(gap)
        numbers = stream.pieces.numbers.read(start, start + size)
        pieces = uncut(stream.pieces.strings.gather(numbers), stream.gaps.read(start, start + size))
        strings.append(batches.copied(pieces, tally.add(tally.interner.seek(pieces.hash().to_numpy()))))
        start += size
    return tally.pieces(strings)


def _split_and_seek(interner: Interner, part: tuple[str, bool]) -> tuple[Split, Sought]:
    text, is_glued = part
    batch = split(text)
    if is_glued:
        batch.gaps[0] = GLUED
    return batch, interner.seek(hashes_of(batch.data, batch.starts, batch.sizes))


def _texts(documents: Iterable[Document], openings: list[Opening]) -> Iterator[str]:
    """Every block, with a blank line after each document. Where each begins is added to `openings`."""
    line = 0
    for document in documents:
        opening: list[str] = []
        while sum(map(len, opening)) < SAMPLE and (block := next(document.blocks, None)) is not None:
            opening.append(block)
        openings.append(Opening(document.name, layout_of("".join(opening)), line))
        for block in chain(opening, document.blocks, ["\n\n"]):
            line += block.count("\n")
            yield block


def _batched(texts: Iterable[str]) -> Iterator[tuple[str, bool]]:
    """Join small texts, so that a folder of them is as quick as one file. Say which batches begin mid-run."""
    held: list[str] = []
    size, is_glued = 0, False
    for text in texts:
        size += len(text)
        if size >= batches.CHARACTERS and (end := last_boundary(text)):
            yield "".join([*held, text[:end]]), is_glued
            held, size, is_glued = [text[end:]], len(text) - end, not text[end - 1].isspace()
        else:
            held.append(text)
    yield "".join(held), is_glued
