"""Rows of cells with no header: words with their counts, or counts by length."""

import re
from collections import Counter
from dataclasses import replace
from functools import partial

import polars as pl

from tallygram.errors import quoted
from tallygram.settings.values import MAX_ORDER
from tallygram.text.tables.cells import SPACES, WIDE_SPACES, Columns, separators_in
from tallygram.text.tables.head import Head
from tallygram.text.tables.layout import Layout, kind_of_rows, mostly, refusal
from tallygram.text.tables.numbers import is_number, is_whole
from tallygram.text.tables.ranks import is_rank

_UNIQ = re.compile(r"(?=[ \d]{7} ) +\d+ ")
_ANTCONC = ("#Word Types:", "#Total No. of")


def without_header(head: Head) -> Layout | None:
    start = head.first_row()
    texts, title = head.texts[start:], tuple(head.texts[:start])
    if not texts:
        return None
    if layout := _column(head, start):
        return layout
    used = Counter(separator for text in texts for separator in separators_in(text))
    for separator in sorted(used, key=lambda separator: separator == SPACES):
        if separator == WIDE_SPACES or 2 * used[separator] < len(texts):
            continue
        rows = head.grid(separator)[start:]
        columns = _columns(head, start, separator, rows)
        if columns is None:
            continue
        picks = [columns.pick(row) for row in rows]
        if kind := kind_of_rows(picks, head.read_as):
            fitting = (text for text, pick in zip(texts, picks, strict=True) if pick and is_number(pick[1]))
            return Layout(kind, partial(_entries, columns), head.numbers[start], next(fitting), title)
    return None


def _entries(columns: Columns, lines: pl.DataFrame) -> pl.DataFrame:
    if columns.separator == SPACES and columns.value == 0:
        # uniq -c also counts the empty lines, which are not words.
        lines = lines.filter(~pl.col("text").str.contains(r"^ *[0-9]+ $"))
    return columns.entries(lines)


def _column(head: Head, start: int) -> Layout | None:
    """One number a line: the counts of lengths 1, 2, 3 and so on."""
    texts = [text.strip(' \t;"').rstrip(",") for text in head.texts[start:]]
    fits = [is_whole(text) and " " not in text for text in texts]
    if head.kind("lengths") != "lengths" or not (mostly(fits) or (head.is_stated and any(fits))):
        return None
    pairs = [bool(re.fullmatch(r"\d+,\d+", text.strip())) for text in head.texts[start:]]
    if all(pairs):
        if not all(fits) or is_rank([text.partition(",")[0] for text in texts]):
            return None
        raise refusal(
            head.name,
            head.numbers[start],
            f"{quoted(texts[0])} could be one count, or a length and a count. "
            "Put a header above it: count, or length,count.",
        )
    if any(pair and not fit for pair, fit in zip(pairs, fits, strict=True)) and mostly(pairs):
        return None
    return Layout("lengths", _column_entries, head.numbers[start], "39419", tuple(head.texts[:start]))


def _column_entries(lines: pl.DataFrame) -> pl.DataFrame:
    value = pl.col("text").str.strip_chars(' \t;",\x1a')
    return lines.with_columns(key=pl.lit(None, pl.String), value=value)


def _columns(head: Head, start: int, separator: str, rows: list[list[str]]) -> Columns | None:
    """Judge the columns by the commonest pattern of numbers (9) and words (a) in a row."""
    texts = head.texts[start:]
    if head.texts[0].startswith(_ANTCONC) and separator == "\t":
        # Rank, frequency, word and lemma forms; or rank, frequency, range and n-gram.
        key = 2 if head.texts[0].startswith(_ANTCONC[0]) else 3
        return Columns(separator, max(key + 1, *map(len, rows)), (key,), 1, quoting=False)
    if separator == SPACES and mostly([bool(_UNIQ.match(text)) for text in texts]):
        return Columns(separator, 2, (1,), 0, is_phrase=True, quoting=False)
    shapes = [
        "".join("9" if is_number(cell) else "a" if cell else " " for cell in row).rstrip() for row in rows
    ]
    is_numbered = is_rank([row[0] for row in rows if row]) and all(len(shape) > 2 for shape in shapes[:-1])
    if separator == SPACES and head.is_stated and head.read_as != "lengths":
        return _phrases(rows, shapes)
    candidates = [shape for shape in shapes if "9" in shape and len(shape) > 1]
    if not candidates:
        return None
    shape = Counter(candidates).most_common(1)[0][0]
    alike = [row for row, its_shape in zip(rows, shapes, strict=True) if its_shape == shape]
    places = range(is_numbered and len(shape) > 2 and ("a" in shape[1:] or head.is_stated), len(shape))
    words = [at for at in places if shape[at] == "a"]
    numbers = [at for at in places if shape[at] == "9"]
    if head.read_as != "probabilities":
        numbers = [
            at for at in numbers if 2 * sum(is_whole(row[at]) for row in alike) >= len(alike)
        ] or numbers
    if not words and len(numbers) == 2:
        words = [numbers.pop(0)]
    if not (words and numbers):
        return None
    if len(numbers) > 1:
        numbers = [at for at in numbers if not is_rank([row[at] for row in alike])] or numbers
    is_prose = separator == SPACES or (
        separator in ",;" and mostly([f"{separator} " in text for text in texts])
    )
    is_short = all(len(" ".join(row[at] for at in words).split()) <= MAX_ORDER for row in alike)
    if len(numbers) > 1 or (len(words) > 1 and not head.is_stated):
        if not is_prose and is_short and mostly([its_shape == shape for its_shape in shapes]):
            raise refusal(
                head.name,
                head.numbers[start],
                "it is not clear which columns hold the words and the count. "
                "Put a header above them, such as word,count or w1,w2,count, or add --read-as text.",
            )
        return None
    if not head.is_stated and mostly([" " in row[words[0]] for row in alike]):
        # Short sentences that are numbered, or labelled 0 and 1, are still sentences.
        values = [row[numbers[0]] for row in alike]
        if is_prose or is_rank(values) or set(values) == {"0", "1"}:
            return None
    columns = Columns(separator, len(shape), tuple(words), numbers[0])
    return replace(columns, quoting=separator != SPACES or _are_quoted(texts))


def _phrases(rows: list[list[str]], shapes: list[str]) -> Columns:
    """The user has said that this is a table, so a key may have several words."""
    if sum(shape.startswith("9") for shape in shapes) > sum(shape.endswith("9") for shape in shapes):
        return Columns(SPACES, 2, (1,), 0, is_phrase=True, quoting=False)
    if mostly(
        [shape.endswith("a99") and not is_whole(row[-1]) for row, shape in zip(rows, shapes, strict=True)]
    ):
        return Columns(SPACES, 3, (0,), 1, is_phrase=True, quoting=False)
    if all(len(row) > 2 for row in rows) and len(rows) > 1 and is_rank([row[0] for row in rows]):
        return Columns(SPACES, 3, (1,), 2, is_phrase=True, quoting=False)
    return Columns(SPACES, 2, (0,), 1, is_phrase=True, quoting=False)


def _are_quoted(texts: list[str]) -> bool:
    return all(text.count('"') >= 2 for text in texts)
