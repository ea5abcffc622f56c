from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import by_hand
from tallygram.errors import InputError
from tallygram.progress import unwatched
from tallygram.settings import Settings
from texts import awkward_texts, batches_of, conventions, corpus_of, counts_in, reading_of, sequences_in

TEA = "I like tea\nI like coffee\n"


def rows_in(corpus):
    return {
        " ".join(corpus.vocabulary.gather(gram)): count
        for grams, counts in zip(corpus.table.grams, corpus.table.counts, strict=True)
        for gram, count in zip(grams, counts.tolist(), strict=True)
    }


def probabilities_in(corpus):
    return {
        " ".join(corpus.vocabulary.gather(list(gram))): p for gram, p in corpus.table.probabilities.items()
    }


def test_a_text_gives_its_words_counts_and_sentences():
    corpus = corpus_of(TEA)
    assert corpus.vocabulary.to_list() == ["</s>", "<s>", "<unk>", "coffee", "i", "like", "tea"]
    assert corpus.counts.tolist() == [0, 0, 0, 1, 2, 2, 1]
    assert (corpus.kind, corpus.sequence_count, corpus.table) == ("text", 2, None)
    assert sequences_in(corpus) == [["i", "like", "tea"], ["i", "like", "coffee"]]


def test_one_reading_serves_every_convention_and_repeats_no_work():
    reading, trigram = reading_of("The cat. the cat"), Settings(order=3, smoothing="add-k")
    assert counts_in(reading.corpus(Settings(case="keep"))) == {"The": 1, "the": 1, "cat": 2}
    assert reading.corpus(Settings(sentences="lines")).sequence_count == 1
    assert reading.corpus(trigram).counts is reading.corpus(Settings()).counts
    assert reading.corpus(trigram).settings is trigram
    assert reading.serves(Settings(unit="letter", punctuation="keep"))
    for change in ({"read_as": "text"}, {"encoding": "cp1252"}, {"gutenberg": "keep"}):
        assert not reading.serves(Settings(**change))


def test_a_note_says_when_line_breaks_were_taken_for_wrapping():
    text = "the cat sat on the mat and looked at the door\n" * 3 + "until it opened."
    assert "--sentences lines" in corpus_of(text).notes[-1]
    assert not corpus_of(text, sentences="lines").notes
    assert not corpus_of(TEA).notes


def test_the_preview_is_the_opening_of_the_input():
    assert (reading_of("a b", "c").preview, reading_of("a b", "c").size) == ("a b\nc", 4)
    long = reading_of("word " * 50_000)
    assert (long.preview, long.size) == ("word " * 20_000, 250_000)


@pytest.mark.parametrize("text", ["\n", "?! ...", "<s> </s>"])
def test_a_text_with_no_words_is_refused(text):
    with pytest.raises(InputError, match="no words"):
        corpus_of(text)


def test_work_that_was_cancelled_can_be_asked_for_again():
    def cancel(stage, done):
        raise KeyboardInterrupt

    reading = reading_of(TEA)
    with pytest.raises(KeyboardInterrupt):
        reading.corpus(Settings(), cancel)
    assert reading.corpus(Settings()).counts.sum() == 6


def test_threads_can_share_a_reading():
    reading = reading_of("A b, c. " * 200)
    choices = [
        Settings(case=case, punctuation=p) for case in ("lower", "keep") for p in ("drop", "attached")
    ] * 2
    with batches_of(50), ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda chosen: sequences_in(reading.corpus(chosen)), choices))
    assert found == [[by_hand.words("A b, c.", s.case, s.punctuation)] * 200 for s in choices]


@given(awkward_texts, conventions)
def test_letters_and_word_lengths_agree_with_spelling_every_word_by_hand(text, convention):
    words = [word for word in by_hand.words(text, **convention) if word not in ("<s>", "</s>")]
    measured = [w for w in words if w != "<unk>" and any(by_hand.kind(w, at) for at in range(len(w)))]
    assume(measured)
    reading, chosen = reading_of(text, read_as="text"), Settings(unit="letter", **convention)
    corpus = reading.corpus(chosen)
    assert counts_in(corpus) == Counter(letter for word in words for letter in by_hand.letters(word))
    weights = corpus.sequences(unwatched).weights
    assert dict(zip(map("".join, sequences_in(corpus)), weights, strict=True)) == Counter(words)
    assert corpus.sequence_count == len(words)
    assert reading.length_counts(chosen) == Counter(len(by_hand.letters(word)) for word in measured)


def test_lengths_are_over_every_occurrence_or_the_distinct_ones():
    reading, kept = reading_of("a bb a.\nA bb a!\nbb a a\n?\nकिताब <unk>"), Settings(punctuation="keep")
    assert reading.length_counts(kept) == {1: 6, 2: 3, 3: 1}
    assert reading.length_counts(kept, over="types") == {1: 1, 2: 1, 3: 1}
    assert reading.length_counts(kept, of="sentences") == {2: 1, 3: 3}
    assert reading.length_counts(kept.but(unit="letter"), of="sentences", over="types") == {2: 1, 3: 2}


@given(st.lists(st.lists(st.sampled_from("ab,"), min_size=1, max_size=4), min_size=1), st.integers(1, 4))
def test_sentence_lengths_agree_with_counting_each_line(lines, batch):
    sentences = [words for line in lines if (words := tuple(word for word in line if word != ","))]
    assume(sentences)
    reading, kept = reading_of("\n".join(map(" ".join, lines)), read_as="text"), Settings(punctuation="keep")
    with batches_of(batch):
        assert reading.length_counts(kept, "sentences") == Counter(map(len, sentences))
        assert reading.length_counts(kept, "sentences", "types") == Counter(map(len, set(sentences)))


