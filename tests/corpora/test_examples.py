import pytest

from tallygram.errors import InputError
from tallygram.settings import Settings
from tallygram.text.files import documents, example_named
from tallygram.text.source import Source
from tallygram.text.tables import RawTable, read_table
from tallygram_corpora import examples


def read(name):
    (found,) = (read_table(each, Settings()) for each in documents(Source(examples=(name,)), Settings(), []))
    return found


@pytest.mark.parametrize("name", examples())
def test_each_example_says_where_it_comes_from_and_reads_as_its_kind(name):
    example = examples()[name]
    assert example.title and example.origin
    assert Settings.of(**example.switches).changes() == example.switches
    assert isinstance(read(name), RawTable) == (name in ("abc", "brown-lengths", "kjv-counts"))


def test_the_brown_figures_are_nineteen_lengths_of_a_million_words():
    rows = read("brown-lengths").rows
    assert rows["length"].to_list() == list(range(1, 20))
    assert (rows["count"][0], rows["count"][1], rows["count"].sum()) == (39_419, 173_343, 1_026_392)


def test_the_bible_counts_agree_with_a_count_by_grep():
    counts = dict(read("kjv-counts").rows.iter_rows())
    assert (counts["the"], counts["selah"]) == (63_919, 75)


def test_an_unknown_example_is_refused_with_the_names():
    with pytest.raises(InputError, match=r'no example "coffee". Choose from tea, abc, red-blue'):
        example_named("coffee")
