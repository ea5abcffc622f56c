from dataclasses import astuple

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tallygram.settings import Settings
from tallygram.text.concordance import CONTEXT, occurrences, spans
from tallygram.text.reading import read, tokenise, tokenise_context
from tallygram.text.source import Source
from texts import awkward_texts, batches_of, conventions, reading_of


def found(text, gram, **switches):
    lines = occurrences(reading_of(text), Settings.of(**switches), gram.split()).lines
    return [f"{line.line}: {line.before}[{line.match}]{line.after}" for line in lines]


def test_a_word_is_shown_as_it_was_written():
    assert found("I  said “Don’t!”\n\nno--DON'T--don't\ndon", "don't") == [
        "1: I said “[Don’t]!”",
        "3: no--[DON'T]--don't",
        "3: no--DON'T--[don't]",
    ]


def test_an_n_gram_may_cross_a_line_but_not_a_sentence():
    assert found("a green\ntea, green. Tea", "green tea", sentences="punctuation") == [
        "1: a [green tea], green. Tea"
    ]


def test_markers_ask_for_the_ends_of_sentences():
    assert found("go on go\ngo", "<s> go") == ["1: [go] on go", "2: [go]"]
    assert found("go on go,go", "go </s>") == ["1: go on go,[go]"]
    assert found("a b\nc", "</s>") == ["1: a b[]", "2: c[]"]


def test_letters_are_found_whole_and_within_words():
    assert found("किताब कब", "क", unit="letter") == ["1: किताब [क]ब"]
    assert found("Anna an", "a </s>", unit="letter") == ["1: Ann[a] an"]


def test_chinese_is_shown_without_spaces():
    assert found("我喜欢茶。", "喜 欢") == ["1: 我[喜欢]茶。"]
    assert found("好 我喜欢茶。 好", "我喜欢茶。", punctuation="attached") == ["1: 好 [我喜欢茶。] 好"]


def test_lines_are_numbered_within_their_own_file(tmp_path):
    for name, text in {"a.txt": "x\ntea", "b.txt": "\n\n", "c.txt": "\n\ntea y\n"}.items():
        (tmp_path / name).write_text(text)
    reading = read(Source(paths=tuple(sorted(tmp_path.iterdir()))), Settings())
    assert [astuple(line) for line in occurrences(reading, Settings(), ["tea"]).lines] == [
        ("a.txt", 2, "", "tea", ""),
        ("c.txt", 3, "", "tea", " y"),
    ]


@pytest.mark.parametrize("gram", [["tea"], ["tea", "and"]])
def test_one_long_line_gives_a_full_total_and_short_excerpts(gram):
    result = occurrences(reading_of("tea and toast " * 5000), Settings(), gram, limit=30)
    assert (result.total, len(result.lines)) == (5000, 30)
    assert len(result.lines[-1].before) == len(result.lines[-1].after) == CONTEXT


@pytest.mark.parametrize("gram", [["milk"], ["tea", "milk"], ["<unk>"]])
@pytest.mark.parametrize("text", ["I like tea", "milk: 4, tea: 3"])
def test_what_no_text_holds_has_no_lines(text, gram):
    assert astuple(occurrences(reading_of(text), Settings(), gram)) == (0, ())


def test_spans_are_places_in_the_untidied_line():
    line = "ﬁne, reﬁne <BOS> FI\u00adNE ΟΔΟΣ"
    assert [line[start:end] for start, end in spans(line, Settings(), "fine")] == ["ﬁne", "FI\u00adNE"]
    assert spans(line, Settings(), "οδος") == [(23, 27)]
    assert spans("", Settings(), "fine") == []


@given(awkward_texts, conventions, st.sampled_from(["word", "letter"]), st.integers(1, 9), st.data())
def test_the_total_is_the_count_of_the_n_gram_in_the_padded_sequences(text, convention, unit, batch, data):
    chosen, order = Settings(unit=unit, **convention), data.draw(st.integers(1, 3))
    padded = [["<s>", *sequence, "</s>"] for sequence in tokenise(text, chosen)]
    grams = [symbols[at : at + order] for symbols in padded for at in range(len(symbols) - order + 1)]
    assume(grams)
    gram = data.draw(st.sampled_from(grams))
    with batches_of(batch):
        result = occurrences(reading_of(text, read_as="text"), chosen, gram)
    assert result.total == len(result.lines) == grams.count(gram)
    if unit == "word":
        for line in result.lines:
            assert tokenise_context(line.match, chosen) == [
                word for word in gram if word not in ("<s>", "</s>")
            ]
