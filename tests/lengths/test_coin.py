import math
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tallygram.lengths import coin
from tallygram.lengths.alphabet import Alphabet

ABC = Alphabet.of({"a": 4, "b": 3, "c": 1})
HALF = Fraction(1, 2)


def words_of(walk):
    return ["".join(walk.spelled(places)) for places in walk.last_words(10**6)]


@settings(max_examples=20)
@given(st.integers(0, 95), st.integers(0, 2**32 - 1))
def test_the_lengths_of_a_run_agree_with_the_formula(hundredths, seed):
    r, made = hundredths / 100, coin.run(Fraction(hundredths, 100), seed, 100_000)
    assert made.total == 100_000
    assert made.shares_up_to(10) == pytest.approx([(1 - r) * r**n for n in range(10)], abs=0.008)
    assert made.mean == pytest.approx(1 / (1 - r), rel=0.02)


def test_each_string_is_made_as_often_as_the_formula_says():
    made = Counter(words_of(coin.walk(ABC, HALF, 0, 100_000)))
    for word, chance in {"a": 1 / 4, "c": 1 / 16, "ab": 3 / 64, "cab": 3 / 1024}.items():
        expected = chance * made.total()
        assert abs(made[word] - expected) < 4 * math.sqrt(expected)


def test_a_seed_repeats_its_words_and_more_steps_only_add_to_them():
    few, many = (words_of(coin.walk(ABC, HALF, 7, steps)) for steps in (41, 400))
    assert few and few == many[: len(few)]
    assert many != words_of(coin.walk(ABC, HALF, 8, 400))


def test_the_words_made_by_steps_are_the_first_of_a_run():
    words = words_of(coin.walk(ABC, HALF, 3, 500))
    assert dict(coin.run(HALF, 3, len(words)).rows) == Counter(map(len, words))


@given(st.integers(1, 300), st.sampled_from([HALF, Fraction(99, 100)]))
def test_a_words_probability_is_the_product_of_its_steps(steps, r):
    walk = coin.walk(ABC, r, 1, steps)
    letters = [{"a": 4 / 8, "b": 3 / 8, "c": 1 / 8}[letter] for letter in walk.spelled(walk.current)]
    flips = [r if heads else 1 - r for heads in walk.flips[walk.current.start :]]
    assert walk.probability[1] == pytest.approx(sum(map(math.log10, letters + flips)))


def test_a_run_stops_at_the_limit_on_flips():
    assert coin.run(Fraction(9999, 10000), 0, 100_000).total == pytest.approx(1000, rel=0.15)
