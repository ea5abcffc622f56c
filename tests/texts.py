"""Texts to read, and ways to look at what was read."""

from contextlib import contextmanager
from unittest.mock import patch

import numpy as np
from hypothesis import strategies as st

from tallygram.progress import unwatched
from tallygram.settings import Settings
from tallygram.text import batches
from tallygram.text.reading import read
from tallygram.text.source import Source

FRAGMENTS = [
    *"abZIİéßΣ7२.,-'’\"“”()!?।。_<>/ 茶我",
    *["the", "U.K.", "3.14", "1,00,000", ",12", "ﬁ", "e\u0301", "\u00ad", "\u200e", "क्\u200dष", "कि", "ज़"],
    *["<s>", "</S>", "<\\s>", "<EOS>", "<unk>", "Dr.", "...", " ", " ", "  ", "\t", "\u00a0", "\n", "\n\n"],
]
awkward_texts = st.lists(st.sampled_from(FRAGMENTS), max_size=60).map("".join)
conventions = st.fixed_dictionaries(
    {"case": st.sampled_from(["lower", "keep"]), "punctuation": st.sampled_from(["drop", "keep", "attached"])}
)
sentence_rules = st.sampled_from(["auto", "lines", "punctuation"])


def reading_of(*texts, **switches):
    return read(Source(texts=texts), Settings.of(**switches))


def corpus_of(*texts, **switches):
    return reading_of(*texts, **switches).corpus(Settings.of(**switches))


def counts_in(corpus):
    return {
        symbol: count
        for symbol, count in zip(corpus.vocabulary, corpus.counts.tolist(), strict=True)
        if count
    }


def sequences_in(corpus):
    found = corpus.sequences(unwatched)
    parts = np.split(found.symbols, found.lengths.cumsum()[:-1])
    return [corpus.vocabulary.gather(part).to_list() for part in parts]


@contextmanager
def batches_of(size):
    with patch.multiple(batches, CHARACTERS=size, PIECES=size, STRINGS=size):
        yield
