from fractions import Fraction

import pytest

from tallygram.lengths.laws import geometric
from tallygram.render.verdict import verdict_lines
from tallygram.settings import Settings
from tallygram.teach import variations
from tallygram.teach.checker import check
from tallygram.text.reading import read
from tallygram.text.source import Source
from training import SAM, TEA

JOHN = "John read Moby Dick\nMary read a different book\nShe read a book by Cher\n"
DANIELLE = "He read a book\nI read a different book\nHe read a book by Danielle\n"
ABC = "a: 4, b: 3, c: 1"
ADD_ONE = {"order": 2, "smoothing": "add-k"}


def checked(corpus, sentence, answer, law=None, progress=lambda stage, done: None, **switches):
    settings = Settings.of(**switches)
    return check(read(Source(texts=(corpus,)), settings), settings, sentence, answer, law, progress)


def said(verdict, **options):
    return " ".join(" ".join(line.plain for line in verdict_lines(verdict, 78, **options)).split())


def test_a_right_answer_is_confirmed_in_the_form_typed():
    assert checked(TEA, "I like tea", "4/216").kind == "correct"
    assert "log₂ P ≈ −5.7549" in said(checked(TEA, "I like tea", "-5.75"))


def test_a_smaller_v_is_explained_in_a_sentence():
    verdict = checked(JOHN, "Cher read a book", "2.09e-5", **ADD_ONE)
    assert verdict.kind == "convention"
    assert verdict.matches[0].explanation == "That is the answer if V leaves out <unk>: V = 12."
    assert verdict.matches[0].args == ["--vocab-adds", "end"]
    assert verdict.matches[0].score.exact == Fraction(1, 47775)


@pytest.mark.parametrize(
    ("corpus", "sentence", "answer", "switches", "changes"),
    [
        (TEA, "I like tea", "1/512", {}, {"markers": "both"}),
        (JOHN, "John read a book", "1/8281", ADD_ONE, {"vocab_adds": "none"}),
        (SAM, "I am Sam", "2/3 × 2/3 × 1/1", {"order": 2}, {"markers": "start"}),
        ("The cat\nthe dog", "the cat", "1/16", {}, {"case": "keep"}),
        ("cats, dogs", "cats dogs", "1/9", {}, {"punctuation": "keep"}),
        (TEA, "I like tea", "8/10000", {"markers": "both"}, {"count_start": "yes"}),
        ("red blue red", "green pink", "1/49", {"smoothing": "add-k"}, {"vocab_size": "4"}),
        (TEA, "I like tea", "18/1331", {}, {"smoothing": "add-k"}),
        (TEA, "I like tea", "18/1000", {}, {"smoothing": "add-k", "vocab_adds": "none"}),
        (JOHN, "John read a book", "1/18", ADD_ONE, {"smoothing": "mle"}),
        (
            DANIELLE,
            "I read a different book by Danielle",
            "128/970299",
            ADD_ONE,
            {"markers": "none", "vocab_adds": "none", "first_word": "skip", "context_total": "raw"},
        ),
    ],
)
def test_the_convention_behind_an_answer_is_found(corpus, sentence, answer, switches, changes):
    verdict = checked(corpus, sentence, answer, **switches)
    assert verdict.matches[0].changes == changes
    assert checked(corpus, sentence, answer, **switches | changes).kind == "correct"


def test_every_match_is_listed_and_none_has_an_idle_change():
    matches = checked(TEA, "I like tea", "1/512").matches
    assert [match.args for match in matches] == [["--markers", "both"], ["--markers", "end"]]


def test_fewest_changes_come_first_and_a_rough_answer_is_doubted():
    verdict = checked(SAM, "I am Sam", "0.01", **ADD_ONE)
    sizes = [len(match.changes) for match in verdict.matches]
    assert sizes == sorted(sizes)
    assert len(set(sizes)) > 1
    assert "may be chance" in said(verdict)


