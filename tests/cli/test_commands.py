import csv
import io
import os
import signal
import subprocess
import sys
import threading
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from commands import answer, refusal, run
from tallygram import Model
from training import SAM, TEA, lines

PROGRAM = [sys.executable, "-m", "tallygram"]
AWKWARD = st.sampled_from(["a", "b", "=1+1", "'x", '"', ",", "#", "3", "null", "चाय", "-", "count"])


def test_count_lists_rows_by_count_and_then_code_point():
    found = answer("count", "--text", TEA)
    assert (found["tokens"], found["types"], found["sentences"]) == (6, 4, 2)
    assert [(*row["gram"], row["count"]) for row in found["rows"]] == [
        ("i", 2),
        ("like", 2),
        ("coffee", 1),
        ("tea", 1),
    ]


def test_score_shows_the_unreduced_product():
    assert "= 4/216 = 1/54 ≈ 0.018519" in run("score", "--example", "tea", "-s", "I like tea").stdout


def test_a_zero_has_null_for_its_logarithm_and_names_its_cause():
    (result,) = answer("score", "--example", "red-blue", "-s", "red green")["results"]
    assert (result["exact"], result["log10"], result["perplexity"]) == ("0", None, None)
    assert result["factors"][1]["problem"] == "unknown word"


def test_next_gives_the_true_total_where_a_convention_does_not_sum_to_one():
    arguments = ("next", "--text", TEA, "--order", 2, "--k", 1, "--preset", "words-only", "--after", "like")
    assert answer(*arguments)["total"] == pytest.approx(7 / 6)
    assert "Σ = 7/6, not 1" in run(*arguments).stdout


def test_the_working_goes_down_to_one_over_v():
    shown = run(
        "next", "--text", TEA, "--order", 2, "--discount", "1/2", "--after", "like", "--word", "tea"
    ).stdout
    assert "1/V = 1/6" in shown
    assert str(Fraction(1, 4) + Fraction(1, 2) * (Fraction(1, 16) + Fraction(5, 16) / 6)) in shown


def test_perplexity_counts_unknown_words(tmp_path):
    (tmp_path / "test.txt").write_text("I like milk")
    found = answer("perplexity", "--text", TEA, "--k", 1, "--test", tmp_path / "test.txt")
    assert (found["predicted"], found["unknown"]) == (3, 1)
    assert found["perplexity"] == pytest.approx((11**3 / 9) ** (1 / 3))


def test_generate_repeats_with_its_seed_and_only_says_what_the_model_allows():
    first, again = (run("generate", "--text", TEA, "--order", 2, "-n", 30).stdout for _ in range(2))
    assert first == again
    assert set(first.splitlines()) == {"i like tea", "i like coffee"}


def test_compare_gives_a_row_for_each_estimator_and_order():
    assert len(answer("compare", "--text", SAM, "-s", "I am Sam", "--order", 2)["rows"]) == 20
    assert (
        "Best of"
        in run("compare", "--example", "story-hindi", "--hold-out", "10%", "--k", 1, "--sweep").stdout
    )


def test_a_pipe_is_the_corpus_when_none_is_named():
    assert answer("count", stdin="a b a")["tokens"] == answer("count", "-", stdin="a b a")["tokens"] == 3


@given(
    st.lists(st.lists(AWKWARD, min_size=1, max_size=5), min_size=1, max_size=6),
    st.integers(1, 5),
    st.sampled_from(["auto", "none", "both", "start", "end"]),
    st.sampled_from(["mle", "kneser-ney"]),
    st.sampled_from(["text", "csv", "json"]),
)
def test_what_count_exports_reads_back_as_the_same_model(corpus, order, markers, smoothing, format):
    switches = {"punctuation": "attached", "sentences": "lines", "smoothing": smoothing}
    options = [part for name, value in switches.items() for part in (f"--{name}", value)]
    model = Model.from_text(lines(corpus), order=order, markers=markers, read_as="text", **switches)
    if model.counts().is_empty():
        return
    arguments = ["--read-as", "text", "--order", order, "--markers", markers, "--format", format]
    exported = run("count", f"--text={lines(corpus)}", *options, *arguments).stdout
    again = Model.from_text(exported.removeprefix("\ufeff"), **switches)
    assert again.counts().equals(model.counts())
    assert again.score(lines(corpus) + " b z").factors == model.score(lines(corpus) + " b z").factors


def test_a_formula_stays_text_in_a_spreadsheet_and_hindi_is_marked_as_utf_8():
    written = run("count", "--text", "=1+1 चाय", "--punctuation", "attached", "--format", "csv").stdout_bytes
    assert written.startswith(b"\xef\xbb\xbf")
    assert [row[0] for row in csv.reader(io.StringIO(written.decode("utf-8-sig")))] == [
        "gram",
        "'=1+1",
        "चाय",
    ]


@pytest.mark.parametrize("command", [["count"], ["score", "-s", "\x1b[2Ja"], ["next"], ["generate"]])
@pytest.mark.parametrize("format", ["text", "json"])
def test_control_characters_never_reach_the_terminal(command, format):
    shown = run(
        *command, "--text", "\x1b[2Ja [/] \x9bb", "--punctuation", "attached", "--format", format
    ).stdout
    assert "[2" in shown
    assert not {"\x1b", "\x9b"} & set(shown)