def test_an_empty_file_beside_a_table_changes_nothing():
    assert rows_in(corpus_of(" \n", "a b: 1\nb c: 2")) == {"a b": 1, "b c": 2}


def test_tables_of_lengths_add_up_and_give_themselves():
    reading = reading_of("length,count\n1,5\n3,2\n", "length,count\n3,1\n4,1\n")
    assert reading.length_counts(Settings(), of="sentences") == {1: 5, 3: 3, 4: 1}
    assert reading.corpus(Settings(unit="letter")).length_table == {1: 5, 3: 3, 4: 1}


def test_a_table_says_which_lengths_it_cannot_give():
    assert reading_of("a: 4, the: 6, zero: 0").length_counts(Settings()) == {1: 4, 3: 6}
    with pytest.raises(InputError, match="no sentences"):
        reading_of("a: 4, b: 3").length_counts(Settings(), of="sentences")
    with pytest.raises(InputError, match="no counts of single words"):
        reading_of("a b: 4\nb c: 3").length_counts(Settings())


def test_keys_are_tidied_and_merged_but_never_dropped_or_cut():
    corpus = corpus_of("word\tcount\nDon’t\t2\ndon't\t3\nand/or\t1\n?\t4\n<EOS>\t2\n\u00ad\t1\nnone\t0\n")
    assert rows_in(corpus) == {"don't": 5, "and/or": 1, "?": 4, "</s>": 2, "\u00ad": 1, "none": 0}
    assert counts_in(corpus)["don't"] == 5
    assert corpus.table.is_complete


def test_a_table_of_longer_keys_is_partial_and_may_skip_an_order():
    corpus = corpus_of("want: 9\n<S> I want: 2\n<s> i want: 1\n")
    assert rows_in(corpus) == {"want": 9, "<s> i want": 3}
    assert [grams.shape for grams in corpus.table.grams] == [(1, 1), (0, 2), (1, 3)]
    assert not corpus.table.is_complete


def test_texts_and_word_counts_add_up_as_counts():
    corpus = corpus_of(TEA, "Tea: 10, milk: 1", "tea 5\nmilk 1\n")
    assert counts_in(corpus) == {"i": 2, "like": 2, "coffee": 1, "tea": 16, "milk": 2}
    assert (corpus.kind, corpus.sequences) == ("counts", None)


def test_word_counts_are_spelled_out_with_their_weights():
    corpus = corpus_of("ab: 3, b: 2, z: 0", unit="letter")
    assert (counts_in(corpus), corpus.sequence_count, corpus.table) == ({"a": 3, "b": 5}, 5, None)
    assert sequences_in(corpus) == [["a", "b"], ["b"]]
    assert corpus.sequences(unwatched).weights.tolist() == [3, 2]
    assert "z" in corpus.vocabulary


@pytest.mark.parametrize("table", ["a b: 3\nb a: 1", "a: 3\n</s>: 1", "V = 26\na: 3\nb: 1"])
def test_a_table_that_already_counts_letters_is_not_spelled_again(table):
    assert rows_in(corpus_of(table, unit="letter")) == rows_in(corpus_of(table))


def test_the_probabilities_of_two_spellings_of_a_word_add_up():
    corpus = corpus_of("P(The|of) = 0.1\nP(the|of) = 0.2\nP(a|of) = 1/4", "P(a|Of) = 0.25\nP(of) = 0.5")
    assert probabilities_in(corpus) == {
        "of the": Fraction(3, 10),
        "of a": Fraction(1, 4),
        "of": Fraction(1, 2),
    }
    assert not corpus.counts.any()


@pytest.mark.parametrize(
    ("texts", "switches", "cause"),
    [
        ([TEA, "a b: 1\nb c: 2"], {}, "text and .* n-gram counts"),
        ([TEA, "length,count\n1,5\n2,2"], {}, "text and .* lengths"),
        (["a: 1, b: 2", "P(a) = 0.5\nP(b) = 0.5"], {}, "counts and .* probabilities"),
        (["P(a) = 0.5\nP(b) = 0.5", "P(a) = 0.4\nP(c) = 0.1"], {}, "two probabilities"),
        (["P(a|I) = 0.5\nP(a|i) = 0.4"], {}, "disagree"),
        (["P(a|i) = 0.6\nP(A|i) = 0.6"], {}, "more than 1"),
        (["a b c d e f: 1\na: 2"], {"read_as": "counts"}, "over 5 words"),
        (["a: 0, b: 0"], {}, "Every count"),
        (["V = 9\na: 1\nb: 2", "V = 8\na: 1\nb: 2"], {}, "V is stated"),
        (["a 900000000000000000\nb 1"] * 11, {}, r"more than 10\^18"),
        (["abcdefghijkl 900000000000000000\nb 1"], {"unit": "letter"}, r"more than 10\^18"),
        (["want to: 3\nto go: 1"], {"unit": "letter"}, "--unit word"),
    ],
)
def test_input_that_cannot_be_one_corpus_is_refused_with_its_cause(texts, switches, cause):
    with pytest.raises(InputError, match=cause):
        corpus_of(*texts, **switches)
