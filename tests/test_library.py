from collections import Counter
from fractions import Fraction

import pytest

from tallygram import InputError, Model
from training import TEA


def test_files_add_up_and_a_change_of_convention_does_not_read_them_again(tmp_path):
    paths = [tmp_path / "one.txt", tmp_path / "two.txt"]
    for path in paths:
        path.write_text("The cat saw the dog")
    model = Model.from_files(*paths)
    for path in paths:
        path.unlink()
    assert (model.tokens, model.types, model.under(case="keep").types) == (10, 4, 5)


def test_counts_come_from_a_counter_and_go_to_a_frame():
    model = Model.from_counts(Counter(["a", "count", "a", "gram"]))
    assert model.counts().rows() == [("a", 2, 0.5), ("count", 1, 0.25), ("gram", 1, 0.25)]


@pytest.mark.parametrize("counts", [{}, {"a": -1}, {"a": "three"}, {"a": 1.5}, {"": 2}])
def test_bad_counts_are_refused(counts):
    with pytest.raises(InputError):
        Model.from_counts(counts)


def test_a_notebook_displays_the_working():
    assert r"\frac{4}{216}" in Model.from_text(TEA).score("I like tea")._repr_markdown_()


def test_the_checker_finds_the_convention():
    found = Model.from_text(TEA).check("I like tea", Fraction(1, 512))
    assert (found["verdict"], found["matches"][0]["args"][0]) == ("convention", "--markers")


def test_a_table_of_lengths_has_laws_but_no_words():
    model = Model.from_example("brown-lengths")
    assert model.lengths()["words"] == 1_026_392
    with pytest.raises(InputError, match="no words"):
        model.score("a")
