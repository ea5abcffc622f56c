import csv

import pytest

from commands import answer, refusal, run
from tallygram.cli.launch import first_workspace
from tallygram.errors import InputError
from tallygram.settings import Settings
from tallygram.text.source import Source

JOHN = "John read Moby Dick\nMary read a different book\nShe read a book by Cher\n"
TEA = ("--example", "tea", "-s", "I like tea")


@pytest.mark.parametrize(
    ("question", "ending"),
    [
        (TEA, "P(i like tea) = 1/54 ≈ 0.018519"),
        ((*TEA, "--find", "perplexity"), "PP ≈ 3.7798"),
        (("--example", "sam", "--order", 2, "--after", "<s>", "--word", "I"), "P(i | <s>) = 2/3 ≈ 0.66667"),
        (("--example", "abc", "--unit", "letter", "-s", "cab", "--r", "1/2"), "P(cab) = 3/1024 ≈ 0.0029297"),
        (("--example", "brown-lengths", "--find", "r"), "≈ 0.79346, so P(#) ≈ 0.20654"),
    ],
)
def test_solve_answers_each_kind_of_question(question, ending):
    assert run("solve", *question).stdout.rstrip().endswith(ending)
    assert answer("solve", *question)["sections"][-1]["lines"][0].endswith(ending)


def test_the_name_of_a_file_gives_its_format_unless_one_is_asked_for(tmp_path):
    run("solve", *TEA, "-o", tmp_path / "a.tex")
    run("solve", *TEA, "-o", tmp_path / "b.tex", "--format", "markdown")
    assert r"\frac{4}{216}" in (tmp_path / "a.tex").read_text().partition(r"\begin{document}")[2]
    assert (tmp_path / "b.tex").read_text().startswith("#### Question")
    assert "already exists" in refusal("solve", *TEA, "-o", tmp_path / "a.tex")


@pytest.mark.parametrize(
    "options",
    [
        (),
        ("--after", "i"),
        ("-s", "a", "--word", "a"),
        ("-s", "a", "--find", "r"),
        ("--word", "a", "--r", "0.5"),
    ],
)
def test_a_muddled_question_is_bad_usage(options):
    assert run("solve", "--example", "tea", *options).exit_code == 2


@pytest.mark.parametrize(
    ("options", "typed"),
    [
        (("--order", 2, "--smoothing", "add-k"), "2.09e-5"),
        (("--order", 2, "--k", "1"), "0.0001"),
        (("--order", 2, "--k", "1/2"), "0"),
        (("--order", 2, "--k", "1/2"), "1/67200"),
        (("--order", 2, "--k", "1", "--vocab-size", 99), "1/67200"),
        (("--order", 2, "--k", "1", "--preset", "lab"), "1/67200"),
        (("--preset", "slp"), "1/18 × 3/18 × 2/18 × 2/18 × 3/18"),
    ],
)
def test_the_args_of_a_match_really_give_its_number(options, typed):
    question = ("--text", JOHN, "-s", "Cher read a book", *options)
    matches = answer("check", *question, "--answer", typed)["matches"]
    assert matches
    for match in matches:
        assert answer("score", *question, *match["args"])["results"][0]["exact"] == match["exact"]
        assert answer("check", *question, "--answer", typed, *match["args"])["verdict"] == "correct"


def test_check_takes_a_conditional_and_a_negative_number():
    question = ("--example", "sam", "--order", 2, "--after", "I", "--word", "am")
    assert answer("check", *question, "--answer", "-0.585")["taken_as"] == "log₂"
    assert answer("check", *question, "--answer", "2/17")["slips"][0]["name"] == "divided-by-n"


def test_check_writes_a_row_for_each_match():
    rows = list(
        csv.DictReader(run("check", *TEA, "--answer", "1/512", "--format", "csv").stdout.splitlines())
    )
    assert [(row["verdict"], row["denominator"]) for row in rows] == [("convention", "54")] * 2


def test_an_answer_that_is_no_number_is_bad_input():
    assert "is not a number" in refusal("check", *TEA, "--answer", "tea")


def test_practice_prints_questions_or_their_key():
    assert run("practice", "--kind", "fit", "--count", 3).stdout.count("find r") == 3
    assert "Final answer" in run("practice", "--kind", "fit", "--answers").stdout


def test_a_worksheet_and_its_key_are_written_together_or_not_at_all(tmp_path):
    sheet, key = tmp_path / "quiz.md", tmp_path / "quiz-key.md"
    key.write_text("last year's")
    assert "quiz-key.md already exists" in refusal("practice", "--count", 1, "-o", sheet)
    assert (list(tmp_path.iterdir()), key.read_text()) == ([key], "last year's")
    assert "would both be" in refusal("practice", "--count", 1, "-o", sheet, "--key", sheet)
    run("practice", "--count", 1, "--variants", 3, "-o", sheet, "--force")
    assert sheet.read_text().count("# Language models") == key.read_text().count("# Key") == 3


def test_the_app_can_start_in_a_lesson():
    workspace, _ = first_workspace(Source(), Settings(), "bigrams")
    assert (workspace.lesson, workspace.source.examples, workspace.settings.order) == ("bigrams", ("sam",), 2)
    with pytest.raises(InputError, match="names its own corpus"):
        first_workspace(Source(texts=("mine",)), Settings(), "bigrams")
