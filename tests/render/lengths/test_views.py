import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tallygram.lengths.alphabet import STAND_IN, Alphabet
from tallygram.lengths.histogram import Histogram
from tallygram.lengths.parameters import LAWS
from tallygram.lengths.study import Study
from tallygram.lengths.view import CHOICES, LengthsView
from tallygram.render.lengths.views import pane_lines, view_lines

ABC = Alphabet.of({"a": 4, "b": 3, "c": 1})
HOSTILE = Alphabet.of({"\x1b[2J": 10**12, "[/]": 7, "कि": 3, "x" * 300: 1})


def study_of(counts, alphabet=ABC):
    return Study(Histogram.of(counts), alphabet).fitted()


TEA = study_of({1: 2, 3: 1, 4: 2, 6: 1})
STUDIES = [
    TEA,
    study_of({1: 1}, Alphabet.of({"a": 1})),
    study_of({5000: 1}, HOSTILE),
    study_of({10**8: 1}, STAND_IN),
    study_of({1: 5, 2: 9, 3: 11, 4: 7, 5: 3, 6: 2, 5000: 1}, HOSTILE),
    study_of({length: 10**12 // length for length in range(1, 300)}, STAND_IN),
]
views = st.fixed_dictionaries(
    {
        **{name: st.sampled_from(choices) for name, choices in CHOICES.items()},
        "r": st.sampled_from([None, 0, "1e-20", "0.1", "2/3", "0.999"]),
        "length": st.sampled_from([1, 2, 4, 100]),
        "weighted": st.booleans(),
        "steps": st.integers(0, 400),
        "run": st.sampled_from([0, 0, 1, 500]),
    }
).map(lambda choices: LengthsView().but(**choices))


def drawn(study, width=36, height=10, cursor=None, **choices):
    return [line.plain for line in view_lines(study, LengthsView().but(**choices), width, height, cursor)]


@settings(max_examples=400)
@given(st.sampled_from(STUDIES), views, st.integers(4, 200), st.integers(1, 50), st.integers(0, 200))
def test_any_view_of_any_data_fits_any_pane(study, view, width, height, cursor):
    lines = pane_lines(study, view, width, height, cursor)
    assert 0 < len(lines) <= height
    assert max(line.cell_len for line in lines) <= width
    text = "\n".join(line.plain for line in lines)
    assert "nan" not in text and "inf" not in text and "\x1b" not in text


@pytest.mark.parametrize("size", [(36, 10), (76, 20), (156, 44)])
@pytest.mark.parametrize("show", CHOICES["show"])
@pytest.mark.parametrize("law", [LAWS[0], LAWS[-1]])
def test_nothing_is_cut_at_the_usual_sizes(size, show, law):
    study = study_of({1: 40, 2: 170, 3: 200, 4: 150, 5: 100, 6: 90, 8: 60, 12: 10})
    lines = drawn(study, *size, cursor=0, show=show, law=law, weighted=True, length=2, steps=9)
    assert len(lines) <= size[1]
    assert not [line for line in lines if len(line) == size[0] and line.endswith("…")]


def test_the_first_chart_draws_each_length_beside_the_law():
    # The columns are 2/6, 0, 1/6, 2/6, 0, 1/6, and the dots 6/19 × (13/19)ⁿ, in rows of 5%.
    assert drawn(TEA, height=11) == [
        "    │  ▁▁          ▁▁",
        "30% ┤ ●██          ██",
        "    │  ██          ██",
        "    │  ██ ●        ██",
        "15% ┤  ██     ●▇▇  ██      ▇▇",
        "    │  ██      ██ ●██      ██",
        "    │  ██      ██  ██ ●   ●██ ●",
        "    └───1───2───3───4───5───6───7───",
        "█ observed  ● geometric  best fit",
        "r = 0.684 ◂───────┼───▸ P(#) = 0.316",
        "mean 3.17 · 0.9309 bits lost",
    ]


def test_a_very_long_word_does_not_squeeze_the_others():
    assert "2.6% longer" in "".join(drawn(STUDIES[4]))


def test_a_long_listing_says_what_the_rest_add_up_to():
    lines = drawn(TEA, height=7, show="strings", length=2)
    assert lines[2].split() == ["4/8", "×", "4/8", "16/64", "0.25", "16/64", "aa"]
    assert lines[-2:] == ["… 6 more, which add 32/64", "Σ P(S) = 64/64 = 1"]


def test_a_greater_length_shows_the_factored_sum():
    assert [line.strip() for line in drawn(TEA, show="strings", length=12)[-2:]] == [
        "Σ P(S) = (4/8 + 3/8 + 1/8)¹²",
        "= (8/8)¹² = 1",
    ]


def test_the_totals_are_written_as_r_was():
    tenths = drawn(TEA, show="totals", weighted=True, r="0.1")
    assert tenths[:2] == ["Z = r/(1 − r) = 0.1/0.9 = 1/9", "dₗ = rˡ/Z = 0.9 × 0.1ˡ⁻¹"]
    assert tenths[5].split()[:4] == ["3", "0.009", "0.999", "0.001"]
    assert drawn(TEA, show="totals", weighted=True, r="1/3")[4].split()[:4] == ["2", "2/9", "8/9", "1/9"]


def test_a_law_that_the_data_cannot_support_gives_its_reason():
    lines = pane_lines(TEA, LengthsView(law="gamma-mixture"), 120, 10, 0)
    assert "6 different lengths are needed, and the data has 4" in lines[0].plain
