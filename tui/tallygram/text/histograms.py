"""How many words or sentences there are of each length."""

import numpy as np
import polars as pl

from tallygram.progress import Progress
from tallygram.settings import UNKNOWN
from tallygram.text import batches
from tallygram.text.batches import offsets, slices
from tallygram.text.corpus import Ids, Sequences, Wholes
from tallygram.text.hashing import Hashes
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


def sentence_lengths(
    vocabulary: pl.Series, sentences: Sequences, over: str, progress: Progress
) -> dict[int, int]:
    # An <unk> has no letters to count, but it stands for a word of its sentence.
    is_word, bounds = are_words(vocabulary) | (vocabulary == UNKNOWN).to_numpy(), offsets(sentences.lengths)
    all_lengths, fingerprints = [], []
    for start, stop in batches.ranges(
        len(sentences.lengths), batches.STRINGS, "Measuring sentences", progress
    ):
        symbols = sentences.symbols[bounds[start] : bounds[stop]]
        counted = is_word.take(symbols)
        lengths = np.add.reduceat(counted, bounds[start:stop] - bounds[start], dtype=np.int64)
        all_lengths.append(lengths[lengths > 0])
        if over == "types":
            fingerprints.append(_fingerprints(symbols[counted], all_lengths[-1]))
    lengths = np.concatenate(all_lengths)
    if over == "types":
        lengths = lengths[pl.Series(np.concatenate(fingerprints)).arg_unique().to_numpy()]
    return histogram(lengths, np.ones_like(lengths))


def _fingerprints(symbols: Ids, lengths: Wholes) -> Hashes:
    """For each sentence, the sum of a hash of each word with its place."""
    starts = offsets(lengths)[:-1]
    placed = (np.arange(len(symbols)) - starts.repeat(lengths)) << 32 | symbols
    return np.add.reduceat(pl.Series(placed).hash().to_numpy(), starts)
