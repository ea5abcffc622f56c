from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tallygram.lengths.laws import Law, geometric
from tallygram.render.pages import page_text
from tallygram.render.solution import solution_lines
from tallygram.settings import Settings
from tallygram.teach.asked import Asked
from tallygram.teach.fit_solution import fit_solution
from tallygram.text.reading import read
from tallygram.text.source import Source
from training import SAM, TEA, lines, models, sentences, train


def flat(solution):
    """One line for each paragraph or display, with fractions as a/b."""
    return page_text(solution.page, "csv").replace('""', '"')


def solved(corpus, text, law=None, after=None, is_perplexity=False, **switches):
    return flat(Asked(text, law, after, is_perplexity).solution(train(corpus, **switches)))


def fitted(text):
    return flat(fit_solution(read(Source(texts=(text,)), Settings()), Settings()))


def test_the_parts_come_in_the_order_of_the_class_notes():
    headings = [section.heading for section in Asked("I like tea").solution(train(TEA)).page]
    assert headings[:4] == ["Question", "Given", "To find", "Formula and why it applies"]
    assert [heading[:7] for heading in headings[4:-1]] == [f"Step {n}." for n in range(1, 6)]
    assert headings[-1] == "Final answer"


def test_fractions_stay_unreduced_until_the_last_step():
    text = solved(TEA, "I like tea")
    for line in ("N = 3 + 3 = 6", "V = 4", "P = 2/6 × 2/6 × 1/6", "P = 4/216 = 1/54 ≈ 0.018519"):
        assert line in text
    assert "1/3" not in text


def test_only_the_counts_that_are_needed_are_taken():
    steps = Asked("I like tea").solution(train(TEA)).steps
    assert [row[-1] for row in steps[1].blocks[0].rows] == ["i", "like", "tea"]


def test_a_repeated_word_is_estimated_once_and_multiplied_twice():
    text = solved("a: 4, b: 3, c: 1", "a b a")
    assert text.count("P(a) = C(a)/N = 4/8") == 1
    for line in ("C(a) = 4, C(b) = 3, C(c) = 1", "N = 4 + 3 + 1 = 8", "4/8 × 3/8 × 4/8", "3/32 = 0.09375"):
        assert line in text


def test_a_zero_is_named_and_is_no_proof():
    text = solved("red blue red", "red green")
    assert "P(red green) = 0" in text
    assert "P(green) is 0 because the corpus never has “green”" in text
    assert "not that it is impossible" in text


def test_v_is_spelled_out_and_the_convention_is_stated():
    text = solved(SAM, "I am Bob", order=2, smoothing="add-k")
    assert "V = 10 different words + </s> + <unk> = 12" in text
    assert "Each sentence starts with <s> and ends with </s>." in text
    assert "<unk> stands in for “bob”" in text
    assert "(0 + 1)/(2 + 12) = 1/14" in text


def test_a_conditional_from_a_partial_table_with_a_stated_v():
    switches = {"read_as": "counts", "order": 2, "smoothing": "add-k", "vocab_size": 1446, "markers": "none"}
    text = solved("want 927\nwant to 608", "to", after="want", **switches)
    assert "(608 + 1)/(927 + 1446) = 609/2373" in text
    assert "P(to | want) = 29/113" in text


def test_a_table_of_probabilities_is_looked_up():
    table = "<s> i 0.25\ni want 0.33\nwant </s> 0.5"
    assert "P(i want) = 33/800 = 0.04125" in solved(table, "i want", read_as="probabilities")
    missing = solved(table, "i eat", read_as="probabilities")
    assert "P(eat | i) is missing" in missing
    assert "P(i eat) has no value" in missing


def test_an_unseen_context_is_undefined():
    text = solved(SAM, "am", after="ham sam", order=3)
    assert "is undefined: nothing ever follows “ham sam”" in text


def test_good_turing_revises_each_count_beside_its_own_factor():
    text = solved("a b\nc d\ne f\ne f", "a b", order=2, smoothing="good-turing")
    assert "c* = C(a b) = 1" in text
    assert "c* = C(b </s>) = 1" in text
    assert "n(2) = 1 for “<s> a”" in text


def test_a_perplexity_counts_the_end_marker():
    corpus = "I am Sam\nSam I am\nSam I like\nSam I do like\ndo I like Sam"
    text = solved(corpus, "Sam I am", is_perplexity=True, order=2)
    assert "M = 4: 3 words and 1 </s>" in text
    assert "(125/9)^(1/4) ≈ 1.9305" in text
    assert "infinite" in solved(TEA, "I like milk", is_perplexity=True)


def test_a_string_is_also_read_as_letter_heads_letter_tails():
    text = solved("a: 4, b: 3, c: 1", "cab", geometric(Fraction(2, 3)), unit="letter")
    events = [line.rpartition(",")[2] for line in text.splitlines() if "; pick" in line or ": go" in line]
    assert events == ["1/8; pick c", "2/3; heads: go on", "4/8; pick a", "2/3; heads: go on", "3/8; pick b"]
    assert "1/3; tails: stop" in text
    assert "P(cab) = 1/288" in text  # 12/512 × 4/27


def test_a_fitted_law_gives_a_decimal():
    # Poisson with mean 1 gives length 2 the probability 1/e, and 3/16 of that is 0.068977.
    assert "P(ab) ≈ 0.068977" in solved("a: 4, b: 3, c: 1", "ab", Law("poisson", (1.0,)), unit="letter")


def test_r_is_one_less_the_inverse_of_the_mean():
    text = fitted("1 3\n2 5\n3 2")
    for line in ("W = 3 + 5 + 2 = 10", "S = 1 × 3 + 2 × 5 + 3 × 2 = 19", "r = 1 − 10/19 = 9/19 ≈ 0.47368"):
        assert line in text
    assert "r = 0, so P(#) = 1" in fitted("a b a")
    assert "punctuation is dropped" in fitted("a b a")


@pytest.mark.parametrize("smoothing", ["add-k", "modified-kneser-ney"])
def test_a_long_text_on_a_large_corpus_has_a_short_answer(smoothing):
    words = [f"w{number}" for number in range(3000)]
    model = train(" ".join(words * 2), order=2, smoothing=smoothing)
    written = solution_lines(Asked(" ".join(words)).solution(model), 78)
    assert len(written) < 250
    assert any("log₁₀ P" in line.plain for line in written)


def test_the_zero_of_a_long_text_is_still_worked_out():
    words = " ".join(f"w{number}" for number in range(100))
    assert "P(new) = C(new)/N = 0/100" in solved(words, f"{words} new")


@given(
    sentences,
    st.lists(st.sampled_from("abz"), min_size=1, max_size=5),
    models(first_word=["unigram", "skip"]),
)
def test_every_model_has_an_answer_that_fits_its_width(corpus, words, switches):
    model = train(lines(corpus), **switches)
    exact = model.score(" ".join(words)).exact
    for is_perplexity in (True, False):
        solution = Asked(" ".join(words), is_perplexity=is_perplexity).solution(model)
        for width in (50, 78, 158):
            assert max(line.cell_len for line in solution_lines(solution, width)) <= width
    if exact is not None and exact.denominator < 10**20:
        assert f") = {exact}" in flat(solution).partition("Final answer")[2]
