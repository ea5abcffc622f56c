"""The running total over lengths: without limit, or closing on 1 under a law."""

from fractions import Fraction

from rich.text import Text

from tallygram.lengths.laws import Law
from tallygram.lengths.mass import MOST_TOTALS, Total, mass, normaliser, totals
from tallygram.lengths.study import Study
from tallygram.lengths.view import LengthsView
from tallygram.render.layout import Lines, bar, grid, wrap
from tallygram.render.lengths import controls
from tallygram.render.lengths.wording import FORMULAS, equals, exactly, reads_as_fraction, rounded, widest
from tallygram.render.numbers import superscript


def totals_view(study: Study, view: LengthsView, width: int, height: int, cursor: int | None) -> Lines:
    law = study.law(view) if view.weighted else None
    is_roomy, gap = height >= 14, [Text()] * (height >= 14)
    if law is None:
        above = wrap("No length law: each length takes 1", width, "heading")
    else:
        above = _formula(law, width, is_roomy)
    above += gap

    def ending(last: Total) -> Lines:
        return gap + (
            _weighted(law, last, width, is_roomy) if law else _unweighted(study, last, width, is_roomy)
        )

    # The ending names the last row, so its height is measured on a sample before the rows are chosen.
    room = height - len(above) - len(ending(totals(study.alphabet, law, 1)[0])) - 1
    room = min(max(room, 1), MOST_TOTALS)
    first = min(cursor or 0, MOST_TOTALS - 1)
    rows = totals(study.alphabet, law, min(first + room, MOST_TOTALS))[first:]
    return [*above, *_table(rows, law, width), *ending(rows[-1])]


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


def _unweighted(study: Study, last: Total, width: int, is_roomy: bool) -> Lines:
    empty = mass(study.alphabet, 0)
    if not is_roomy:
        return [
            Text("L⁺: no limit, so not a distribution", "warning"),
            Text(f"L*: the empty string adds {empty} more"),
        ]
    verdict = (
        f"The total is {last.running} by L{superscript(last.length)} and has no limit, so this is not a "
        "distribution over L⁺."
    )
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
