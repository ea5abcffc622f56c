import math
from collections import Counter
from fractions import Fraction
from itertools import pairwise

import pytest

from tallygram.render.pages import page_text
from tallygram.teach.drawing import KINDS, Draft, draft
from tallygram.teach.practice import Question, sheets


def by_hand(drawn):
    """The factors of the answer, with none of the model's code."""
    if not drawn.text:
        rows = [tuple(map(int, line.split())) for line in drawn.corpus.splitlines()[1:]]
        return [1 - Fraction(sum(n for _, n in rows), sum(length * n for length, n in rows))]
    if ":" in drawn.corpus:
        counts = {item[0]: int(item[3:]) for item in drawn.corpus.split(", ")}
        factors = [Fraction(counts[letter], sum(counts.values())) for letter in drawn.text.replace(" ", "")]
        return factors + ([(1 - drawn.r) * drawn.r ** (len(drawn.text) - 1)] if drawn.r else [])
    words = drawn.corpus.split()
    if "order" not in drawn.switches:
        return [Fraction(words.count(word), len(words)) for word in drawn.text.split()]
    pairs = [pair for line in drawn.corpus.splitlines() for pair in pairwise(["<s>", *line.split(), "</s>"])]
    k, contexts = int(drawn.switches.get("smoothing") == "add-k"), Counter(first for first, _ in pairs)
    asked = [(drawn.after, drawn.text)] if drawn.after else pairwise(["<s>", *drawn.text.split(), "</s>"])
    return [Fraction(pairs.count(p) + k, contexts[p[0]] + k * (len(set(words)) + 1)) for p in asked]


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_suits_pencil_and_paper_and_is_marked_right(kind):
    for seed in range(12):
        drawn = draft(kind, seed, 1, 1)
        factors = by_hand(drawn)
        value = math.prod(factors)
        assert 0 < value < 1
        assert len(factors) <= 5
        assert value.denominator < 300_000
        answer = f"{float(value) ** (-1 / len(factors)):.3f}" if drawn.is_perplexity else str(value)
        assert Question.of(drawn).mark(answer).kind == "correct"


def test_a_probability_does_not_answer_for_a_perplexity():
    question = Question.of(Draft("I like tea\nI like coffee", "I like tea", is_perplexity=True))
    assert [slip.name for slip in question.mark("1/54").slips] == ["not-perplexity"]
    assert question.mark("-1.732").kind != "correct"


def test_a_perplexity_does_not_answer_for_a_probability():
    assert Question.of(Draft("I like tea\nI like coffee", "I like tea")).mark("3.78").kind != "correct"


def test_the_chance_to_stop_is_not_r():
    question = Question.of(Draft("length count\n1 3\n2 5\n3 2"))
    assert question.mark("0.474").kind == "correct"
    assert [slip.name for slip in question.mark("10/19").slips] == ["stop-for-go"]
    assert [slip.name for slip in question.mark("1.9").slips] == ["mean-for-r"]


def test_a_seed_fixes_the_sheet():
    first, again, other = (page_text(sheets(list(KINDS), 8, seed, 1)[1], "text") for seed in (5, 5, 6))
    assert first == again != other


def test_each_student_has_a_sheet_of_their_own_and_only_the_key_has_answers():
    worksheet, key = (page_text(page, "text") for page in sheets(["unigram", "fit"], 2, 1, 20))
    variants = [variant.partition("\n")[2] for variant in worksheet.split("Language models:")[1:]]
    assert len(set(variants)) == 20
    assert "Final answer" not in worksheet
    assert key.count("Final answer") == 40
