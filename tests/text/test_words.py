import pytest
from hypothesis import given, settings

import by_hand
from tallygram.errors import InputError
from tallygram.settings import Settings
from tallygram.text.reading import tokenise, tokenise_context
from texts import awkward_texts, conventions


def words(text, **switches):
    return [word for sentence in tokenise(text, Settings.of(**switches)) for word in sentence]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It’s the boys' ‘ball’", "it's the boys ball"),
        ("far-off lands—near ones--both - none", "far-off lands near ones both none"),
        ("non\u2011stop", "non-stop"),
        ("2.72, 12,34,567 and 1,000.5 but 4,5,6.", "2.72 12,34,567 and 1,000.5 but 4 5 6"),
        ("the U.N.'s U.S.A visit", "the u.n.'s u.s.a visit"),
        ("_so_ *very* [/] snake_case", "so very snake case"),
        ("Maße MASSE İzmir ΟΔΟΣ", "maße masse izmir οδος"),
        ("nai\u0308ve na\u00efve", "na\u00efve na\u00efve"),
        ("hy\u00adphen\u200f ﬂat\u00a0one\u200btwo\ttab", "hyphen flat one two tab"),
        ("\u095b\u0930\u093e \u091c\u093c\u0930\u093e", "\u091c\u093c\u0930\u093e \u091c\u093c\u0930\u093e"),
        ("क्\u200dषमा करो।वह गया", "क्षमा करो वह गया"),
        ("می\u200cروم", "می\u200cروم"),
        ("abcお茶を2杯。", "abc お 茶 を 2 杯"),
        ("<S>a <UNK>b<\\s> <BOS> c <eos>", "a <unk> b c"),
    ],
)
def test_words_are_tidied_and_punctuation_is_dropped(text, expected):
    assert words(text) == expected.split()


def test_each_kept_mark_is_a_token_and_an_emoji_is_one_mark():
    assert words("Well... don't! 🇮🇳👍🏽 \x1b", punctuation="keep") == [
        "well",
        *"...",
        "don't",
        "!",
        "🇮🇳",
        "👍🏽",
    ]


def test_attached_splits_on_white_space_alone():
    text = "<s> Tea,please. 我喜欢茶。好 x<unk> </s>"
    assert words(text, punctuation="attached", case="keep") == ["Tea,please.", "我喜欢茶。好", "x<unk>"]


def test_letters_are_grapheme_clusters():
    assert tokenise("किताब क्षमा, Hi <unk>", Settings(unit="letter")) == [
        ["कि", "ता", "ब"],
        ["क्ष", "मा"],
        ["h", "i"],
        ["<unk>"],
    ]


@pytest.mark.parametrize("text", ["", " \n\t", "?! --", "<s> </s>", "\u00ad"])
@pytest.mark.parametrize("unit", ["word", "letter"])
def test_a_text_with_no_words_has_no_sequences(text, unit):
    assert tokenise(text, Settings(unit=unit)) == []


def test_a_typed_sentence_is_never_a_table():
    assert words("a: 4, b: 3") == ["a", "4", "b", "3"]


def test_a_context_keeps_its_markers_and_is_not_split_into_sentences():
    assert tokenise_context("<S> I ran. So<EOS>", Settings()) == ["<s>", "i", "ran", "so", "</s>"]
    assert tokenise_context("<s>n' t", Settings(unit="letter")) == ["<s>", "n", "'", "t"]


def test_bytes_that_the_terminal_could_not_decode_are_refused():
    with pytest.raises(InputError, match="UTF-8"):
        tokenise("caf\udce9", Settings())


@settings(max_examples=300)
@given(awkward_texts, conventions)
def test_words_agree_with_a_scan_by_hand(text, convention):
    assert tokenise_context(text, Settings(**convention)) == by_hand.words(text, **convention)
