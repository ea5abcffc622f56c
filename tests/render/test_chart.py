import math

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from tallygram.render.chart import plot, rank_frequency


def plain(lines):
    return [line.plain for line in lines]


def test_counts_that_follow_zipfs_law_have_a_slope_of_minus_one():
    lines = plain(rank_frequency(10**9 // np.arange(1, 100_001), 60, 16))
    assert len(lines) == 16
    assert "slope −1.00" in lines[-1]
    assert lines[-2].split() == ["1", "10", "100", "1,000", "10,000", "10⁵"]


def test_words_that_never_occur_have_no_rank():
    assert "slope −2.00" in plain(rank_frequency(np.array([36, 9, 4, 0]), 60, 10))[-1]
    assert "needs two" in plain(rank_frequency(np.array([5, 0]), 60, 10))[0]


def test_points_stand_at_their_values_and_one_is_marked():
    lines = plain(plot([(0.01, 30), (0.1, 10), (1, 20), (10, math.inf)], 25, 7, marked=(0.1, 10), log_x=True))
    assert [lines[0], lines[2], lines[4]] == ["30 ┤•", "20 ┤" + " " * 20 + "•", "10 ┤" + " " * 10 + "◆"]


numbers = st.floats(-1e12, 1e12).map(lambda number: round(number, 9)) | st.just(math.inf)


@given(
    st.lists(st.tuples(numbers, numbers), max_size=6), st.integers(30, 99), st.integers(3, 30), st.booleans()
)
def test_any_points_fit_the_room(points, width, height, is_log):
    lines = plot(points, width, height, line=points, log_x=is_log, log_y=is_log)
    assert len(lines) <= height
    assert max(line.cell_len for line in lines) <= width
