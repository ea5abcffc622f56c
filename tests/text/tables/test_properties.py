"""Tables written by the standard library's writers read back to the rows that were written."""

import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tallygram.errors import InputError
from tallygram.settings import Settings
from tallygram.text.document import Document
from tallygram.text.tables import RawTable, lines, read_table

AWKWARD = [
    *"#\",;|'=-+@:\\{[V1",
    '""',
    '"a"',
    "'s",
    "=1+1",
    "1,200",
    "0.5",
    "null",
    "nan",
    "<s>",
    "चाय",
    "---",
]
NAMES = ["word", "count", "gram", "Total", "N", "V=3"]
plain_words = st.text("abdeghजल", min_size=2, max_size=6)
any_words = plain_words | st.sampled_from(AWKWARD + NAMES)
counts = st.integers(0, 10**15) | st.integers(0, 3)
grams = st.lists(any_words, min_size=1, max_size=3).map(" ".join)
any_rows = st.dictionaries(grams, counts, min_size=1, max_size=8).map(lambda rows: list(rows.items()))
plain_rows = st.dictionaries(plain_words, counts, min_size=2, max_size=8).map(lambda rows: list(rows.items()))


def read(*blocks, read_as="auto"):
    return read_table(Document("t", iter(blocks)), Settings(read_as=read_as))


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, lineterminator="\n", **dialect).writerows(rows)
    return text.getvalue()


@given(any_rows, st.sampled_from(",;\t"), st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]), st.booleans())
def test_any_words_survive_a_spreadsheet(rows, delimiter, quoting, is_reversed):
    rows = [(key, count) for key, count in rows if key != "Total"] or [("a", 1)]
    written = [row[::-1] if is_reversed else row for row in [("Word", "Count"), *rows]]
    assert read(as_csv(written, delimiter=delimiter, quoting=quoting)).rows.rows() == rows


@given(
    plain_rows,
    st.sampled_from(["{} {}", "{}\t{:,}", "{1:7} {0}", "{}: {:,}", "{}={}", "C({}) = {}", "{};{}"]),
)
def test_plain_words_need_no_header(rows, form):
    assert read("\n".join(form.format(*row) for row in rows)).rows.rows() == rows


@given(st.lists(st.tuples(st.integers(0, 999), st.integers(1, 3)), min_size=2, max_size=5), st.booleans())
def test_empty_lines_change_nothing(spaced, has_words):
    text = "".join(f"w{n} " * has_words + str(count) + "\n" * gap for n, (count, gap) in enumerate(spaced))
    assert read(text).rows["count"].to_list() == [count for count, _ in spaced]


@given(plain_rows, st.sampled_from([", ", "; ", " ", ","]))
def test_rows_may_share_a_line(rows, between):
    assert read(between.join(f"{word}: {count:,}" for word, count in rows)).rows.rows() == rows


@given(any_rows, st.booleans())
def test_a_csv_export_reads_back(rows, is_complete):
    mark = ["yes"] if is_complete else []
    guarded = [["'" * (key[0] in "=+-@'") + key, count, "", *mark] for key, count in rows]
    table = read(as_csv([["gram", "count", "probability", *["complete"][: len(mark)]], *guarded]))
    assert (table.rows.rows(), table.is_complete) == (rows, is_complete)


@given(any_rows, st.booleans())
def test_piped_output_reads_back(rows, is_complete):
    top = (
        "# tea, read as text: tokens 6, types 4\n# lowercase · no markers · V = 4\n"
        + "# complete\n" * is_complete
    )
    body = "".join(f"{count}\t{count}/9\t0.5\t{key}\n" for key, count in rows)
    table = read(top + "count\tfraction\tprobability\tgram\n" + body)
    assert (table.rows.rows(), table.is_complete, table.vocab_size, table.notes) == (
        rows,
        is_complete,
        None,
        (),
    )


@given(any_rows, any_rows, st.booleans(), st.sampled_from([None, 2]))
def test_a_json_export_reads_back(rows, shorter, is_complete, indent):
    def listed(rows):
        return [{"gram": key.split(), "count": count, "probability": None} for key, count in rows]

    export = {
        "tokens": 6,
        "types": 4,
        "complete": is_complete,
        "rows": listed(rows),
        "shorter_rows": listed(shorter),
    }
    table = read(json.dumps(export, indent=indent))
    assert (table.kind, table.rows.rows(), table.is_complete) == ("counts", rows + shorter, is_complete)


@given(plain_rows, st.data())
def test_a_typo_anywhere_is_refused_with_its_line(rows, data):
    texts = [f"{word} {count}" for word, count in rows]
    place = data.draw(st.integers(0, len(texts)))
    texts.insert(place, data.draw(st.sampled_from(["oops l", "oops -3", "oops", "oops 2.5", "oops 1O"])))
    with pytest.raises(InputError, match=f"line {place + 1}:"):
        read("\n".join(texts))


@given(st.lists(st.lists(plain_words | st.sampled_from(["word", "count"]), min_size=1).map(" ".join)))
def test_lines_of_words_are_text(sentences):
    assert isinstance(read("\n".join(sentences)), Document)


@given(
    st.lists(st.sampled_from([*AWKWARD, *NAMES, *" \t\n\n\n()]}.4", "P(", "length"]), max_size=30).map(
        "".join
    ),
    st.sampled_from(["auto", "counts", "probabilities", "lengths"]),
)
def test_anything_is_a_table_or_text_or_a_clear_refusal(text, read_as):
    try:
        found = read(text, read_as=read_as)
    except InputError as error:
        assert str(error).startswith("t")
    else:
        if isinstance(found, RawTable):
            assert len(found.rows) and not any(found.rows.null_count().row(0))
        else:
            assert "".join(found.blocks) == text


def test_line_numbers_hold_across_blocks(monkeypatch):
    monkeypatch.setattr(lines, "_FRAME", 5)
    blocks = ["word,count\na,1\nb,2\n", "\n\nc ", "d,3\n", "e,4\n"]
    assert read(*blocks).rows.rows() == [("a", 1), ("b", 2), ("c d", 3), ("e", 4)]
    with pytest.raises(InputError, match="line 8:"):
        read(*blocks, "f,x\n")


def test_a_table_over_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(lines, "MAX_TABLE", 10)
    with pytest.raises(InputError, match="over 10 characters"):
        read("a 1\nb 2\n", "c 3\n")
