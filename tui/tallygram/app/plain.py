"""The screen in plain ASCII, for terminals and projector fonts that lack the symbols."""

import re
import unicodedata

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_LOOKALIKES = {
    "-": "─━−–—╌┄",
    "=": "═▄▅",
    "|": "│┃▕▏▎▍┆┊╎",
    "#": "█▉▊▋▌▐▇▆▓■▀",
    "_": "▁▂▃",
    ":": "░▒",
    "x": "×✗✘",
    "/": "÷⁄",
    "~": "≈",
    ".": "·…⋮⋯",
    "o": "●○◦",
    "*": "•◆◇★†",
    ">": "▸▶►›→",
    "<": "◂◀◄‹←",
    "^": "↑▲▴",
    "v": "↓▼▾✓✔",
    "'": "′’‘▔",
    '"': "“”",
}
_WORDS = {"Σ": "sum", "∑": "sum", "Π": "prod", "∏": "prod", "∞": "inf", "≤": "<=", "≥": ">=", "≠": "!="}
_WORDS |= {
    "√": "root",
    "λ": "lambda",
    "μ": "mu",
    "σ": "sigma",
    "α": "alpha",
    "χ": "chi",
    "∝": "~",
    "Δ": "delta",
}
_ASCII = {symbol: plain for plain, symbols in _LOOKALIKES.items() for symbol in symbols} | _WORDS
_POWER = re.compile("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹ˡⁿ]+")
_SLACK = re.compile(r" {2,}|-{3,}")


def _plain(character: str) -> str:
    """Symbols become ASCII. The letters of users' text stay."""
    if character.isascii() or character in _ASCII:
        return _ASCII.get(character, character)
    if "─" <= character <= "╿":
        return "+"
    if "⠀" <= character <= "⣿":  # Braille, in which the charts plot points.
        return "."
    if (compatible := unicodedata.normalize("NFKC", character)) != character:
        return "".join(map(_plain, compatible))
    return character if unicodedata.category(character)[0] in "LMN" else "?" * cell_len(character)


class AsciiOnly(LineFilter):
    """Where a spelling is longer than its symbol, the next run of spaces or dashes gives up the room."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        owed = 0

        def repay(run: re.Match[str]) -> str:
            nonlocal owed
            paid = max(min(owed, len(run[0]) - 1), 0)
            owed -= paid
            return run[0][paid:]

        plain = []
        for text, style, _ in segments:
            spelled = text if text.isascii() else "".join(map(_plain, _POWER.sub(r"^\g<0>", text)))
            owed += cell_len(spelled) - cell_len(text)
            plain.append(Segment(spelled, style))
        # From the right, where the padding is, so that columns to the left stay in line.
        plain = [Segment(_SLACK.sub(repay, text[::-1])[::-1], style) for text, style, _ in reversed(plain)][
            ::-1
        ]
        return Segment.adjust_line_length(plain, Segment.get_line_length(segments))
