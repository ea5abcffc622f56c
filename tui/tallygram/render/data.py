"""Results for other programs: JSON, and CSV that a spreadsheet opens as text."""

import csv
import io
import json
import math
from collections.abc import Iterable, Sequence
from fractions import Fraction

from tallygram.render.controls import escaped

BOM = "\ufeff"
# A spreadsheet takes a cell that starts with one of these for a formula. The guard, ', is itself guarded.
FORMULA_STARTS = "=+-@\t\r'"


def plain(value: object) -> object:
    """A value as JSON holds it: a fraction is a string, and what is infinite or undefined is null."""
    match value:
        case str() | int() | None:
            pass
        case float() if not math.isfinite(value):
            return None
        case Fraction():
            return str(value)
        case dict():
            return {str(key): plain(item) for key, item in value.items()}
        case list() | tuple():
            return [plain(item) for item in value]
    return value


def json_text(value: object) -> str:
    return escaped(json.dumps(plain(value), ensure_ascii=False))


def csv_text(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Excel needs the byte order mark to read anything but ASCII as UTF-8."""
    buffer = io.StringIO()
    csv.writer(buffer, lineterminator="\n").writerows(map(_cell, row) for row in (header, *rows))
    text = buffer.getvalue()
    return text if text.isascii() else BOM + text


def ratio_cells(value: Fraction | None) -> tuple[int | None, int | None]:
    """Numerator and denominator apart, since a spreadsheet reads 1/3 as a date."""
    return (None, None) if value is None else value.as_integer_ratio()


def _cell(value: object) -> object:
    if isinstance(value, str) and value.startswith(tuple(FORMULA_STARTS)):
        return "'" + value
    return plain(value)
