import subprocess
import sys
import tomllib
from fractions import Fraction

import pytest
import tomli_w

from tallygram.errors import InputError
from tallygram.lengths.histogram import Histogram
from tallygram.lengths.moves import nudged, with_next_law
from tallygram.lengths.parameters import LAWS, PARAMETERS
from tallygram.lengths.study import Study
from tallygram.lengths.view import LengthsView


def test_choices_survive_a_round_trip_through_toml():
    view = LengthsView().but(law="gamma", parameters="c=1/3, b=-2e-7", r="0.1", scores=True, seed="7")
    assert view.r == Fraction(1, 10)
    assert LengthsView().but(**tomllib.loads(tomli_w.dumps(view.changes()))) == view
    assert LengthsView().changes() == {}


def test_another_law_starts_from_its_best_fit():
    assert LengthsView().but(law="gamma", parameters="b=2").but(law="poisson").parameters == ()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"r": "1"}, "no finite sum"),
        ({"r": "0.99999999999"}, "too close to 1"),
        ({"r": "half"}, "decimal or a fraction"),
        ({"law": "zipf"}, "Choose from geometric"),
        ({"law": ["gamma"]}, "Choose from geometric"),
        ({"seed": -1}, "whole number from 0"),
        ({"length": 0}, "whole number from 1"),
        ({"colour": "red"}, "no choice"),
        ({"parameters": "b=2"}, "only r"),
        ({"law": "gamma", "parameters": "mu=2"}, "It has b, c"),
        ({"law": "gamma", "parameters": "c=1"}, "to 0.999999999"),
        ({"law": "gamma", "parameters": "b=nan"}, "from -50"),
    ],
)
def test_a_bad_choice_is_refused(changes, cause):
    with pytest.raises(InputError, match=cause):
        LengthsView().but(**changes)


def test_r_moves_to_round_values_and_stops_at_the_ends(brown):
    def moved(r, thousandths):
        return nudged(Study(brown), LengthsView().but(r=r), 0, thousandths).r

    assert [moved(None, 10), moved(None, -10), moved(None, 1)] == [*map(Fraction, ("0.8", "0.79", "0.794"))]
    assert [moved("0.5", -10), moved("0.99", 10), moved(0, -1)] == [*map(Fraction, ("0.49", "0.99", "0"))]


@pytest.mark.parametrize("name", LAWS[1:])
def test_each_parameter_moves_alone_and_stays_in_its_range(name, brown):
    study, view = Study(brown).fitted(), LengthsView(law=name)
    for place, parameter in enumerate(PARAMETERS[name]):
        change = [
            b - a
            for a, b in zip(
                *(study.law(v).values for v in (view, nudged(study, view, place, 10))), strict=True
            )
        ]
        assert [step > 0 for step in change] == [other is parameter for other in PARAMETERS[name]]
        assert parameter.moved(parameter.high, 10) == parameter.high
        assert parameter.moved(parameter.low, -10) == parameter.low


def test_the_next_law_passes_over_those_that_do_not_fit():
    study = Study(Histogram.of({3: 1})).fitted()
    assert with_next_law(study, LengthsView(law="poisson"), 1).law == "geometric"


def test_the_view_loads_no_numpy_and_the_first_chart_no_scipy():
    script = """
import sys
from tallygram.lengths.view import LengthsView
assert "numpy" not in sys.modules
from tallygram.lengths.study import Histogram, Study
from tallygram.render.lengths.views import pane_lines
study = Study(Histogram.of({1: 2, 2: 5, 3: 2, 9: 1}))
assert pane_lines(study, LengthsView(), 76, 20, 0) and "scipy" not in sys.modules
assert study.fitted() and "scipy.stats" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
