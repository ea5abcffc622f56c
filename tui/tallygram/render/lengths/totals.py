"""The running total over lengths: without limit, or closing on 1 under a law."""

from fractions import Fraction

from rich.text import Text

from tallygram.lengths.alphabet import Alphabet
from tallygram.lengths.laws import Law
from tallygram.lengths.mass import MOST_TOTALS, Total, mass, normaliser, totals
from tallygram.lengths.study import Study
from tallygram.lengths.view import LengthsView
from tallygram.render.layout import Lines, bar, grid, wrap
from tallygram.render.lengths import controls
from tallygram.render.lengths.wording import FORMULAS, equals, exactly, reads_as_fraction, rounded, widest


def totals_view(study: Study, view: LengthsView, width: int, height: int, cursor: int | None) -> Lines:
    assert study.alphabet
    law = study.law(view) if view.weighted else None
    hidden = hidden_totals(study, view, width, height)
    first = min(cursor or 0, hidden)
    rows = totals(study.alphabet, law, MOST_TOTALS - hidden + first)[first:]
    ending = _ending(study.alphabet, law, rows[-1], width, height)
    return [*_opening(law, width, height), *_table(rows, law, width), *ending]


def hidden_totals(study: Study, view: LengthsView, width: int, height: int) -> int:
    assert study.alphabet
    law = study.law(view) if view.weighted else None
    ending = _ending(study.alphabet, law, totals(study.alphabet, law, 1)[0], width, height)
    return max(MOST_TOTALS - max(height - len(_opening(law, width, height)) - len(ending) - 1, 1), 0)


def _opening(law: Law | None, width: int, height: int) -> Lines:
    lines = (
        _formula(law, width, height >= 14) if law else [Text("No length law: each length takes 1", "heading")]
    )
    return lines + [Text()] * (height >= 14)


def _ending(alphabet: Alphabet, law: Law | None, last: Total, width: int, height: int) -> Lines:
    is_roomy = height >= 14
    lines = _weighted(law, last, width, is_roomy) if law else _unweighted(alphabet, width, is_roomy)
    return [Text()] * is_roomy + lines


def _written(value: Fraction, law: Law | None, room: int) -> str:
    if law is None:
        return str(value)
    if law.r is None:
        return rounded(value, room)
    return exactly(value, room, as_fraction=reads_as_fraction(law.r))


def _formula(law: Law, width: int, is_roomy: bool) -> Lines:
    if law.r is None:
        heading = wrap(f"Weighed by the {law.name} law", width, "heading")
        return heading + (wrap(FORMULAS[law.name], width, "muted") if is_roomy else [])
    if not law.r:
        return wrap(
            "r = 0: every word ends at once, so d₁ = 1 and there is no Z to divide by.", width, "heading"
        )
    zs, ds = [], []
    for room in (15, 7) if width >= 60 else (7,):
        r, stop, z = (_written(value, law, room) for value in (law.r, 1 - law.r, normaliser(law.r)))
        sign = "≈" if "≈" in r + stop else "="
        r, stop = r.lstrip("≈"), stop.lstrip("≈")
        held_r, held_stop = (f"({text})" if "/" in text or "×" in text else text for text in (r, stop))
        zs += [f"r/(1 − r) {sign} {held_r}/{held_stop} {equals(z)}", f"r/(1 − r) {equals(z)}"]
        ds += [f"(1 − r) rˡ⁻¹ {sign} {stop} × {held_r}ˡ⁻¹"]
    lines = [
        widest(width, *(f"Z = {start}{z}" for z in zs for start in ("r + r² + r³ + … = ", ""))),
        widest(width, *(f"dₗ = rˡ/Z = {d}" for d in ds), f"dₗ = rˡ/Z {sign} {stop} × {held_r}ˡ⁻¹"),
    ]
    return [Text(line.plain.replace("\xa0", " "), "heading") for line in lines]


def _table(rows: list[Total], law: Law | None, width: int) -> Lines:
    room = min(max((width - 16) // (3 if width < 60 else 4), 9), 24)
    header = (
        ["l", "dₗ", "total", "tail rˡ" if law.r is not None else "tail"] if law else ["l", "mass", "total"]
    )
    cells: list[list[Text | str]] = [
        [
            str(row.length),
            _written(row.mass, law, room),
            Text(_written(row.running, law, room), "good" if law else "warning"),
            *([] if row.tail is None else [_written(row.tail, law, room)]),
        ]
        for row in rows
    ]
    sides = "><<<" if law else ">>>"
    table = grid(header, cells, sides)
    spare = min(width - max(map(len, table)) - 3, 60)
    if spare < 6:
        return table
    # Under a law the bars fill up to a wall at 1. Without one they are cut into ones, and run off the edge.
    one = spare if law else max(spare // len(rows), 2)
    for line, row in zip(cells, rows, strict=True):
        if law:
            line.append(Text.assemble((bar(float(row.running), spare), "bar"), ("│", "muted")))
        else:
            ones = ("█" * (one - 1) + "▌") * min(int(row.running), spare)
            line.append(Text(ones if len(ones) <= spare else ones[:spare] + "▸", "bar"))
    return grid([*header, "0" + "1".rjust(one - (not law))], cells, sides + "<")


def _unweighted(alphabet: Alphabet, width: int, is_roomy: bool) -> Lines:
    empty = mass(alphabet, 0)
    if not is_roomy:
        return [
            Text("L⁺: no limit, so not a distribution", "warning"),
            Text(f"L*: the empty string adds {empty} more"),
        ]
    verdict = "The total has no limit, so this is not a distribution over L⁺."
    star = f"L* also holds the empty string, a product of no factors, which adds {empty} more."
    return wrap(verdict, width, "warning") + wrap(star, width)


def _weighted(law: Law, last: Total, width: int, is_roomy: bool) -> Lines:
    if law.r is None:
        return controls.parameters(law, None, width)
    assert last.tail is not None
    check = f"total + tail = {last.running + last.tail}"
    moral = widest(width, f"{check} exactly, and the tail shrinks to 0: a distribution over L⁺.", check)
    moral.stylize("answer")
    return [*[moral] * is_roomy, controls.slider(law.r, width)]
