import errno
from collections import Counter
from itertools import product
from tempfile import SpooledTemporaryFile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import by_hand
from tallygram.errors import InputError
from tallygram.progress import unwatched
from tallygram.settings import Settings
from tallygram.text import stream, tape
from tallygram.text.document import Document
from tallygram.text.hashing import hashes_of
from tallygram.text.interning import Interner
from tallygram.text.pieces import split
from tallygram.text.prose import Prose
from tallygram.text.typed import tokenise
from texts import awkward_texts, batches_of, conventions, sentence_rules


def blocks_of(text):
    """A block for every space, line end and Han character: all the places where a file may be cut."""
    return iter("".join(c + "\0" if c in " \n茶" else c for c in text).split("\0"))


@settings(max_examples=120)
@given(st.lists(awkward_texts, min_size=1, max_size=3), conventions, sentence_rules, st.integers(1, 12))
def test_texts_in_small_batches_read_as_they_do_when_typed(texts, convention, rule, size):
    chosen = Settings(sentences=rule, **convention)
    expected = [sentence for text in texts for sentence in tokenise(text, chosen)]
    with batches_of(size):
        prose = Prose(stream.stream_of(Document("text", blocks_of(text)) for text in texts))
        words, found = prose.words(chosen, unwatched), prose.sequences(chosen, unwatched)
        assert prose.sentence_count(chosen, unwatched) == len(expected)
    vocabulary = words.lexicon.vocabulary.to_list()
    assert [vocabulary[symbol] for symbol in found.symbols] == [word for s in expected for word in s]
    assert found.lengths.tolist() == [len(sentence) for sentence in expected]
    assert words.counts.tolist() == np.bincount(found.symbols, minlength=len(vocabulary)).tolist()
    assert vocabulary == sorted({"<s>", "</s>", "<unk>", *(word for s in expected for word in s)})


@pytest.mark.parametrize("punctuation", ["drop", "attached"])
def test_a_run_of_han_that_fills_several_batches_is_still_one_run(punctuation):
    text, chosen = "a 我喜欢。茶" + "好我，喜茶" * 5 + " b", Settings(punctuation=punctuation)
    with batches_of(4):
        prose = Prose(stream.stream_of([Document("text", blocks_of(text))]))
        found, words = prose.sequences(chosen, unwatched), prose.words(chosen, unwatched)
    assert words.lexicon.vocabulary.gather(found.symbols).to_list() == by_hand.words(
        text, "lower", punctuation
    )


@given(st.lists(st.lists(st.integers(0, 200), max_size=80), max_size=8), st.sampled_from([1, 2**40]))
def test_each_string_keeps_one_number_even_when_all_want_the_same_slot(groups, spacing):
    interner, numbers, strings = Interner(), [], []
    for group in groups:
        own, new = interner.numbers(interner.seek(np.array(group, np.uint64) * np.uint64(spacing)))
        numbers += own.tolist()
        strings += [str(group[place]) for place in new]
    assert [strings[number] for number in numbers] == [str(item) for group in groups for item in group]
    assert set(Counter(strings).values()) <= {1}


def test_a_tape_reads_the_same_after_it_spills_to_a_file(monkeypatch):
    monkeypatch.setattr(tape, "BYTES_IN_MEMORY", 16)
    numbers = tape.Tape(np.int32)
    for start in range(0, 30, 3):
        numbers.append(np.arange(start, start + 3, dtype=np.int32))
    assert numbers.read(4, 8).tolist() == [4, 5, 6, 7]
    assert numbers.read(28, 99).tolist() == [28, 29]


def test_a_full_disk_is_named_as_the_cause(monkeypatch):
    def full(self, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(SpooledTemporaryFile, "write", full)
    with pytest.raises(InputError, match=r"No space left.*TMPDIR"):
        tape.Tape(np.int32).append(np.arange(3, dtype=np.int32))


def test_pieces_that_differ_in_one_letter_or_in_order_have_different_hashes():
    blocks = ["abcdefgh", "abcdefgi", "bbcdefgh", "किता"]
    pieces = {"".join(parts)[:size] for parts in product(blocks, repeat=5) for size in range(1, 41)}
    found = split(" ".join([*pieces, *pieces]))
    hashes = hashes_of(found.data, found.starts, found.sizes).tolist()
    assert len(set(hashes)) == len(pieces)
    assert hashes[: len(pieces)] == hashes[len(pieces) :]
