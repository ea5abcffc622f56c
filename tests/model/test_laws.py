import math
from collections import Counter
from itertools import islice

import pytest
from hypothesis import given, settings

from by_the_book import Book
from tallygram.model import counting, perplexity
from tallygram.model.distribution import Distribution
from tallygram.model.rows import Rows
from tallygram.model.sampling import samples
from tallygram.settings import SMOOTHINGS
from training import NORMALISED, contexts, corpus_of, lines, models, sentences, train

RARE_SWITCHES = {
    "vocab_adds": ["auto", "none", "start,end,unk"],
    "vocab_size": ["auto", 20],
    "count_start": ["no", "yes"],
    "first_word": ["unigram", "skip"],
    "context_total": ["followers", "raw"],
    "padding": ["single", "full"],
    "base": ["uniform", "unigram"],
    "min_count": [1, 2],
}


@settings(max_examples=250)
@given(sentences, models(), sentences)
def test_each_factor_is_what_the_definitions_give(corpus, switches, text):
    model = train(lines(corpus), **switches)
    book = Book(corpus, model.settings)
    for factor in model.score(lines([*text[:2], ["a", "z", "b"]])).factors:
        word = factor.word if factor.word in book.words else "<unk>"
        assert factor.exact == book.p(word, factor.context)


@settings(max_examples=250)
@given(sentences, models(NORMALISED, min_count=[1, 2], base=["uniform", "unigram"]), contexts)
def test_a_distribution_sums_to_exactly_one(corpus, switches, context):
    spread = Distribution(train(lines(corpus), **switches), context)
    values = [factor.exact for _, factor in spread.likeliest()]
    if switches["smoothing"] == "mle" or switches["base"] == "unigram":
        if None in values:
            assert set(values) == {None}
            return
    else:
        assert min(values) > 0
    assert sum(values) == 1
    assert spread.total == 1


@given(sentences, models(NORMALISED[1:], vocab_size=[9, 1000]), contexts)
def test_the_words_that_a_stated_vocabulary_does_not_list_take_their_share(corpus, switches, context):
    assert Distribution(train(lines(corpus), **switches), context).total == pytest.approx(1)


@settings(max_examples=250)
@given(sentences, models(**RARE_SWITCHES), sentences)
def test_the_fast_path_equals_the_exact_one(corpus, switches, text):
    model, typed = train(lines(corpus), **switches), lines([*text, ["a", "z"]])
    fast, exact = perplexity.perplexity(model, corpus_of(typed, **switches)), model.score(typed)
    assert fast.predicted == len(exact.factors)
    assert fast.unknown == sum(factor.is_unknown for factor in exact.factors)
    assert fast.log10 == pytest.approx(exact.log10)
    rows = Rows.of(model)
    assert rows.probabilities() == pytest.approx([float(row.factor.exact) for row in rows.worked()])


@given(sentences, models(["mle"], unit=["word", "letter"]))
def test_n_grams_are_counted_alike_in_batches_of_any_size(corpus, switches):
    text = " ".join(map("".join, corpus)) if switches["unit"] == "letter" else lines(corpus)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(counting, "_BATCH", 3)
        patch.setattr(perplexity, "_BATCH", 4)
        model = train(text, **switches)
        fast = perplexity.perplexity(model, model.corpus)
    n, book = model.settings.n, Book(corpus, model.settings)
    expected = [(gram, count) for gram, count in book.raw.items() if len(gram) == n and gram != ("<s>",)]
    listed = [(row.factor.gram, row.count) for row in Rows.of(model).worked()]
    assert listed == sorted(expected, key=lambda row: (-row[1], row[0]))
    assert fast.log10 == pytest.approx(model.score(text).log10)


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
def test_first_words_are_drawn_as_often_as_the_distribution_says(smoothing):
    model = train("a b\na c\nb a\na b b", order=2, smoothing=smoothing)
    drawn = Counter(sample.draws[0].word for sample in islice(samples(model, 7, 1), 4000))
    book = Book([["a", "b"], ["a", "c"], ["b", "a"], ["a", "b", "b"]], model.settings)
    shares = {word: book.p(word, ("<s>",)) for word in book.words}
    for word, share in shares.items():
        expected = 4000 * share / sum(shares.values())
        assert abs(drawn[word] - expected) <= 4 * math.sqrt(expected)