@pytest.mark.parametrize(
    ("corpus", "sentence", "answer", "switches", "slip"),
    [
        (TEA, "I like tea", "2/4 × 2/4 × 1/4", {}, "divided-by-v"),
        (ABC, "b a a", "3/16", {}, "repeat-once"),
        (TEA, "I like tea", "5/6", {}, "added"),
        (ABC, "a b a", "11/8", {}, "added"),
        (TEA, "I like tea", "1/9", {}, "dropped-factor"),
        ("red blue red", "red green", "2/3", {}, "dropped-factor"),
        (TEA, "I like tea", "7.348", {}, "wrong-root"),
        (TEA, "I like tea", "0.2646", {}, "not-inverted"),
        (SAM, "I am Sam", "2/17 × 2/17 × 1/17 × 1/17", {"order": 2}, "divided-by-n"),
        (TEA, "I like tea", "3/6 × 3/6 × 2/6", {"smoothing": "add-k"}, "total-not-smoothed"),
        (TEA, "I like tea", "3/7 × 3/7 × 2/7", {"smoothing": "add-k"}, "total-plus-k"),
        (TEA, "I like tea", "log10 = -5.755", {}, "wrong-base"),
        (TEA, "I like tea", "log10 = 1.732", {}, "lost-sign"),
        (TEA, "I like tea", "0.01851", {}, "cut-off"),
        (TEA, "I like tea", "0.018513", {}, "rounded-early"),
        (TEA, "I like tea", "0.00185", {}, "wrong-power"),
    ],
)
def test_the_usual_slips_are_recognised(corpus, sentence, answer, switches, slip):
    verdict = checked(corpus, sentence, answer, **switches)
    assert (verdict.kind, verdict.slips[0].name) == ("slip", slip)


@pytest.mark.parametrize(
    ("flips", "slip"),
    [("1/3 × 1/3 × 2/3", "swapped-coin"), ("(2/3)³ × 1/3", "extra-head"), ("2/3 × 2/3", "no-tails")],
)
def test_slips_with_the_coin_are_recognised(flips, slip):
    verdict = checked(ABC, "cab", f"12/512 × {flips}", geometric(Fraction(2, 3)), unit="letter")
    assert slip in [found.name for found in verdict.slips]


def test_under_a_length_law_v_is_that_of_the_model_with_no_end_marker():
    law = geometric(Fraction(1, 2))
    verdict = checked(TEA, "I like tea", "3/6 × 3/6 × 2/6 × 1/8", law, **ADD_ONE)
    assert verdict.matches[0].explanation == "That is the answer if V leaves out <unk>: V = 4."


@pytest.mark.parametrize("answer", ["0", "0.7771"])
def test_what_nothing_explains_is_shown_the_factors(answer):
    verdict = checked(TEA, "I like tea", answer)
    assert verdict.kind == "unexplained"
    assert "2/6 × 2/6 × 1/6 = 1/54" in said(verdict)
    assert "1/54" not in said(verdict, tells_answer=False)


def test_a_table_with_no_markers_is_not_given_them_to_explain_a_zero():
    assert checked(ABC, "a b", "0").kind == "unexplained"


def test_an_undefined_probability_is_said_to_be_so():
    verdict = checked("<s> i 0.25\ni want 0.33", "i eat", "0.3", read_as="probabilities")
    assert "undefined" in said(verdict)


def test_a_large_corpus_is_searched_in_part_and_the_rest_is_named(monkeypatch):
    monkeypatch.setattr(variations, "_COUNTING_BUDGET", len(JOHN))
    verdict = checked(JOHN, "Cher read a book", "2.09e-5", **ADD_ONE)
    assert verdict.matches[0].changes == {"vocab_adds": "end"}
    assert {"markers", "case"} <= set(verdict.untried)
    assert "--markers" in said(verdict)


def test_a_search_that_was_stopped_leaves_nothing_half_done():
    def stop(stage, done):
        if stage == "Checking" and done:
            raise KeyboardInterrupt

    settings = Settings()
    reading = read(Source(texts=(TEA,)), settings)
    with pytest.raises(KeyboardInterrupt):
        check(reading, settings, "I like tea", "1/512", progress=stop)
    assert check(reading, settings, "I like tea", "1/512").kind == "convention"
    assert check(reading, settings, "I like", "1/512").kind == "unexplained"
