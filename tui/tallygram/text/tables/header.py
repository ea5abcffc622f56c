"""Tables whose columns are named."""

import re
from dataclasses import replace
from functools import partial

import polars as pl

from tallygram.text.tables import names
from tallygram.text.tables.cells import SPACES, WIDE_SPACES, Columns, separators_in
from tallygram.text.tables.head import Head
from tallygram.text.tables.layout import Layout, mostly, refusal
from tallygram.text.tables.numbers import are_probabilities, is_number, is_whole
from tallygram.text.tables.ranks import is_rank

_CSV_EXPORTS = (["gram", "count", "probability"], ["gram", "count", "probability", "complete"])
_PIPED_EXPORT = "count\tfraction\tprobability\tgram"
# What pandas writes for columns that were never named.
_UNNAMED = {",0": "word,count", ",0,1": "rank,word,count", "0,1": "word,count"}


def under_header(head: Head, least_known: int) -> Layout | None:
    """Find a header that knows at least so many of its columns, with rows beneath that agree."""
    for place in head.header_places():
        line = head.texts[place]
        words = re.split(r"[\s,;|│┆]+", line[:2000])
        if not (line in _UNNAMED or any(names.column_name(word) in names.KNOWN for word in words)):
            continue
        for separator in separators_in(line):
            if layout := _layout(head, place, separator, least_known):
                return layout
    return None


def _layout(head: Head, place: int, separator: str, least_known: int) -> Layout | None:
    line = head.texts[place]
    header, *rows = head.grid(separator)[place:]
    if line in _UNNAMED and place == 0 and rows and not all(map(is_number, rows[0])):
        header = _UNNAMED[line].split(",")
    if separator == SPACES and rows:
        header = _spaced_names(header, len(rows[0]))
    if not header or any(len(cell.split()) > 5 for cell in header):
        return None
    if mostly([len(row) == len(header) + 1 for row in rows]) and _has_unnamed_index(rows, header):
        header = ["index", *header]
    titles = [names.column_name(cell) for cell in header]
    known = sum(title in names.KNOWN for title in titles)
    is_spaced = separator in (SPACES, WIDE_SPACES)
    if known < least_known or (any(map(is_number, header)) and (known < 2 or is_spaced)):
        return None
    # A sentence that mentions a word count is not a header.
    if separator == SPACES and len(titles) > 2 and (known < len(titles) - 1 or titles[0] not in names.KNOWN):
        return None
    found = _roles(head, place, titles, rows)
    if found is None:
        return None
    kind, keys, value = found
    is_phrase = (
        separator == SPACES and len(keys) == 1 and kind != "lengths" and (known >= 2 or head.is_stated)
    )
    columns = Columns(separator, len(header), keys, value, is_phrase)
    fits = [(picked := columns.pick(row)) is not None and is_number(picked[1]) for row in rows]
    if separator == WIDE_SPACES and not all(fits):
        return None
    if is_spaced and keys and mostly([row[keys[0]][-1:] in ":=" for row in rows if len(row) > keys[-1]]):
        return None
    is_plain = known == len(titles) >= 2 and not is_spaced and place == 0 and (len(rows) < 3 or any(fits))
    if not (mostly(fits) or is_plain or (known >= 2 and fits and 2 * sum(fits) >= len(fits))):
        return None
    if known < 2 and not all(len((columns.pick(row) or ("",))[0].split()) <= 5 for row in rows):
        return None
    is_export = header in _CSV_EXPORTS or line == _PIPED_EXPORT
    title = head.texts[:place]
    if "complete" in titles and rows and all(_says_yes(row, titles.index("complete")) for row in rows):
        title.append("# complete")
    columns = replace(columns, quoting=line != _PIPED_EXPORT)
    example = next((text for text, fit in zip(head.texts[place + 1 :], fits, strict=True) if fit), line)
    entries = partial(_entries, columns, line, header in _CSV_EXPORTS)
    return Layout(head.kind(kind), entries, head.numbers[place] + 1, example, tuple(title), is_export)


def _spaced_names(words: list[str], width: int) -> list[str]:
    """Where there are more words than columns, one may be a comment's #, or two may be one name."""
    if len(words) > width and words[0] == "#":
        words = words[1:]
    for at in range(min(len(words), 20) - 2, -1, -1):
        name = " ".join(words[at : at + 2])
        if len(words) > max(width, 2) and names.plain(name) in names.KNOWN:
            words = [*words[:at], name, *words[at + 2 :]]
    return words


def _says_yes(row: list[str], place: int) -> bool:
    return "".join(row[place : place + 1]).lower() in ("yes", "true")


def _has_unnamed_index(rows: list[list[str]], header: list[str]) -> bool:
    """R and a printed pandas frame number their rows in a column with no name."""
    return names.column_name(header[0]) not in names.COUNT and is_rank([row[0] for row in rows])


def _entries(columns: Columns, header: str, is_guarded: bool, lines: pl.DataFrame) -> pl.DataFrame:
    # Tables that were joined end to end repeat their header.
    entries = columns.entries(lines.filter(pl.col("text") != header))
    # An export guards cells that a spreadsheet would take for formulas.
    return entries.with_columns(pl.col("key").str.strip_prefix("'")) if is_guarded else entries


def _roles(
    head: Head, place: int, titles: list[str], rows: list[list[str]]
) -> tuple[str, tuple[int, ...], int] | None:
    """The kind of table, its key columns and its value column. An unknown name is judged by its cells."""
    columns = [[row[at] for row in rows if at < len(row)] for at in range(len(titles))]
    free = [at for at, title in enumerate(titles) if title not in names.RANK and columns[at]]
    numeric = [at for at in free if 2 * sum(map(is_number, columns[at])) > len(columns[at])]
    lengths = [at for at in names.places(titles, names.LENGTH) if at in numeric or titles[at] != "letters"]
    keys = names.key_places(titles)
    if lengths and (head.read_as == "lengths" or all(at in numeric for at in keys)):
        kind, keys = "lengths", lengths[:1]
    else:
        kind = "counts"
    counts, probabilities = names.places(titles, names.COUNT), names.places(titles, names.PROBABILITY)
    values = probabilities + counts if head.read_as == "probabilities" else counts
    if not values and probabilities and kind == "counts":
        kind, values = "probabilities", probabilities
    if not values and keys:
        values = [at for at in numeric if at not in keys and titles[at] not in names.LENGTH]
        values = [at for at in values if any(map(is_whole, columns[at])) or head.is_stated] or values
        values = [at for at in values if titles[at] or not is_rank(columns[at])] or values
        if len(values) > 1 and mostly([len(row) == len(titles) for row in rows]):
            raise refusal(
                head.name,
                head.numbers[place],
                "several columns hold numbers. Name one of them count, or add --read-as text.",
            )
        if values and kind == "counts" and are_probabilities(columns[values[0]]):
            kind = "probabilities"
    if not values:
        return None
    if not keys:
        others = [at for at in free if at != values[0] and any(columns[at])]
        keys = [at for at in others if at not in numeric][:1]
        if not keys:
            kind, keys = "lengths", [at for at in others if all(map(is_whole, columns[at][:3]))][-1:]
            if head.kind(kind) != "lengths" and not keys:
                return None
    return kind, tuple(keys), values[0]
