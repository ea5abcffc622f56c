import pytest
from hypothesis import given
from hypothesis import strategies as st

from tallygram.errors import InputError
from tallygram.text.decoding import decode
from tallygram.text.document import MAX_RUN, cut_into_blocks

FRENCH = "Le café est très bon.\nIl était déjà là, près de la fenêtre.\n"
HINDI = "मुझे चाय पसंद है।\n"


def decoded(*chunks, encoding=None):
    noted = []
    return "".join(decode("f.txt", iter(chunks), encoding, noted.append)), noted


@pytest.mark.parametrize(
    ("text", "encoding", "noted"),
    [
        ("plain\n", "ascii", []),
        ("a × b × c\n", "utf-8", []),
        (HINDI, "utf-8-sig", []),
        (HINDI, "utf-16", ["utf-16"]),
        (FRENCH, "cp1252", ["cp1252"]),
        ("чай и кофе и чай\n", "cp1251", ["cp1251"]),
        ("我喜欢喝茶，你喜欢什么？\n", "gb18030", ["gb18030"]),
        ("私はお茶が好きです。\n", "cp932", ["cp932"]),
    ],
)
def test_usual_encodings_are_detected_and_all_but_utf8_are_named(text, encoding, noted):
    assert decoded(text.encode(encoding)) == (text, noted)


def test_the_first_accent_may_come_late():
    assert decoded(b"plain\n" * 1000, FRENCH.encode("cp1252")) == ("plain\n" * 1000 + FRENCH, ["cp1252"])


@pytest.mark.parametrize("cut", [1, 2, 3, 4])
def test_a_sample_may_end_inside_a_character(cut):
    data = (HINDI * 500).encode()
    assert decoded(b"tea " + data[:cut], data[cut:]) == ("tea " + HINDI * 500, [])


@given(st.lists(st.sampled_from(["\n", "\r\n", "\r", "\u2028"]), max_size=8), st.integers(0, 50))
def test_any_line_end_becomes_a_newline_wherever_the_bytes_are_cut(ends, cut):
    data = "".join(f"é{end}" for end in ends).encode()
    assert decoded(data[:cut], data[cut:], encoding="utf-8")[0] == "é\n" * len(ends)


def test_a_named_encoding_is_used_and_its_mark_dropped():
    assert decoded("ząb".encode("cp1250"), encoding="cp1250") == ("ząb", ["cp1250"])
    assert decoded("tea".encode("utf-8-sig"), encoding="utf-8") == ("tea", [])


@pytest.mark.parametrize(
    ("chunks", "encoding", "message"),
    [
        ([HINDI.encode(), HINDI.encode() * 500, b"caf\xe9 "], None, "not all valid utf-8.*--encoding"),
        ([HINDI.encode() * 9 + b"caf\xe9 \x81\x98 "], None, "unknown encoding.*--encoding"),
        ([b"te"], "utf-16", "not all valid utf-16"),
        ([HINDI.encode()[:-2]], "utf-8", "not all valid utf-8"),
        ([b"tea", b"\0"], None, "a binary file"),
        ([b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"], None, "a binary file"),
    ],
)
def test_what_cannot_be_decoded_is_refused_by_name(chunks, encoding, message):
    with pytest.raises(InputError, match=f"f.txt is .*{message}"):
        decoded(*chunks, encoding=encoding)


@pytest.mark.parametrize(("unit", "end"), [("some words\n", "\n"), ("word ", " "), ("茶。", "茶")])
def test_blocks_join_up_and_never_end_inside_a_word(unit, end):
    text = unit * (900_000 // len(unit))
    blocks = list(cut_into_blocks("f.txt", (text[at : at + 100_003] for at in range(0, len(text), 100_003))))
    assert "".join(blocks) == text
    assert len(blocks) > 2
    assert all(block.endswith(end) for block in blocks[:-1])


def test_a_run_with_no_space_is_refused_just_past_the_limit():
    half = "a" * (MAX_RUN // 2)
    assert len("".join(cut_into_blocks("f.txt", ["x " + half, half + " x"]))) == MAX_RUN + 4
    with pytest.raises(InputError, match="over 1,000,000 characters without a space"):
        list(cut_into_blocks("f.txt", ["x " + half, half + "a x"]))
