import math
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tallygram.errors import InputError
from tallygram.lengths.choice import chosen_law
from tallygram.lengths.criteria import best_r, best_rs
from tallygram.lengths.fitting import fit
from tallygram.lengths.histogram import Histogram
from tallygram.lengths.laws import Law, geometric
from tallygram.lengths.parameters import LAWS
from tallygram.lengths.quality import gaps, quality, ranking
from tallygram.lengths.view import LengthsView

between = st.floats
TRUE_VALUES = {
    "geometric": st.tuples(between(0.1, 0.97)),
    "poisson": st.tuples(between(0.5, 30)),
    "negative-binomial": st.tuples(between(0.5, 8), between(0.3, 0.9)),
    "lognormal": st.tuples(between(0.8, 3), between(0.3, 0.8)),
    "gamma": st.tuples(between(0.5, 8), between(0.2, 0.9)),
    "poisson-mixture": st.tuples(between(0.2, 0.8), between(1, 3), between(6, 20)),
    "gamma-mixture": st.tuples(
        between(0.3, 0.7), between(3, 6), between(0.1, 0.2), between(7, 10), between(0.4, 0.6)
    ),
}


@pytest.mark.parametrize("name", LAWS)
@settings(max_examples=8)
@given(data=st.data())
def test_fitting_a_large_sample_recovers_its_parameters(name, data):
    values = data.draw(TRUE_VALUES[name])
    sample = np.random.default_rng(0).multinomial(10**8, Law(name, values).shares_up_to(3000) * (1 - 1e-12))
    assert fit(name, Histogram.of(dict(enumerate(sample, 1)))).values == pytest.approx(values, rel=0.02)


def test_brown_ranks_the_laws_by_the_bits_that_they_lose(brown):
    assert [(item.law.name, round(item.kl_bits, 4)) for item in ranking(brown).fitted] == [
        ("gamma-mixture", 0.0004),
        ("poisson-mixture", 0.0142),
        ("gamma", 0.0317),
        ("lognormal", 0.0330),
        ("negative-binomial", 0.0380),
        ("poisson", 0.2462),
        ("geometric", 0.2634),
    ]


def test_the_best_r_for_brown_depends_on_the_criterion(brown):
    best = {name: round(float(r), 3) for name, r in best_rs(brown).items()}
    assert best == {"likelihood": 0.793, "variation": 0.785, "squares": 0.851, "log-line": 0.673}


def test_on_brown_the_geometric_law_expects_too_many_one_letter_words(brown):
    worst, opposite = gaps(fit("geometric", brown), brown)
    assert (worst.length, round(worst.expected, 3), round(worst.observed, 3)) == (1, 0.207, 0.038)
    assert opposite.length == 3


def test_a_law_can_fail_worst_at_a_length_that_never_occurs():
    worst, _ = gaps(geometric(Fraction(1, 10)), Histogram.of({2: 1, 3: 1}))
    assert (worst.length, worst.observed) == (1, 0)


def test_the_measures_of_fit_match_a_calculation_by_hand():
    # The law gives 1/2 and 1/4 where the data has 1/2 and 1/2, and keeps 1/4 for its tail.
    found = quality(geometric(Fraction(1, 2)), Histogram.of({1: 1, 2: 1}))
    assert (found.kl_bits, found.total_variation) == pytest.approx((0.5, 0.25))
    assert (found.log_likelihood, found.aic) == pytest.approx((math.log(1 / 8), 2 + 2 * math.log(8)))


lengths = st.one_of(st.integers(1, 12), st.integers(1, 5000), st.integers(1, 10**8))
counts = st.one_of(st.integers(1, 20), st.integers(1, 10**12))


@settings(max_examples=40)
@given(st.dictionaries(lengths, counts, min_size=1, max_size=9))
def test_any_histogram_gives_finite_fits_or_reasons(rows):
    histogram = Histogram.of(rows)
    ranked = ranking(histogram)
    assert sorted([item.law.name for item in ranked.fitted] + list(ranked.left_out)) == sorted(LAWS)
    for item in ranked.fitted:
        assert np.isfinite([item.aic, item.kl_bits, *item.law.values]).all()
        assert 0 <= item.total_variation <= 1 + 1e-9
    assert all(r is None or 0 <= r < 1 for r in best_rs(histogram).values())


@settings(max_examples=15)
@given(st.lists(st.integers(1, 25), min_size=30, max_size=200))
def test_a_law_never_fits_worse_than_one_that_it_contains(sample):
    lost = {item.law.name: item.kl_bits for item in ranking(Histogram.of(Counter(sample))).fitted}
    for wider, narrower in [
        ("gamma", "geometric"),
        ("negative-binomial", "geometric"),
        ("gamma-mixture", "gamma"),
        ("poisson-mixture", "poisson"),
    ]:
        if wider in lost and narrower in lost:
            assert lost[wider] <= lost[narrower] + 1e-7


def test_one_length_supports_only_the_laws_of_one_parameter():
    ranked = ranking(Histogram.of({3: 5}))
    assert [item.law.parameters for item in ranked.fitted] == [{"lambda": 2}, {"r": 2 / 3}]
    assert ranked.left_out["gamma"] == "3 different lengths are needed, and the data has 1"


def test_narrow_lengths_support_no_negative_binomial():
    assert "vary no more" in ranking(Histogram.of({4: 1, 5: 8, 6: 1})).left_out["negative-binomial"]


def test_rising_counts_give_no_r_by_a_line():
    with pytest.raises(InputError, match="does not fall"):
        best_r(Histogram.of({1: 1, 2: 5}), "log-line")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ({}, "no lengths"),
        ({1: 0}, "no lengths"),
        ({1: 10, 2: -3}, "length 2 is -3"),
        ({0: 4}, "run from 1"),
        ({10**9: 1}, "run from 1"),
        (dict.fromkeys(range(1, 10_002), 1), "at most 10,000"),
    ],
)
def test_counts_that_are_no_histogram_are_refused(rows, cause):
    with pytest.raises(InputError, match=cause):
        Histogram.of(rows)


def test_the_chosen_law_keeps_the_fit_for_parameters_that_were_not_moved(brown):
    law = chosen_law(dict(brown.rows), LengthsView().but(law="gamma", parameters="b=1"))
    assert law.values == (1, fit("gamma", brown).values[1])
    assert chosen_law({1: 1, 3: 1}, LengthsView()).r == Fraction(1, 2)
