import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import by_hand
from tallygram.settings import Settings
from tallygram.text.reading import tokenise
from texts import conventions, corpus_of, sentence_rules, sequences_in

PROSE = (
    "The kettle had been on the stove since the first bus went past, and nobody had thought to fill it. "
    "Meera noticed when the handle began to smell of hot paint and the lid stopped its rattling. "
    "She carried it out to the yard at the full length of her arm and left it under the tap to hiss."
)


def sentences(text, **switches):
    return [" ".join(sentence) for sentence in tokenise(text, Settings.of(**switches))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a b. c d! e? f", "a b|c d|e|f"),
        ("Ask Mrs. Das, i.e. the head. Go.", "ask mrs das i.e. the head|go"),
        ("J. K. Bose came. So did I. We ate.", "j k bose came|so did i|we ate"),
        ("It is Tom's. It was 3.5. Yes", "it is tom's|it was 3.5|yes"),
        ("“Why?” he asked. “Go.” She went.", "why he asked|go|she went"),
        ("Pens, ink, etc. are here, etc. Take them", "pens ink etc are here etc|take them"),
        ("Well... maybe… No", "well maybe|no"),
        ("See No. 5. I said no. Stop", "see no 5|i said no|stop"),
        ("1. Boil it\n2. Pour 2. Drink", "1 boil it|2 pour 2|drink"),
        ("डॉ. राव आए।वे बैठे ॥ चाय पी| बस", "डॉ राव आए|वे बैठे|चाय पी|बस"),
        ("好。「来！」他走", "好|来|他 走"),
        ("a b\r\nc\rd", "a b|c|d"),
        ("a </s> b <s> c", "a|b|c"),
        ("<s> a . b </s>\n<s> c ! d </s>", "a b|c d"),
    ],
)
def test_sentences_end_where_a_reader_would_end_them(text, expected):
    assert sentences(text) == expected.split("|")


def test_kept_stops_and_closing_quotes_stay_with_their_sentence():
    assert sentences("Go . ” He went ! ! 好。」来", punctuation="keep") == [
        "go . ”",
        "he went ! !",
        "好 。 」",
        "来",
    ]


def test_lines_and_punctuation_each_choose_one_rule():
    text = "a. b\nc\n \nd"
    assert sentences(text, sentences="lines") == ["a b", "c", "d"]
    assert sentences(text, sentences="punctuation") == ["a", "b c", "d"]


@pytest.mark.parametrize("width", [45, 60, 72, 100, 125])
def test_hard_wrapping_makes_no_difference(width):
    assert sentences(textwrap.fill(PROSE, width)) == sentences(PROSE)
    assert len(sentences(PROSE)) == 3


def test_hard_wrapped_chinese_is_measured_in_cells():
    text = "我们走了很久才到山下的小村子，天已经黑了，大家都很累。" * 9
    assert len(sentences(textwrap.fill(text, 32))) == 9


@pytest.mark.parametrize(
    "lines",
    [
        ["the cat sat on the mat and looked at the door"] * 4,
        ["dr. rao went to the market to buy some fresh tea"] * 4,
        ["The river keeps the colour of the evening sky,"] * 3 + ["And carries it away."],
        ["the cat sat on the mat and looked at the door."] * 3
        + ["a heading that has no stop at the end of it"] * 2,
    ],
    ids=["no stops", "abbreviations", "verse", "mostly stopped"],
)
def test_lines_of_even_length_are_not_taken_for_wrapped_prose(lines):
    assert len(sentences("\n".join(lines))) == len(lines)


def test_each_document_has_its_own_layout_and_ends_its_last_sentence():
    corpus = corpus_of("a b\nc", textwrap.fill(PROSE, 60), "", "d e\nf")
    assert [sentence[0] for sentence in sequences_in(corpus)] == ["a", "c", "the", "meera", "she", "d", "f"]


PIECES = "tea Tea 42 चाय tea. Tea! “why? है। Dr. e.g. J. U.K. डॉ. No. etc. so... go.” (it?) “and and, I."
spaced_pieces = st.tuples(st.sampled_from(PIECES.split()), st.sampled_from([" ", " ", "  ", "\n", "\n \n"]))


@settings(max_examples=200)
@given(st.lists(spaced_pieces, max_size=7), sentence_rules, conventions)
def test_sentences_agree_with_the_rules_applied_by_hand(pieces, rule, convention):
    text = "".join(piece + space for piece, space in pieces)
    assert tokenise(text, Settings(sentences=rule, **convention)) == by_hand.sentences(
        text, rule, **convention
    )
