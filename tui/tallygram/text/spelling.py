"""A corpus of words as a corpus of letters."""

from dataclasses import replace

import numpy as np

from tallygram.errors import InputError, quoted
from tallygram.progress import Progress
from tallygram.settings import END, START
from tallygram.text.corpus import Corpus, Sequences
from tallygram.text.keys import check_total
from tallygram.text.letters import letters_of
from tallygram.text.lexicon import lexicon_of


def spelled(words: Corpus, progress: Progress) -> Corpus:
    """Spell each distinct word once, weighted by its count. A table of letters stays as it is."""
    lexicon = lexicon_of(words.vocabulary, letters_of, "Finding letters", progress)
    if words.table:
        is_of_letters = lexicon.sizes.max() == 1
        has_boundaries = words.counts[words.vocabulary.is_in((START, END)).to_numpy()].any()
        is_word_list = words.kind == "counts" and len(words.table.grams) == 1
        if is_of_letters and (has_boundaries or words.table.vocab_size or not is_word_list):
            return words
        if not is_word_list:
            longest = words.vocabulary[int(lexicon.sizes.argmax())]
            raise InputError(
                f"{words.name} has the word {quoted(longest)}, and only a text or the counts of single words "
                "can be spelled out as letters. Use --unit word."
            )
    lexicon = lexicon.without_boundaries()
    check_total(
        float((words.counts * lexicon.sizes.astype(np.float64)).sum()), f"the letters of {words.name}"
    )
    seen = np.flatnonzero((words.counts > 0) & (lexicon.sizes > 0))
    sequences = Sequences(lexicon.spell(seen), lexicon.sizes[seen], words.counts[seen])
    return replace(
        words,
        vocabulary=lexicon.vocabulary,
        counts=lexicon.counts(words.counts),
        sequence_count=int(words.counts[seen].sum()),
        sequences=lambda _: sequences,
        table=None,
    )
