import csv
import json

import pytest
from click.testing import CliRunner

from tallygram.cli import tallygram

BROWN, TEA, ABC = (("--example", name) for name in ("brown-lengths", "tea", "abc"))


def run(*arguments):
    return CliRunner().invoke(tallygram, ["lengths", *arguments], catch_exceptions=False)


def as_json(*arguments):
    return json.loads(run(*arguments, "--format", "json").stdout, parse_constant=pytest.fail)


def as_csv(*arguments):
    return list(
        csv.DictReader(run(*arguments, "--format", "csv").stdout_bytes.decode("utf-8-sig").splitlines())
    )


def test_the_report_gives_the_chart_the_failure_and_the_ranking():
    text = run(*BROWN).stdout
    assert text.startswith("1,026,392 words · mean 4.84 letters")
    assert all(part in text for part in ("● geometric", "expects 20.7% one-letter", "gamma-mixture"))


def test_json_holds_the_histogram_and_the_laws_by_aic():
    found = as_json(*TEA)
    assert (found["words"], found["observed"]) == (6, {"1": 2, "3": 1, "4": 2, "6": 1})
    assert found["laws"][0]["parameters"] == {"r": pytest.approx(13 / 19)}
    assert [law["aic"] for law in found["laws"]] == sorted(law["aic"] for law in found["laws"])
    assert list(found["left_out"]) == ["gamma-mixture"]


def test_a_column_pasted_with_blank_lines_is_counts_by_length():
    assert as_json("--text", "39419\n\n173343\n\n208178\n\n148184\n\n136")["observed"] == {
        "1": 39419,
        "2": 173343,
        "3": 208178,
        "4": 148184,
        "5": 136,
    }


def test_csv_has_a_row_for_each_length_and_a_column_of_expected_counts_for_each_law():
    rows = as_csv(*TEA, "--r", "1/2")
    assert list(rows[0])[:3] == ["length", "observed", "geometric"]
    assert [row["observed"] for row in rows] == ["2", "0", "1", "2", "0", "1"]
    assert float(rows[0]["geometric"]) == pytest.approx(6 * 6 / 19)
    assert [float(row["chosen"]) for row in rows[:3]] == pytest.approx([3, 1.5, 0.75])


def test_hindi_letters_are_what_a_reader_sees():
    assert as_json("--text", "किताब क्षमा है")["observed"] == {"1": 1, "2": 1, "3": 1}
    assert {row["string"] for row in as_csv("--text", "किताब", "--length", "1")} == {"कि", "ता", "ब"}


def test_types_count_each_word_once():
    assert as_json("--text", "a a a the", "--over", "types")["mean"] == 2


def test_the_strings_of_a_length_are_listed_unless_they_are_too_many():
    found = as_json(*ABC, "--length", "2")["strings"]
    assert (found["total"], found["rows"][1]["string"], found["rows"][1]["exact"]) == ("1", "ab", "3/16")
    assert as_json(*ABC, "--length", "9")["strings"] == {"length": 9, "total": "1", "rows": None}


def test_giving_r_turns_the_law_on_in_the_totals():
    assert [row["numerator"] for row in as_csv(*ABC, "--show", "totals")[:3]] == ["1", "2", "3"]
    assert as_json(*ABC, "--show", "totals", "--r", "0.1")["totals"][2]["exact"] == "999/1000"


def test_the_coin_repeats_from_its_seed():
    first, again, other = (as_json(*TEA, "--seed", seed)["coin"] for seed in "112")
    assert first == again != other
    assert (first["words"], first["mean"]) == (100_000, pytest.approx(19 / 6, rel=0.02))


@pytest.mark.parametrize(
    "text", ["a", "cat dog fox", "x" * 5000, "a bb ccc dddd eeeee " + "x" * 5000], ids=len
)
@pytest.mark.parametrize("form", ["text", "json", "csv"])
@pytest.mark.parametrize("view", ["fit", "laws", "strings", "totals", "coin"])
def test_odd_corpora_give_a_result_and_no_warning(text, form, view):
    result = run("--text", text, "--show", view, "--format", form)
    assert result.exit_code == 0
    assert "nan" not in result.output.lower() and "Warning" not in result.output


def test_a_law_that_rules_out_the_data_loses_no_finite_number_of_bits():
    assert as_json(*TEA, "--r", "0")["chosen"]["kl_bits"] is None


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ((*TEA, "--r", "1"), 1, "no finite sum"),
        ((*TEA, "--law", "gamma-mixture"), 1, "6 different lengths"),
        ((*BROWN, "--over", "types"), 1, "no types"),
        ((*ABC, "--of", "sentences"), 1, "no sentences"),
        ((*ABC, "--length", "9", "--format", "csv"), 1, "too many"),
        ((*TEA, "--steps", "1", "--format", "csv"), 1, "no word"),
        ((*TEA, "--law", "gamma", "--r", "0.5"), 2, "Only the geometric"),
        ((*TEA, "--length", "2", "--seed", "1"), 2, "different views"),
        ((*TEA, "--show", "laws", "--r", "0.5"), 2, "best fit"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(arguments, status, cause):
    result = run(*arguments)
    assert result.exit_code == status
    assert cause in result.output
