"""Tables in JSON: an object of counts, a list of rows, a row on each line, or tallygram's own export."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

import polars as pl

from tallygram.errors import InputError
from tallygram.settings.values import read_whole
from tallygram.text.tables import names
from tallygram.text.tables.layout import refusal
from tallygram.text.tables.numbers import are_probabilities, is_number, is_whole

_STRING = r'"(?:[^"\\\n]|\\.){0,200}"'
_NUMBER = r'"?-?\d[\d.eE+-]*"?'
_OF_NUMBERS = re.compile(
    rf"\s*(?:\{{\s*{_STRING}\s*:\s*(?:\{{\s*{_STRING}\s*:\s*)?{_NUMBER}\s*(?:\}}|,\s*{_STRING}\s*:\s*{_NUMBER})"
    rf"|\[\s*\[\s*(?:\[[^\]]{{0,500}}\]|{_STRING}|\d+)\s*,\s*{_NUMBER}\s*\]|\[\s*\d+\s*,[\d\s,]*(?:\]\s*)?\Z)"
)
_NOT_JSON = re.compile(r"\A(?:\s*(?:#|//|```).*\n)+|\n```\s*\Z")
_SPACE = re.compile(r"\s*")


class _Pairs(list[tuple[str, Any]]):
    """A JSON object. A dict would lose the counts of a repeated key."""


@dataclass(frozen=True, eq=False)
class JsonTable:
    """`entries` are as a layout gives them, with the number of the row for `line`."""

    kind: str
    entries: pl.DataFrame
    is_complete: bool
    vocab_size: int | None


def _without_comments(text: str) -> str:
    return _NOT_JSON.sub(lambda found: "\n" * found[0].count("\n"), text)


def is_json_table(head: str) -> bool:
    if "{" not in head and "[" not in head:
        return False
    head = _without_comments(head)
    if not re.match(r'\s*(?:\{\s*"|\[\s*[\[{\d])', head):
        return False
    fields = [names.plain(field) for field in re.findall(r'"([^"\n]{1,30})"\s*:', head[:5000])]
    has_rows = names.key_places(fields) or names.places(fields, names.LENGTH)
    has_values = names.places(fields, (*names.COUNT, *names.PROBABILITY))
    return bool(_OF_NUMBERS.match(head) or (has_rows and has_values) or {"tokens", "types"} <= set(fields))


def read_json(name: str, text: str, read_as: str) -> JsonTable:
    values = list(_values(name, _without_comments(text), read_as == "probabilities"))
    top = values[0] if len(values) == 1 and isinstance(values[0], list) else values
    fields = dict(top) if isinstance(top, _Pairs) else {}
    for wrapper in ("rows", "data", "counts"):
        if isinstance(fields.get(wrapper), list):
            top, shorter = fields[wrapper], fields.get("shorter_rows")
            top += shorter if isinstance(shorter, list) and not isinstance(top, _Pairs) else []
            break
    if isinstance(top, _Pairs):
        rows = list(_object_rows(top))
    else:
        rows = [
            _row(name, number, row, read_as == "probabilities") for number, row in enumerate(top, start=1)
        ]
    try:
        entries = pl.DataFrame(
            {"key": [key for key, _ in rows], "value": [_cell(value) for _, value in rows]},
            schema={"key": pl.String, "value": pl.String},
        )
    except (UnicodeError, TypeError, ValueError):
        raise InputError(f"{name} has a \\u escape that is half a character. Remove that row.") from None
    kind = read_as if read_as != "auto" else _kind(top, entries.head(200))
    entries = entries.with_row_index("line", 1).with_columns(text="key")
    size = fields.get("vocab_size") if "rows" in fields else None
    stated = None if size is None else read_whole(f"The vocab_size in {name}", size)
    return JsonTable(kind, entries, fields.get("complete") is True, stated)


def _values(name: str, text: str, wants_probability: bool) -> Iterator[Any]:
    # Numbers stay as they were written, so that 0.1 is exact.
    hook = partial(_object, wants_probability)
    decoder = json.JSONDecoder(object_pairs_hook=hook, parse_float=str, parse_int=str, parse_constant=str)
    end = len(text.rstrip())
    place = len(text) - len(text.lstrip())
    while place < end:
        try:
            value, place = decoder.raw_decode(text, place)
        except json.JSONDecodeError as error:
            problem = f"this is not valid JSON ({error.msg.lower()}, at column {error.colno})"
            raise refusal(name, error.lineno, f"{problem}. Correct it, or add --read-as text.") from None
        except RecursionError:
            raise InputError(f'{name} is nested too deeply. Write it as {{"tea": 4, "milk": 3}}.') from None
        yield value
        place = space.end() if (space := _SPACE.match(text, place)) else place


def _kind(top: list[Any], entries: pl.DataFrame) -> str:
    if are_probabilities(entries["value"].to_list()):
        return "probabilities"
    if top and isinstance(top[0], tuple) and not isinstance(top, _Pairs):
        return "counts"
    if top and isinstance(top[0], _Pairs):
        return "counts" if names.key_places([names.plain(field) for field, _ in top[0]]) else "lengths"
    return "lengths" if all(key is None or is_whole(key) for key in entries["key"]) and top else "counts"


def _object(wants_probability: bool, pairs: list[tuple[str, Any]]) -> _Pairs | tuple[str, str]:
    """Shrink a row such as {"word": "tea", "count": 4} to its key and value as soon as it is parsed."""
    if len(pairs) <= 20:
        keys, place = _places(tuple([field for field, _ in pairs]), wants_probability)
        if keys and place is not None and isinstance(value := pairs[place][1], str):
            first = pairs[keys[0]][1]
            if type(first) is list or (isinstance(first, str) and not is_number(first)):
                return " ".join([_words(pairs[at][1]) for at in keys]), value
    return _Pairs(pairs)


def _object_rows(top: _Pairs) -> Iterator[tuple[str | None, Any]]:
    """Words and their counts; contexts and their followers; or columns, as pandas writes them."""
    keys, place = _places(tuple(field for field, _ in top[:20]), False)
    if keys and place is not None:
        columns = [top[at][1] for at in (*keys, place)]
        if all(isinstance(column, list) and len(column) == len(columns[0]) for column in columns):
            columns = [
                [cell for _, cell in column] if isinstance(column, _Pairs) else column for column in columns
            ]
            if (
                not all(is_whole(_cell(cell)) for cell in columns[0])
                or names.plain(top[keys[0]][0]) in names.LENGTH
            ):
                yield from ((_words(row[:-1]), row[-1]) for row in map(list, zip(*columns, strict=True)))
                return
    for key, value in top:
        if isinstance(value, _Pairs):
            yield from ((f"{key} {word}", count) for word, count in value)
        else:
            yield key, value


def _row(name: str, number: int, row: Any, wants_probability: bool) -> tuple[str | None, Any]:
    if isinstance(row, tuple):
        return row
    if isinstance(row, _Pairs):
        keys, place = _places(tuple([field for field, _ in row]), wants_probability)
        if keys and place is not None:
            return " ".join([_words(row[at][1]) for at in keys]), row[place][1]
    elif isinstance(row, list) and len(row) == 2:
        return _words(row[0]), row[1]
    elif isinstance(row, str):
        return None, row
    raise InputError(
        f"{name}, row {number}: there is no word and count here. "
        'Write each row as {"word": "tea", "count": 4}, or add --read-as text.'
    )


@lru_cache(maxsize=64)
def _places(fields: tuple[str, ...], wants_probability: bool) -> tuple[list[int], int | None]:
    titles = [names.column_name(field) for field in fields]
    roles = (*names.PROBABILITY, *names.COUNT) if wants_probability else (*names.COUNT, *names.PROBABILITY)
    keys = names.key_places(titles) or names.places(titles, names.LENGTH)[:1]
    return keys, next(iter(names.places(titles, roles)), None)


def _words(gram: Any) -> str:
    if isinstance(gram, list):
        return " ".join([word if isinstance(word, str) else _cell(word) for word in gram])
    return "" if gram is None else _cell(gram)


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return value
    return "a list or an object" if isinstance(value, list) else json.dumps(value)
