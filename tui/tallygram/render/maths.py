"""Maths on one line, in any notation, and displayed with stacked fractions."""

import re

from rich.text import Text

from tallygram.model.worked import Worked
from tallygram.render.layout import Lines
from tallygram.render.numbers import (
    PLAIN,
    Notation,
    equals_decimal,
    from_log10,
    sides,
    signed,
    superscript,
    written_value,
)
from tallygram.teach.page import Antilog, Equals, Maths, Name, Over, Part, Raised, Term, Working

# Maths up to this long is kept on one line.
_SHORT = 24
_Box = tuple[str, str, str]


def inline(item: Maths, notation: Notation = PLAIN) -> str:
    return "".join(_term(term, notation) for term in item.terms)


def plain(parts: tuple[Part, ...]) -> str:
    return "".join(part if isinstance(part, str) else inline(part) for part in parts).replace("\xa0", " ")


def breakable(parts: tuple[Part, ...]) -> str:
    """A paragraph's text, with no-break spaces inside short maths and after each sign."""
    pieces = []
    for part in parts:
        if isinstance(part, Maths):
            part = _held(" = ".join(map(_held, inline(part).split(" = "))))
        pieces.append(part)
    return re.sub(" ([=≈×+−]) ", " \\1\xa0", "".join(pieces)).replace(" | ", "\xa0|\xa0")


def displayed(item: Maths, width: int) -> Lines:
    """Three lines to a row where there are fractions. A row breaks before a sign."""
    pieces: list[list[_Box]] = [[]]
    for term in item.terms:
        for box in _boxes(term):
            if re.match(" [=≈×+] ", box[1]):
                pieces.append([])
            pieces[-1].append(box)
    rows = [("", "", "")]
    for piece in filter(None, pieces):
        top, middle, bottom = ("".join(level) for level in zip(*piece, strict=True))
        if rows[-1][1] and len(rows[-1][1]) + len(middle) > width:
            rows.append((" ", " ", " "))
        rows[-1] = (rows[-1][0] + top, rows[-1][1] + middle, rows[-1][2] + bottom)
    return [Text(line.rstrip().replace("\xa0", " "), "bold") for row in rows for line in row if line.strip()]


def _held(text: str) -> str:
    return text.replace(" ", "\xa0") if len(text) <= _SHORT else text


def _term(term: Term, notation: Notation) -> str:
    match term:
        case Name(symbol):
            return notation.name(symbol)
        case Worked():
            return written_value(term, notation)
        case Working(number):
            return " = ".join(sides(number, notation))
        case Over(above, below):
            flat = "/".join(f"({side})" if re.search(" [−+×] ", side) else side for side in (above, below))
            return notation.stacked(notation.own(above), notation.own(below)) or flat
        case Raised(exponent):
            return notation.own(superscript(int(exponent)) if exponent.isdigit() else f"^({exponent})")
        case Equals(value):
            return notation.own(equals_decimal(value))
        case Antilog(logarithm):
            return notation.own(from_log10(logarithm))
        case str():
            return notation.own(term)
    return notation.own(signed(term))


def _boxes(term: Term) -> list[_Box]:
    text = _term(term, PLAIN)
    if isinstance(term, Worked) and "/" in text:
        term = Over(*text.split("/"))
    if isinstance(term, Over):
        size = max(len(term.above), len(term.below)) + 2
        return [(term.above.center(size), "─" * size, term.below.center(size))]
    pieces = re.split("(?= [=≈×+] )", text) if isinstance(term, str) else [text]
    return [(" " * len(piece), piece, " " * len(piece)) for piece in pieces]
