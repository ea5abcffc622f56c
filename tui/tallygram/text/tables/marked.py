"""Tables as a question prints them: a: 4, b: 3 or C(a) = 4 or P(want|i) = 0.33, one or many to a line."""

import re
from functools import partial

import polars as pl

from tallygram.text.tables.head import Head
from tallygram.text.tables.layout import Layout, kind_of_rows, mostly
from tallygram.text.tables.numbers import is_number

_DIGIT = "[0-9०-९]"
_MARK = r"(?:[:=→]|->|=>|\s[-–—]\s)"
_FUNCTION = r"(?i:p|pr|prob|c|count|freq|f)\s?\("
# Commas and semicolons end an item, but not in brackets or quotes, in a number, or as the word itself.
_ITEM = (
    rf"""(?:^\s*[,;]\s*[:=]|\([^()]*\)|"[^"\s]*"\s*:|'[^'\s]*'\s*:"""
    rf"|{_DIGIT}(?:,{_DIGIT}{{2}})*(?:,{_DIGIT}{{3}})+\b|[^,;\n])+"
)
# A number that is followed by the next key, with only a space between.
_RUN_ON = rf"([:=]\s*\.?{_DIGIT}[0-9०-९.,/eE%-]*)\s+([^\s0-9०-९=≈%/,;:])"
_MARKED = rf"^(?<key>{_FUNCTION}.+?\)|.[^:=]*?|.+?)\s*{_MARK}\s*(?<value>[^:=>]*(?:=[ 0-9./]+)?)$"
_SPACED = r"^(?<key>\S+)\s+(?<value>\S+)$"
# Braces, a bullet, or a label such as "Counts:", none of which is part of a key.
_WRAPPING = r"^\s*(?:Counter\()?\{|\}\)?\s*$|^\s*(?:[-*•]|[0-9]+[.)]|(?i:counts|given):)\s+([^\s:=0-9०-९-])"
_CLOCK = re.compile(r"(?<!^)\b\d+:\d\d?\b")


def with_marks(head: Head) -> Layout | None:
    start = head.first_row()
    texts = head.texts[start:]
    if texts and _mostly_has(texts, _MARK):
        pattern = _MARKED
    elif texts and all(re.match(r"\s*\S+ \d+[,;] ?[^\s\d]\S* \d", text) for text in texts[:-1] or texts):
        pattern = _SPACED
    else:
        return None
    items = _entries(pattern, head.frame[start:]).head(400)
    rows = [
        None if value is None or _CLOCK.search(text) else (key, value)
        for text, key, value in items.select("text", "key", "value").iter_rows()
    ]
    fitting = [text for text, row in zip(items["text"], rows, strict=True) if row and is_number(row[1])]
    calls = [
        text.lower() for text in fitting if re.match(rf"(?i:p|pr|prob|c|count)\s?\(.+\)\s*{_MARK}", text)
    ]
    if calls and (2 * len(fitting) >= len(rows) or _mostly_has(list(items["text"]), f"^{_FUNCTION}")):
        kind: str | None = head.kind("probabilities" if calls[0].startswith("p") else "counts")
    else:
        kind = kind_of_rows(rows, head.read_as)
    if kind is None:
        return None
    return Layout(
        kind, partial(_entries, pattern), head.numbers[start], fitting[0], tuple(head.texts[:start])
    )


def _mostly_has(texts: list[str], pattern: str) -> bool:
    fits = [bool(re.search(pattern, text)) for text in texts]
    return mostly(fits) or all(fits)


def _entries(pattern: str, lines: pl.DataFrame) -> pl.DataFrame:
    text, key = pl.col("text"), pl.col("key")
    parted = text.str.replace_all(_WRAPPING, "$1").str.replace_all(_RUN_ON, "$1\n$2")
    is_listed_last = (pl.col("line") == pl.col("line").shift()) & pl.col("line").is_last_distinct()
    without_and = text.str.replace(r"^(?:and|और)\s+([^\s:=]+\s*[:=]|[^\s(]+\()", "$1")
    items = (
        lines.with_columns(parted.str.extract_all(_ITEM))
        .explode("text")
        .with_columns(text.str.strip_chars().str.replace(rf"({_DIGIT})[.।]$", "$1"))
        .filter(text != "")
        .with_columns(text=pl.when(is_listed_last).then(without_and).otherwise(text))
        .with_columns(parts=text.str.extract_groups(pattern))
        .unnest("parts")
    )
    # Words are parted by commas, and P(want|i) is the n-gram "i want".
    arguments = key.str.extract(rf"^{_FUNCTION}(.+)\)$").str.replace_all(r"([^\s|]),\s*([^\s|])", "$1 $2")
    arguments = arguments.str.replace_all(r"([^\s|]),\s*([^\s|])", "$1 $2").str.replace(
        r"^(.+?)[|∣](.+)$", "$2 $1"
    )
    # Solved papers often print the bar as a slash: P(want/i).
    slashed = arguments.str.replace(r"^(</s>|<\w+>|[^/<\s]+)\s*/\s*(.+)$", "$2 $1")
    arguments = pl.when(key.str.contains("^[Pp][^|∣]*$")).then(slashed).otherwise(arguments)
    unquoted = pl.coalesce(arguments, key).str.replace_all(
        r"""(^|\s)["'“‘](\S(?:.*?\S)??)["'”’](\s|$)""", "$1$2$3"
    )
    unquoted = unquoted.str.replace_all(r"""(^|\s)["“](\S+)["”](\s|$)""", "$1$2$3")
    return items.with_columns(key=unquoted, value=pl.col("value").str.strip_chars())
