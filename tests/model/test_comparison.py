import weakref
from fractions import Fraction

import pytest

from tallygram.errors import InputError
from tallygram.model import counting
from tallygram.model.comparison import compare, sweep
from tallygram.model.distribution import Distribution
from tallygram.model.matrix import matrix
from tallygram.model.rows import Rows
from tallygram.model.score import ranks
from tallygram.model.subsets import hold_out
from tallygram.progress import unwatched
from training import SAM, TEA, corpus_of, train


def test_every_estimator_works_on_two_lines_at_every_order():
    found = compare(train(TEA), "I like tea", 5, unwatched)
    assert len(found.trials) == 50
    assert found.trials[1, "mle"].result.exact == Fraction(2 * 2 * 1 * 2, 8**4)
    assert found.trials[2, "mle"].result.exact == Fraction(1, 2)
    assert found.best.result.perplexity == pytest.approx(2 ** (1 / 4))


def test_add_one_moves_mass_to_words_that_never_followed():
    mass = compare(train(TEA), "I like tea", 2, unwatched).masses(2, ["like"])["add-k"]
    assert (mass.seen, mass.unseen, mass.unknown) == pytest.approx((4 / 8, 3 / 8, 1 / 8))


def test_the_sweep_finds_the_k_that_matches_the_test_text():
    # With k = 1, (3 + k)/(4 + 2k) is 2/3, which is the share of a in the test text.
    model = train("a a a b", k="1/10", vocab_adds="none")
    assert sweep(model, corpus_of("a a b"), unwatched).best == 1


def test_held_out_sentences_leave_the_training_part_and_its_vocabulary():
    corpus = corpus_of("\n".join(f"the w{letter}" for letter in "abcdefghij"))
    training, held = hold_out(corpus, Fraction(3, 10), 1, unwatched)
    assert (training.sequence_count, held.sequence_count) == (7, 3)
    assert set(training.vocabulary) & set(held.vocabulary.filter(held.counts > 0)) == {"the"}


def test_the_matrix_reconstitutes_counts_that_add_up_to_the_contexts_total():
    table = matrix(train(TEA, order=2, k=1), ["i", "like"], "reconstituted")
    assert table.cells[table.contexts.index("i")][table.words.index("like")].value == Fraction(3 * 2, 8)
    assert table.sums == pytest.approx([2, 2, 2])


def test_rows_are_filtered_by_context_and_the_start_of_a_word():
    model = train(SAM, order=3)

    def grams(pattern):
        return [" ".join(row.factor.gram) for row in Rows.of(model, "word", pattern).worked()]

    assert grams("I ") == ["i am </s>", "i am sam", "i do not"]
    assert grams("I a") == ["i am </s>", "i am sam"]
    assert grams("a") == ["am sam </s>", "and ham </s>"]
    assert grams("a ") == grams("zebra i") == grams("i am sam too") == []


def test_the_likeliest_next_words_include_ties():
    spread = Distribution.continuing(train(TEA, order=2), "I like")
    assert [word for word, _ in spread.likeliest(1)] == ["coffee", "tea"]
    assert spread.leading(1)[1] == 1


def test_equal_products_share_a_rank_and_undefined_ones_come_last():
    model = train(TEA)
    assert ranks([model.score(text) for text in ("tea i", "like", "i tea", "milk")]) == [2, 1, 2, 4]


def test_too_many_n_grams_are_refused_before_they_are_counted(monkeypatch):
    monkeypatch.setattr(counting, "MAX_GRAMS", 30)
    with pytest.raises(InputError, match="order 5 takes at most 6"):
        train(TEA, order=5)


def test_a_model_with_no_end_marker_is_freed_without_the_collector():
    model = train("I like tea")
    assert model.for_law(None) is model
    held = weakref.ref(model)
    del model
    assert held() is None
