"""The strings of one length, added up."""

from fractions import Fraction

from rich.text import Text

from tallygram.lengths.alphabet import STAND_IN, Alphabet
from tallygram.lengths.mass import Listing, listing, mass
from tallygram.lengths.study import Study
from tallygram.lengths.view import LengthsView
from tallygram.render.layout import Lines, bar, grid, wrap
from tallygram.render.lengths.wording import joined, nouns, widest
from tallygram.render.numbers import decimal, ratio, superscript
from tallygram.render.safe import safe
from tallygram.teach.wording import counted


def strings_view(study: Study, view: LengthsView, width: int, height: int, cursor: int | None) -> Lines:
    listed, above, below, room = _frame(study, view, width, height)
    first = min(cursor or 0, max(len(listed) - room, 0))
    if first + room >= len(listed):
        return [*above, *_table(listed, view, range(first, len(listed)), width), *below]
    places = range(first, first + room - 1)
    left, rest = len(listed) - places.stop, listed.numerator - listed.string(places[-1]).running
    more = f"… {left:,} more"
    ending = widest(width, f"{more}, which add {rest}/{listed.denominator}", more)
    ending.stylize("muted")
    return [*above, *_table(listed, view, places, width), ending, *below]


def hidden_strings(study: Study, view: LengthsView, width: int, height: int) -> int:
    listed, _, _, room = _frame(study, view, width, height)
    return max(len(listed) - room, 0)


def _frame(study: Study, view: LengthsView, width: int, height: int) -> tuple[Listing, Lines, Lines, int]:
    """The listing, what stands above and below it, and how many of its rows fit between."""
    assert study.alphabet
    listed = listing(study.alphabet, view.length)
    above, below = _heading(view, listed, width, height), _sum(view, listed, width, height)
    return listed, above, below, max(height - len(above) - len(below) - 1, 2)


def stand_in_note(alphabet: Alphabet, width: int) -> Lines:
    if alphabet is not STAND_IN:
        return []
    counts = ", ".join(f"{STAND_IN.symbol(rank)}: {count}" for rank, count in enumerate(STAND_IN.counts))
    note = widest(
        width, f"A table of lengths has no letters, so {counts} stand in.", f"Stand-in letters {counts}"
    )
    note.stylize("muted")
    return [note]


def _heading(view: LengthsView, listed: Listing, width: int, height: int) -> Lines:
    size, power = len(listed.alphabet), superscript(view.length)
    number = f"{size:,}{power}" if view.length > 1 else ""
    if size**view.length < 10**9:
        number = " = ".join(filter(None, (number, f"{size**view.length:,}")))
    title = f"L{power}: {number} string{'s' * (size > 1)}"
    lines = [widest(width, f"{title} of {counted(view.length, nouns(view)[1])}", title)]
    lines[0].stylize("heading")
    lines += stand_in_note(listed.alphabet, width)
    if height >= 14 and listed.length < view.length:
        unit = nouns(view)[1]
        lines += wrap(
            f"These are too many to list, but their sum factors into the sum over one {unit}:", width
        )
    return lines + [Text()] * (height >= 14)


def _table(listed: Listing, view: LengthsView, places: range, width: int) -> Lines:
    """The fullest set of columns that fits."""
    size, below = listed.alphabet.total, listed.denominator
    strings = [listed.string(place) for place in places]
    words = [safe(joined(view, string.symbols), "word") for string in strings]
    columns: dict[str, list[Text | str]] = {
        "factors": [" × ".join(f"{count}/{size}" for count in string.counts) for string in strings],
        "P(S)": [f"{string.weight}/{below}" for string in strings],
        "decimal": [decimal(Fraction(string.weight, below), 4) for string in strings],
        "total": [Text(f"{string.running}/{below}", "good") for string in strings],
        "total ≈": [Text(f"{string.running / below:.4f}", "good") for string in strings],
        "0 to 1": [Text(bar(string.running / below, 20) + "│", "bar") for string in strings],
    }
    factors = ["factors"] * (listed.length > 1)
    for names in (
        [*factors, "P(S)", "decimal", "total", "0 to 1"],
        [*factors, "P(S)", "decimal", "total"],
        [*factors, "P(S)", "total"],
        [*factors, "P(S)", "total ≈"],
        [*factors, "total ≈"] if factors else ["P(S)"],
        ["P(S)", "total ≈"],
        ["decimal", "total ≈"],
    ):
        rows = zip(*(columns[name] for name in names), words, strict=True)
        sides = "".join("<" if name in ("decimal", "0 to 1") else ">" for name in names) + "<"
        table = grid([*names, "S"], rows, sides)
        if max(line.cell_len for line in table) <= width:
            break
    return table


def _sum(view: LengthsView, listed: Listing, width: int, height: int) -> Lines:
    """The listed sum where there is one, and the factored sum where there is room or no other."""
    alphabet, lines = listed.alphabet, [Text()] * (height >= 14)
    if listed.length == view.length:
        added = f"Σ P(S) = {listed.numerator}/{listed.denominator} = {listed.total}"
        lines += wrap(added, width, "answer", "  ")
        if view.length == 1 or height < 14:
            return lines
    power, terms = (
        superscript(view.length),
        [ratio(int(count), alphabet.total) for count in alphabet.counts[:8]],
    )
    sums = (
        f"Σ P(S) = ({' + '.join(terms[:kept] + ['…'] * (kept < len(alphabet)))}){power}"
        for kept in range(len(terms), 0, -1)
    )
    result = f"= ({listing(alphabet, 1).numerator}/{alphabet.total}){power} = {mass(alphabet, view.length)}"
    style = "answer" if listed.length < view.length else ""
    return [*lines, widest(width, *sums), Text(result.rjust(min(len(result) + 7, width)), style)]
