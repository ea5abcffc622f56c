from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tallygram.lengths.alphabet import Alphabet
from tallygram.lengths.laws import Law, geometric
from tallygram.lengths.mass import listing, mass, normaliser, totals

ABC = Alphabet.of({"c": 1, "a": 4, "never": 0, "b": 3})


def test_the_strings_of_two_letters_are_listed_with_their_products():
    listed = listing(ABC, 2)
    strings = [listed.string(place) for place in range(len(listed))]
    assert " ".join(f"{''.join(item.symbols)}={item.weight}" for item in strings) == (
        "aa=16 ab=12 ac=4 ba=12 bb=9 bc=3 ca=4 cb=3 cc=1"
    )
    assert (listed.numerator, listed.denominator) == (64, 64)


@given(st.lists(st.integers(1, 10**15), min_size=1, max_size=8), st.integers(1, 6))
def test_the_strings_of_any_one_length_sum_to_one(counts, length):
    alphabet = Alphabet.ranked("abcdefgh", np.array(counts))
    assert listing(alphabet, length).total == mass(alphabet, length) == 1


def test_too_many_strings_are_factored_into_single_letters():
    assert listing(ABC, 20).length == 1


def test_with_no_law_the_total_grows_by_one_a_length():
    assert [row.running for row in totals(ABC, None, 3)] == [1, 2, 3]


def test_at_r_one_tenth_the_total_is_a_run_of_nines():
    r = Fraction(1, 10)
    assert [row.running for row in totals(ABC, geometric(r), 3)] == [*map(Fraction, ("0.9", "0.99", "0.999"))]
    assert normaliser(r) == Fraction(1, 9)


@given(st.fractions(0, Fraction(999, 1000), max_denominator=1000))
def test_the_total_and_the_tail_make_exactly_one(r):
    assert all(row.running + row.tail == 1 for row in totals(ABC, geometric(r), 12))


def test_a_fitted_law_leaves_a_tail_too():
    assert totals(ABC, Law("poisson", (1.0,)), 2)[-1].tail == pytest.approx(1 - 2 / np.e)
