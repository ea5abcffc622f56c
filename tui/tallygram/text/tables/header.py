"""Tables whose columns are named."""

import re
from functools import partial
from itertools import compress

import polars as pl

from tallygram.settings.values import MAX_ORDER
from tallygram.text.tables import names
from tallygram.text.tables.cells import SPACES, WIDE_SPACES, Columns, separators_in
from tallygram.text.tables.head import Head
from tallygram.text.tables.layout import Layout, mostly
from tallygram.text.tables.numbers import is_number
from tallygram.text.tables.ranks import is_rank
from tallygram.text.tables.roles import roles

_CSV_EXPORT = re.compile("gram,count,probability(,complete)?(,vocab_size)?")
_PIPED_EXPORT = re.compile("(count\t)?(fraction\t)?probability\tgram")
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
    line, rows = head.texts[place], head.grid(separator)[place + 1 :]
    header = _header(head, place, separator)
    titles = [names.column_name(cell) for cell in header]
    known = sum(title in names.KNOWN for title in titles)
    if known < least_known or not _reads_as_header(line, separator, header, titles):
        return None
    if (found := roles(head, place, titles, rows)) is None:
        return None
    kind, keys, value = found
    is_phrase = separator == SPACES and len(keys) == 1 and kind != "lengths" and (known > 1 or head.is_stated)
    is_piped, is_csv = bool(_PIPED_EXPORT.fullmatch(line)), bool(_CSV_EXPORT.fullmatch(",".join(header)))
    columns = Columns(separator, len(header), keys, value, is_phrase, quoting=not is_piped)
    picks = [columns.pick(row) for row in rows]
    fits = [pick is not None and is_number(pick[1]) for pick in picks]
    if not _rows_agree(columns, known, picks, fits):
        return None
    title = head.texts[:place]
    if "complete" in titles and rows and all(_says_yes(row, titles.index("complete")) for row in rows):
        title.append("# complete")
    return Layout(
        head.kind(kind),
        partial(_entries, columns, line, is_csv),
        head.numbers[place] + 1,
        next(compress(head.texts[place + 1 :], fits), line),
        tuple(title),
        is_export=is_csv or is_piped,
        vocab_size=rows[0][-1] if rows and header[-1] == "vocab_size" else None,
    )


def _header(head: Head, place: int, separator: str) -> list[str]:
    """A name for each column."""
    header, *rows = head.grid(separator)[place:]
    if head.texts[place] in _UNNAMED and place == 0 and rows and not all(map(is_number, rows[0])):
        header = _UNNAMED[head.texts[place]].split(",")
    if separator == SPACES and rows:
        header = _spaced_names(header, len(rows[0]))
    if header and mostly([len(row) == len(header) + 1 for row in rows]) and _has_unnamed_index(rows, header):
        header = ["index", *header]
    return header


def _reads_as_header(line: str, separator: str, header: list[str], titles: list[str]) -> bool:
    """A comment or a sentence that mentions a word count does not."""
    unknown = sum(title not in names.KNOWN for title in titles if title)
    if any(len(cell.split()) > 5 for cell in header) or (unknown and line.startswith("# ")):
        return False
    if any(map(is_number, header)) and (len(titles) - unknown < 2 or separator in (SPACES, WIDE_SPACES)):
        return False
    return separator != SPACES or len(titles) <= 2 or (unknown <= 1 and titles[0] in names.KNOWN)


def _rows_agree(columns: Columns, known: int, picks: list[tuple[str, str] | None], fits: list[bool]) -> bool:
    """The surer the header, the less is asked of the rows; a bad one is then refused."""
    keys = [pick[0] for pick in picks if pick]
    if columns.separator in (SPACES, WIDE_SPACES):
        is_marked = mostly([key.endswith((":", "=")) for key in keys])
        if is_marked or (columns.separator == WIDE_SPACES and not all(fits)):
            return False
    elif known == columns.width > 1 and (len(picks) < 2 or 2 * len(keys) > len(picks)):
        return True
    if known > 1:
        return 2 * sum(fits) >= len(fits) > 0
    return mostly(fits) and all(len(key.split()) <= MAX_ORDER for key in keys)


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
