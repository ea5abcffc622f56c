"""Telling a table from text, and reading it."""

import re
from collections.abc import Iterator
from itertools import chain

import polars as pl

from tallygram.errors import quoted
from tallygram.settings import Settings
from tallygram.text.document import Document
from tallygram.text.tables import stated
from tallygram.text.tables.bare import without_header
from tallygram.text.tables.checking import Checker
from tallygram.text.tables.from_json import is_json_table, read_json
from tallygram.text.tables.head import Head, is_comment
from tallygram.text.tables.header import under_header
from tallygram.text.tables.layout import Layout, refusal
from tallygram.text.tables.lines import frames, numbered, within_limit
from tallygram.text.tables.marked import with_marks
from tallygram.text.tables.matrix import as_matrix
from tallygram.text.tables.raw import RawTable

_HEAD_SIZE, _HEAD_LINES = 50_000, 100
_FIGURE = re.compile(r'(?<![^\s,;:=>→|│"])[-−+]?\.?\d[\d.,/eE+%-]*(?![^\s,;|│"})।])')
_COUNT_CELL = re.compile(r'(?i)(?:^|[\t,;|])[ "]*(?:counts?|freq|frequency|आवृत्ति)[ "]*(?:$|[\t,;|])')
_COMPLETE = re.compile(r"(?i)# ?complete[\s,;]*")
_FORMS = {"counts": "tea 4", "probabilities": "P(tea|like) = 1/2", "lengths": "3 208178"}
_TEXT = pl.col("text")


def read_table(document: Document, settings: Settings) -> RawTable | Document:
    """Read a table, judging by the head alone. Text comes back as a document with all its blocks."""
    if settings.read_as == "text":
        return document
    name, first = document.name, next(document.blocks, "")
    blocks = chain([first] if first else [], document.blocks)
    start = first[:_HEAD_SIZE]
    if is_json_table(start):
        table = read_json(name, "".join(within_limit(name, blocks)), settings.read_as)
        rows = Checker(name, "row", "").rows(table.entries, table.kind, [], may_have_total=False)
        return RawTable(name, table.kind, rows, table.is_complete, table.vocab_size)
    if not start.strip() or (settings.read_as == "auto" and not _could_be_table(start)):
        return Document(name, blocks)
    lines = numbered(start)
    if len(first) > _HEAD_SIZE and len(lines) > 1:
        lines = lines[:-1]
    if layout := _layout(name, lines.head(_HEAD_LINES), settings.read_as):
        return _read(name, layout, blocks)
    if settings.read_as == "auto":
        return Document(name, blocks)
    problem = f'this is not a table of {settings.read_as}. Write rows like "{_FORMS[settings.read_as]}"'
    raise refusal(name, next(iter(lines["line"]), 1), f"{problem}, or use --read-as text.")


def _could_be_table(start: str) -> bool:
    """Prose has few lines that are dense with numbers, and is known here at almost no cost."""
    lines = [line[:300] for line in start.split("\n", 400)[:400] if line.strip() and not is_comment(line)]
    del lines[_HEAD_LINES:]
    dense = sum(8 * len(_FIGURE.findall(line)) >= len(line.split()) for line in lines)
    return 4 * dense >= len(lines) > 0 or any(map(_COUNT_CELL.search, lines[:12]))


def _layout(name: str, lines: pl.DataFrame, read_as: str) -> Layout | None:
    rows = lines.filter(~stated.is_statement(_TEXT) & ~_TEXT.str.contains(r'^"?sep=.?"?$'))
    head = Head.of(name, rows, read_as)
    return (
        as_matrix(head)
        or under_header(head, least_known=2)
        or with_marks(Head.of(name, lines, read_as))
        or under_header(head, least_known=1)
        or without_header(head)
    )


def _read(name: str, layout: Layout, blocks: Iterator[str]) -> RawTable:
    is_row, is_statement = pl.col("line") >= layout.first_line, stated.is_statement(_TEXT)
    parts, above = [], []
    for lines in frames(within_limit(name, blocks)):
        above.append(lines.filter(~is_row))
        parts.append(layout.entries(lines.filter(is_row)).select("line", "text", "key", "value"))
    entries = pl.concat(parts)
    if layout.vocab_size:
        above.append(numbered(f"V = {layout.vocab_size}", layout.first_line))
    among = entries.select("line", "text").filter(is_statement)
    if not (among.is_empty() or layout.is_export or stated.are_keys(entries)):
        above.append(among)
        entries = entries.filter(~is_statement)
    statements = pl.concat(above).filter(is_statement)
    notes = []
    title = [line for line in layout.title if not _COMPLETE.fullmatch(line)]
    is_complete = len(title) < len(layout.title)
    if title and not layout.is_export:
        notes.append(f"{name}: left out the title above the table, {quoted(' '.join(title))}.")
    rows = Checker(name, "line", layout.example).rows(entries, layout.kind, notes, not layout.is_export)
    stated.check_tokens(name, statements, rows)
    if size := stated.vocabulary_size(name, statements):
        notes.append(f"{name} states that V = {size:,}.")
    return RawTable(name, layout.kind, rows, is_complete, size, tuple(notes))
