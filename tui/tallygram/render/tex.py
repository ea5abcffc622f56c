"""Text and maths in TeX's spelling. Users' text is only ever text."""

import regex

from tallygram.render.numbers import Notation
from tallygram.render.safe import printable

# Scripts that the main font lacks, and that get a font of their own.
SCRIPTS = (
    *("Devanagari", "Bengali", "Gurmukhi", "Gujarati", "Oriya", "Tamil", "Telugu", "Kannada", "Malayalam"),
    *("Sinhala", "Thai", "Arabic", "Hebrew", "Han"),
)
_ALSO = {"Devanagari": "।॥", "Han": r"\p{Hiragana}\p{Katakana}ー、。"}
_RUNS = "|".join(
    rf"(?P<{name}>[\p{{{name}}}{_ALSO.get(name, '')}][\p{{{name}}}\p{{M}}\u200c\u200d]*)" for name in SCRIPTS
)
_TO_ESCAPE = regex.compile(rf"{_RUNS}|[^ -~¡-ſ“”’…–\p{{M}}]|[\\{{}}$&#^_%~\[*\"`]")

_SIGNS = {
    "×": r"\times ",
    "−": "-",
    "≈": r"\approx ",
    "…": r"\dots ",
    "·": r"\cdot ",
    "∞": r"\infty ",
    "Σ": r"\sum ",
    "λ": r"\lambda ",
    "α": r"\alpha ",
    "′": "'",
    "|": r"\mid ",
    "#": r"\#",
    "*": "^{*}",
    "\xa0": " ",
}
_LOWERED = str.maketrans("₀₁₂₃₄₅₆₇₈₉ₗₘₙ", "0123456789lmn")
_RAISED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_SUBSCRIPT = "[₀-₉ₗₘₙ]+"


def escaped(text: str) -> str:
    return _TO_ESCAPE.sub(_escape, printable(text))


def _escape(match: regex.Match[str]) -> str:
    text = match[0]
    if match.lastgroup:
        return rf"{{\in{match.lastgroup} {text}}}"
    if text.isspace():
        return " "
    if text.isascii():
        return rf"\symbol{{{ord(text)}}}" if text not in "{}$&#_%" else "\\" + text
    if text in "−≈∞′" or regex.match(_SUBSCRIPT, text):
        return f"${'{}' + TEX.own(text)}$"
    return rf"\glyph{{{ord(text):04X}}}"


class TexNotation(Notation):
    def name(self, symbol: str) -> str:
        head, bracket, words = symbol.partition("(")
        return self.own(head) + (rf"(\text{{{escaped(words[:-1])}}})" if bracket else "")

    def own(self, text: str) -> str:
        text = regex.sub(r"\^\((.*)\)", r"^{\1}", text).replace(",  ", ",\0").replace("h w", "h\1w")
        text = regex.sub("[A-Za-z]{2,}", lambda word: rf"\mathrm{{{word[0]}}}", text)
        text = regex.sub(_SUBSCRIPT, lambda low: f"_{{{low[0].translate(_LOWERED)}}}", text)
        text = regex.sub("[⁻⁰¹²³⁴-⁹]+", lambda high: f"^{{{high[0].translate(_RAISED)}}}", text)
        return text.translate(str.maketrans(_SIGNS | {"\0": r"\qquad ", "\1": r"\,"}))

    def bracketed(self, text: str) -> str:
        return rf"\left({text}\right)"

    def stacked(self, above: str, below: str) -> str:
        return rf"\frac{{{above}}}{{{below}}}"


TEX = TexNotation()
