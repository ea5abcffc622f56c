import contextlib
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tallygram.errors import InputError
from tallygram.model.score import Factor, Score
from tallygram.model.worked import Worked
from tallygram.teach.answers import read_answer

TEA = (Fraction(2, 6), Fraction(2, 6), Fraction(1, 6))


def fits(answer, *values):
    score = Score("", (), tuple(Factor("", (), Worked(Fraction(value))) for value in values or TEA))
    return any(claim.fits(score) for claim in read_answer(answer))


@pytest.mark.parametrize(
    "answer",
    [
        *("4/216", " 1 / 54 ", "1÷54", "१/५४", "０.０１８５", r"$\frac{4}{216}$", "1/54."),
        *("0.0185", ".0185", "0,0185", "0.02", "0.019", "0.018 519", "०.०१८५", "≈ 0.0185", "+0.0185"),
        *("1.85e-2", "1,85E-02", "1.85 × 10^-2", "1.85x10^(-2)", "1.85 × 10⁻²", "2 × 10⁻²", "1.85*10**-2"),
        *(r"1.85 \times 10^{-2}", "1.85 · 10^−2", "1.85%", "1,85 %", "2%"),
        *("2/6 × 2/6 × 1/6", "(1/3)² · 1/6", "(2/6)(2/6)(1/6)", "⅓ x ⅓ x ⅙", "0.333 * 0.333 * 0.167"),
        *("P = 4/216 = 1/54 ≈ 0.018519", "P(I like tea) = 1/54", "probability: 0.0185", "1/(9 × 6)"),
        *("-1.732", "−5.75", "-3.989", "-1,732", "log10 = -1.73", "log₂ P = −5.755", "ln P = -3.99"),
        *("log P = -5.75", "log10 -1.732", "-log2 P = 5.75", "5.75 bits", "3.99 nats", "log2(1/54)"),
        *("10^-1.732", "e^-3.989", "2^(-5.755)"),
        *("3.78", "PP = 3.78", "perplexity 3.8", "3,780", "54^(1/3)", "ppl: 4", "PP(I like tea) = 3.7798"),
    ],
)
def test_an_answer_is_read_as_people_write_it(answer):
    assert fits(answer)


@pytest.mark.parametrize(
    "answer",
    [
        *(
            "1/55",
            "0.0186",
            "0.018",
            "0.01850",
            "1.850e-2",
            "1.9e-3",
            "1.8%",
            "10⁻²",
            "0",
            "0.0",
            "0.00",
            "0%",
        ),
        *("-1.74", "log2 = -1.732", "ln = -5.75", "PP = 0.0185", "P = 3.78", "3.77", "0.3 × 0.3 × 0.2"),
        *("1.0/54.1", "1", "4", "-2", "inf", "1000000000001/54000000000000", "-0.0185"),
    ],
)
def test_an_answer_is_held_to_the_precision_typed(answer):
    assert not fits(answer)


def test_zero_matches_only_zero():
    assert all(fits(answer, 0) for answer in ("0", "0.000", "0/9", "-inf", "PP = ∞", "log2 = −∞"))
    assert not any(fits(answer, 0) for answer in ("1e-999", "0.01", "-999"))
    assert not fits("0.000", Fraction(1, 10**9))


def test_a_tie_may_be_rounded_either_way():
    assert fits("0.0937", "3/32")
    assert fits("0.0938", "3/32")
    assert not fits("0.0939", "3/32")


@pytest.mark.parametrize("answer", ["1/147,775", "1/1,47,775", "1/147 775", "PP = 147,775", "147,775.0"])
def test_commas_may_part_the_thousands(answer):
    assert fits(answer, Fraction(1, 147775))


def test_a_probability_below_the_smallest_float_is_still_judged():
    assert fits("1.0e-600", *["1/1000"] * 200)
    assert fits(f"1/{10**600}", *["1/1000"] * 200)
    assert not fits("1.1e-600", *["1/1000"] * 200)


@pytest.mark.parametrize(
    "answer",
    [
        "",
        "tea",
        "1/",
        "1 2",
        "1..2",
        "(1/2",
        "nan",
        "9^9^9^9",
        "(" * 3000,
        "1" * 9000,
        "(-1)^0.5",
        "1e" + "9" * 30,
    ],
)
def test_what_is_no_number_is_refused_with_examples(answer):
    with pytest.raises(InputError, match=r"is not a number.*4/216"):
        read_answer(answer)


@pytest.mark.parametrize("answer", ["1/0", "0/0"])
def test_a_denominator_of_zero_is_named(answer):
    with pytest.raises(InputError, match="divides by 0"):
        read_answer(answer)


@given(st.fractions(Fraction(1, 10**6), 1, max_denominator=10**6), st.integers(1, 9))
def test_a_value_matches_its_own_roundings(value, places):
    assert fits(f"{float(value):.{places}e}", value)
    assert not fits(f"{float(value) * (1 + 10 ** (1 - places)):.{places + 1}e}", value)


@given(st.lists(st.sampled_from([*"019.,/^*-+()%e=²½ ", "10", "log", "inf", "bits", "999999"]), max_size=9))
def test_any_typing_is_refused_or_else_tells_a_probability_from_zero(pieces):
    with contextlib.suppress(InputError):
        answer = "".join(pieces)
        assert not (fits(answer, Fraction(1, 54)) and fits(answer, Fraction(0)))
