"""How many words or sentences there are of each length."""

import numpy as np
import polars as pl

from tallygram.progress import Progress
from tallygram.settings import UNKNOWN
from tallygram.text.batches import offsets, slices
from tallygram.text.corpus import Sequences, Wholes
from tallygram.text.interning import hashes_of
from tallygram.text.letters import letters_of
from tallygram.text.words import are_words


def histogram(lengths: Wholes, weights: Wholes) -> dict[int, int]:
    rows = pl.DataFrame({"length": lengths, "count": weights})
    return dict(rows.group_by("length").sum().sort("length").iter_rows())


def word_lengths(vocabulary: pl.Series, counts: Wholes, over: str, progress: Progress) -> dict[int, int]:
    chosen = np.flatnonzero(are_words(vocabulary) & (counts > 0))
    lengths = [
        letters_of(words)[1] for words in slices(vocabulary.gather(chosen), "Measuring words", progress)
    ]
    return histogram(np.concatenate(lengths), counts[chosen] if over == "tokens" else np.ones_like(chosen))


def sentence_lengths(vocabulary: pl.Series, sentences: Sequences, over: str) -> dict[int, int]:
    # An <unk> has no letters to count, but it stands for a word of its sentence.
    is_word = (are_words(vocabulary) | (vocabulary == UNKNOWN).to_numpy()).take(sentences.symbols)
    lengths = np.add.reduceat(is_word, offsets(sentences.lengths)[:-1], dtype=np.int64)
    lengths = lengths[lengths > 0]
    if over == "types" and len(lengths):
        starts = offsets(lengths)[:-1]
        placed = (np.arange(lengths.sum()) - starts.repeat(lengths)) << 32 | sentences.symbols[is_word]
        fingerprints = np.add.reduceat(hashes_of(pl.Series(placed)), starts)
        lengths = lengths[pl.Series(fingerprints).arg_unique().to_numpy()]
    return histogram(lengths, np.ones_like(lengths))
