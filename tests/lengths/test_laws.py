import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import special, stats

from tallygram.errors import InputError
from tallygram.lengths.laws import Law, geometric
from tallygram.lengths.parameters import LAWS, PARAMETERS
from tallygram.model.worked import log10
from tallygram.render.numbers import equation

share, rate = st.floats(0.01, 0.99), st.floats(0, 300)
power, decay = st.floats(-5, 30), st.floats(0.01, 0.995)
VALUES = {
    "geometric": st.tuples(st.floats(0, 0.999)),
    "poisson": st.tuples(rate),
    "negative-binomial": st.tuples(st.floats(0.05, 100), share),
    "lognormal": st.tuples(st.floats(-2, 4), st.floats(0.01, 1)),
    "gamma": st.tuples(power, decay),
    "poisson-mixture": st.tuples(share, rate, rate),
    "gamma-mixture": st.tuples(share, power, decay, power, decay),
}
LENGTHS = np.arange(1, 41)


@pytest.mark.parametrize("name", LAWS)
@given(data=st.data())
def test_each_law_sums_to_one(name, data):
    law = Law(name, data.draw(VALUES[name]))
    assert law.shares_up_to(40_000).sum() == pytest.approx(1, abs=1e-7)


@pytest.mark.parametrize("name", LAWS)
@given(data=st.data())
def test_no_allowed_parameters_give_a_nan_or_a_share_above_one(name, data):
    values = tuple(data.draw(st.floats(item.low, item.high)) for item in PARAMETERS[name])
    assert (Law(name, values).logs(np.array([1.0, 2, 3, 50, 5000, 1e8])) <= 1e-5).all()


def test_the_laws_agree_with_scipys_distributions():
    curve = stats.lognorm(0.6, scale=math.exp(1.4))
    peers = {
        Law("geometric", (0.8,)): stats.geom.pmf(LENGTHS, 0.2),
        Law("poisson", (3.8,)): stats.poisson.pmf(LENGTHS - 1, 3.8),
        Law("negative-binomial", (3.9, 0.4)): stats.nbinom.pmf(LENGTHS - 1, 3.9, 0.6),
        Law("lognormal", (1.4, 0.6)): (curve.sf(LENGTHS - 0.5) - curve.sf(LENGTHS + 0.5)) / curve.sf(0.5),
        Law("poisson-mixture", (0.25, 2, 7)): 0.25 * stats.poisson.pmf(LENGTHS - 1, 2)
        + 0.75 * stats.poisson.pmf(LENGTHS - 1, 7),
    }
    for law, expected in peers.items():
        assert law.shares_up_to(40) == pytest.approx(expected, rel=1e-9)


@pytest.mark.parametrize("c", [0.5, 0.999, 1 - 1e-7])
def test_the_gamma_law_has_its_closed_form_at_b_2(c):
    total = c * (1 + c) / (1 - c) ** 3
    assert Law("gamma", (2, c)).shares_up_to(40) == pytest.approx(
        LENGTHS**2 * c**LENGTHS / total, rel=1e-7, abs=0
    )


def test_the_gamma_law_nears_a_power_law_as_c_nears_one():
    assert Law("gamma", (-3, 1 - 1e-9)).shares_up_to(1)[0] == pytest.approx(1 / special.zeta(3))


def test_the_geometric_factor_is_exact_and_shows_its_working():
    factor = geometric(Fraction(1, 10)).factor(3)
    assert (factor.value, factor.is_exact) == (Fraction(9, 1000), True)
    assert equation(factor).startswith("d₃ = (1 − r) × r² = (1 − 1/10) × (1/10)² = 9/1000")


def test_a_fitted_factor_is_marked_inexact_and_never_underflows():
    factor = Law("poisson", (2.0,)).factor(5000)
    assert not factor.is_exact
    assert log10(factor.value) == pytest.approx(stats.poisson.logpmf(4999, 2) / math.log(10))


def test_a_factor_too_small_to_hold_is_refused():
    with pytest.raises(InputError, match="too small"):
        Law("lognormal", (8.5, 1e-5)).factor(7)


def test_at_r_0_every_word_has_one_letter():
    law = geometric(Fraction(0))
    assert [law.factor(1).value, law.factor(2).value, *law.shares_up_to(2)] == [1, 0, 1, 0]


@pytest.mark.parametrize(("r", "reason"), [(1, "no finite sum"), (2, "no finite sum"), (-1, "probability")])
def test_an_r_that_gives_no_distribution_is_refused_with_the_reason(r, reason):
    with pytest.raises(InputError, match=reason):
        geometric(Fraction(r))