def test_bad_input_exits_with_1_and_bad_usage_with_2():
    assert "nowhere.txt" in refusal("count", "nowhere.txt")
    assert "no words" in refusal("score", "--text", TEA, "-s", "...")
    assert "no words" in refusal("count", "--example", "brown-lengths")
    assert run("count", "--case", "upper").exit_code == 2
    assert "Did you mean count?" in run("cuont").stderr


def test_an_existing_file_is_only_overwritten_when_asked(tmp_path):
    path = tmp_path / "model.arpa"
    path.write_text("mine")
    arguments = ("export", "--text", TEA, "--order", 2, "--smoothing", "kneser-ney", "-o", path)
    assert "already exists" in refusal(*arguments)
    assert path.read_text() == "mine"
    assert run(*arguments, "--force").exit_code == 0
    assert path.read_text().startswith("\\data\\\nngram 1=7\nngram 2=6\n")


@pytest.mark.parametrize("stop", ["closed pipe", "ctrl+c"])
def test_a_command_that_is_cut_short_ends_quietly(stop):
    command = [*PROGRAM, "count", "--example", "kjv-counts"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        if stop == "ctrl+c":
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    ("arguments", "absent"),
    [(["--help"], ["numpy", "polars", "textual"]), (["count", "--example", "tea"], ["textual", "scipy"])],
)
def test_a_command_loads_no_library_that_it_does_not_need(arguments, absent):
    command = [sys.executable, "-X", "importtime", *PROGRAM[1:], *arguments]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "click" in loaded
    assert not loaded & set(absent)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("sc", "plain,score"),
        ("alice", "file,alice"),
        ("--gu", "plain,--guest"),
        ("count --smoothing kn", "plain,kneser-ney"),
        ("score --example te", "plain,tea"),
    ],
)
def test_the_shell_completes_commands_files_and_values(typed, offered):
    words = {"COMP_WORDS": f"tallygram {typed}", "COMP_CWORD": str(len(typed.split()))}
    environment = {**os.environ, **words, "_TALLYGRAM_COMPLETE": "bash_complete"}
    assert (
        offered
        in subprocess.run(PROGRAM, env=environment, capture_output=True, text=True).stdout.splitlines()
    )


def test_a_model_or_a_workspace_is_not_a_corpus(tmp_path):
    answer("export", "--example", "tea", "-o", tmp_path / "model")
    (tmp_path / "demo.toml").write_text("format = 1\n")
    (tmp_path / "tea.txt").write_text("I like tea\n")
    assert "is an ARPA model" in refusal("count", tmp_path / "model")
    assert "is a workspace" in refusal("count", tmp_path / "demo.toml")
    assert answer("count", tmp_path)["tokens"] == 3


def test_an_export_of_unigrams_states_its_markers_and_has_the_bigram_section_that_kenlm_needs(tmp_path):
    assert answer("export", "--example", "tea", "-o", tmp_path / "tea.arpa")["vocabulary"] == 5
    assert "ngram 2=0\n" in (tmp_path / "tea.arpa").read_text()


def test_k_beside_a_preset_wins_over_its_estimator():
    assert "add-one" in answer("count", "--example", "tea", "--preset", "kenlm", "--k", 1)["convention"]


def test_a_context_that_the_convention_drops_is_not_taken_for_none():
    assert "--punctuation keep" in refusal("next", "--example", "tea", "--order", 2, "--after", ",")


def test_a_matrix_of_no_words_is_refused():
    assert "one word" in refusal(
        "count", "--example=tea", "--matrix=counts", "--markers=none", "--min-count=9"
    )


def test_options_that_cannot_be_honoured_are_bad_usage():
    assert run("export", "--example", "tea", "-o", "-").exit_code == 2
    assert run("count", "--example", "tea", "-s", "tea").exit_code == 2
    assert run("perplexity", "-", "--test", "-", stdin="I like tea").exit_code == 2


def test_raw_totals_after_the_start_marker_are_the_same_in_the_sum_as_in_the_rows():
    switches = ("--order=4", "--smoothing=kneser-ney", "--markers=start", "--context-total=raw")
    found = answer("next", "--text", "a\na b\na b c", "--after", "<s> a", *switches)
    # <s> a occurs 3 times, and 2 of them have a follower.
    assert found["total"] == pytest.approx(2 / 3)
    assert sum(row["probability"] for row in found["rows"]) == pytest.approx(2 / 3)


@pytest.mark.skipif(os.name == "nt", reason="needs /dev/fd")
def test_a_pipe_is_refused_as_a_file_to_write():
    reading, writing = os.pipe()
    with os.fdopen(reading), os.fdopen(writing, "w"):
        assert "device" in refusal("export", "--example", "tea", "-o", f"/dev/fd/{writing}")


@pytest.mark.skipif(os.name == "nt", reason="needs named pipes")
def test_the_app_holds_a_named_pipe_as_it_does_standard_input(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(
        "tallygram.cli.app.launch", lambda source, *_, **__: opened.extend([source, source.piped.read_text()])
    )
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_text, args=("I like tea",), daemon=True).start()
    run(pipe)
    assert (opened[0].paths, opened[0].piped.exists(), opened[1]) == ((), False, "I like tea")
    assert "one pipe" in refusal(pipe, pipe)
