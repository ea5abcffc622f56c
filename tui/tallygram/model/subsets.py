"""Corpora made from a corpus: with its rare words merged, or with a share held out."""

from dataclasses import replace
from fractions import Fraction

import numpy as np

from tallygram.errors import InputError
from tallygram.model.vocabulary import Markers
from tallygram.progress import Progress
from tallygram.text.corpus import Corpus, Flags, Sequences, Table


def without_rare(corpus: Corpus, min_count: int) -> Corpus:
    """Turn each word that occurs fewer than `min_count` times into <unk>."""
    if min_count == 1:
        return corpus
    if corpus.kind == "probabilities" or (corpus.table and len(corpus.table.grams) > 1):
        raise InputError("--min-count needs text or a table of word counts. Leave it out for this table.")
    return _keeping(corpus, corpus.counts >= min_count)


def hold_out(corpus: Corpus, share: Fraction, seed: int, progress: Progress) -> tuple[Corpus, Corpus]:
    """Deal the sequences at random into a part to train on and a part to test on."""
    if corpus.sequences is None or (corpus.sequence_count or 0) < 2:
        raise InputError(f"Holding out needs a text of two sentences or more, and {corpus.name} is not one.")
    whole = corpus.sequences(progress)
    weights = np.ones(len(whole.lengths), np.int64) if whole.weights is None else whole.weights
    total = int(weights.sum())
    if total >= 10**9:
        raise InputError(f"{corpus.name} has {total:,} sequences. Holding out takes fewer than a billion.")
    size = min(max(round(total * share), 1), total - 1)
    held = np.random.default_rng(seed).multivariate_hypergeometric(weights, size)
    training = _weighted(corpus, whole, weights - held)
    return _keeping(training, training.counts > 0), _weighted(corpus, whole, held)


def _weighted(corpus: Corpus, whole: Sequences, weights: np.ndarray) -> Corpus:
    kept = weights > 0
    part = Sequences(
        whole.symbols[np.repeat(kept, whole.lengths)],
        whole.lengths[kept],
        None if whole.weights is None else weights[kept],
    )
    counts = np.zeros_like(corpus.counts)
    np.add.at(counts, part.symbols, 1 if part.weights is None else np.repeat(part.weights, part.lengths))
    return replace(corpus, counts=counts, sequence_count=int(weights.sum()), sequences=lambda _: part)


def _keeping(corpus: Corpus, kept: Flags) -> Corpus:
    """Keep these symbols and the markers; the rest become <unk>."""
    markers = Markers.of(corpus.vocabulary)
    kept[list(markers)] = True
    renamed = np.cumsum(kept, dtype=np.int32) - np.int32(1)
    renamed[~kept] = renamed[markers.unknown]
    counts = np.zeros(np.count_nonzero(kept), np.int64)
    np.add.at(counts, renamed, corpus.counts)
    smaller = replace(corpus, vocabulary=corpus.vocabulary.filter(kept), counts=counts)
    if corpus.table:
        rows = np.unique(renamed[corpus.table.grams[0]])
        return replace(
            smaller, table=Table((rows[:, None],), (counts[rows],), {}, True, corpus.table.vocab_size)
        )

    def sequences(progress: Progress) -> Sequences:
        assert corpus.sequences is not None
        whole = corpus.sequences(progress)
        return replace(whole, symbols=renamed[whole.symbols])

    return replace(smaller, sequences=sequences)
