"""Small pieces of English."""

from collections.abc import Sequence

from tallygram.settings import Settings

PUNCTUATION = {
    "drop": "punctuation is dropped",
    "keep": "each punctuation mark is a token",
    "attached": "punctuation stays attached to its word",
}

_LONGEST_WORD = 40
_MOST_WORDS = 16


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[str]) -> str:
    """a, b and c."""
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def shortened(symbols: Sequence[str], separator: str = " ", most: int = _MOST_WORDS) -> str:
    """Symbols in a row, with the middle of a long row left out."""
    shown = symbols if len(symbols) <= most else [*symbols[: most - 4], "…", *symbols[-2:]]
    return separator.join(s if len(s) <= _LONGEST_WORD else s[:_LONGEST_WORD] + "…" for s in shown)


def cited(text: str) -> str:
    return f"“{shortened(text.split(), most=40)}”"


def sequence_noun(settings: Settings) -> str:
    return "word" if settings.unit == "letter" else "sentence"
