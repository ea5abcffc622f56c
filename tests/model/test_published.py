"""Answers printed in textbooks and course notes, each under its own convention."""

import math
from fractions import Fraction

import pytest

from tallygram import InputError, Model
from training import SAM, TEA

CHER = "John read Moby Dick\nMary read a different book\nShe read a book by Cher"
RESTAURANT = {"want": 927, "to": 2417, "want to": 608, "to eat": 686, "want want": 0}
FISH = {"carp": 10, "perch": 3, "whitefish": 2, "trout": 1, "salmon": 1, "eel": 1}


def test_i_like_tea_is_one_in_fifty_four_in_any_order():
    model = Model.from_text(TEA)
    assert model.score("I like tea").exact == model.score("tea like I").exact == Fraction(1, 54)


def test_a_b_a_multiplies_by_the_probability_of_a_twice():
    score = Model.from_example("abc").score("a b a")
    assert (score.factors, score.exact) == ((Fraction(1, 2), Fraction(3, 8), Fraction(1, 2)), 0.09375)


def test_an_unseen_word_gives_zero_until_the_model_is_smoothed():
    model = Model.from_text("red blue red")
    assert model.score("red green").factors == (Fraction(2, 3), 0)
    assert model.under(k=1).score("red green").exact == Fraction(3, 6) * Fraction(1, 6)


def test_jurafsky_and_martins_bigrams():
    model = Model.from_text(SAM, order=2)
    assert model.probability("I", after="<s>") == Fraction(2, 3)
    assert model.probability("</s>", after="Sam") == Fraction(1, 2)
    assert model.next("I", top=1) == [("am", Fraction(2, 3))]


@pytest.mark.parametrize(("adds", "printed"), [("end", "2.09e-05"), ("start,end", "1.49e-05")])
def test_one_add_one_exercise_has_two_printed_answers(adds, printed):
    score = Model.from_text(CHER, order=2, k=1, vocab_adds=adds).score("Cher read a book")
    assert f"{float(score.exact):.2e}" == printed


def test_a_partial_table_uses_the_contexts_own_count_and_the_stated_vocabulary():
    model = Model.from_counts(RESTAURANT)
    assert model.probability("to", after="want") == Fraction(608, 927)
    assert model.under(k=1, vocab_size=1446).probability("to", after="want") == Fraction(609, 2373)


def test_what_a_partial_table_lacks_is_missing_and_a_listed_zero_is_zero():
    model = Model.from_counts(RESTAURANT)
    assert model.probability("eat", after="want") is None
    assert model.under(k=1).probability("eat", after="want") is None
    assert model.probability("want", after="want") == 0
    with pytest.raises(InputError, match="partial table"):
        model.under(smoothing="kneser-ney")


def test_given_probabilities_multiply():
    model = Model.from_text("P(i|<s>) = 0.25\nP(want|i) = 0.33\nP(</s>|want) = 0.5")
    assert model.score("I want").exact == Fraction(25 * 33 * 5, 100 * 100 * 10)
    assert model.score("want").exact is None
    assert model.perplexity("I want").log10 == pytest.approx(math.log10(0.25 * 0.33 * 0.5))


def test_goodmans_fish():
    model = Model.from_counts(FISH, smoothing="good-turing")
    assert (model.probability("bass"), model.probability("trout")) == (Fraction(3, 18), Fraction(1, 27))


def test_a_length_law_takes_the_place_of_the_end_marker():
    letters = Model.from_counts({"a": 4, "b": 3, "c": 1}, unit="letter")
    for model in (letters, letters.under(markers="end")):
        assert model.score("cab", r="1/2").exact == Fraction(1 * 4 * 3, 8**3) * Fraction(1, 8)


def test_a_long_product_does_not_underflow():
    score = Model.from_counts({"a": 1, "b": 999}).score("a " * 2000)
    assert (score.log10, score.perplexity, score.exact) == (pytest.approx(-6000), pytest.approx(1000), None)


def test_a_zero_beside_an_undefined_factor_is_zero():
    score = Model.from_text("red fox runs", order=2).score("red owl runs")
    assert (score.factors, score.exact) == ((1, 0, None, 1), 0)


def test_rare_words_become_unk():
    model = Model.from_text("a a a b b c d", min_count=2)
    assert model.probability("c") == model.probability("zebra") == Fraction(2, 7)
    assert model.perplexity("a c zebra").unknown == 2


@pytest.mark.parametrize(
    ("switches", "cause"),
    [
        ({"k": 0}, "above 0"),
        ({"discount": 1.5}, "at most 1"),
        ({"weights": "unigram=1/2,bigram=1/3", "order": 2}, "add up to 5/6"),
        ({"weights": "unigram=1/2,trigram=1/2", "order": 2}, "order above 2"),
        ({"vocab_size": 3}, "4 different words"),
        ({"order": 6}, "from 1 to 5"),
        ({"colour": "red"}, "no setting"),
    ],
)
def test_a_senseless_setting_is_refused_with_its_cause(switches, cause):
    with pytest.raises(InputError, match=cause):
        Model.from_text(TEA, **switches)
