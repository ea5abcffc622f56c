"""The lines under a chart: its legend, and the law's parameters as things to move."""

from fractions import Fraction

from rich.text import Text

from tallygram.lengths.laws import Law
from tallygram.lengths.parameters import PARAMETERS
from tallygram.lengths.view import LengthsView
from tallygram.render.layout import Lines
from tallygram.render.lengths.wording import CRITERIA, parameter, widest

_LONGEST_SLIDER = 41


def legend(view: LengthsView, bars: str, law: str, remark: str, width: int) -> Text:
    if view.scale == "residuals":
        key = Text.assemble(("▲ ", "bar"), "more ", ("▼ ", "law"), f"fewer than {law}")
    else:
        key = Text.assemble(("█ ", "bar"), f"{bars}  ", ("● ", "law"), law)
    return widest(width, Text.assemble(key, (f"  {remark}", "muted")), key) if remark else key


def standing(view: LengthsView, width: int) -> str:
    """Whether the law is at its best fit, and by what measure."""
    if view.parameters or (view.law == "geometric" and view.r is not None):
        return "adjusted"
    if view.law != "geometric" or view.criterion == "likelihood":
        return "best fit"
    return f"best by {CRITERIA[view.criterion]}" if width >= 50 else view.criterion


def slider(r: Fraction, width: int) -> Text:
    """r on a track from 0 to 1, and the P(#) that follows from it."""
    before, after = f"r = {parameter(float(r))}", f" P(#) = {parameter(float(1 - r))}"
    track = min(width - len(before) - len(after) - 3, _LONGEST_SLIDER)
    if track < 3:
        return Text.assemble((before, "answer"), " ", after)
    place = round(r * (track - 1))
    left, right = " ◂" + "─" * place, "─" * (track - place - 1) + "▸"
    return Text.assemble((before, "answer"), (left, "muted"), ("┼", "answer"), (right, "muted"), after)


def parameters(law: Law, chosen: int | None, width: int) -> Lines:
    """Each value by its symbol, with the one that the keys would move between ◂ and ▸."""
    lines = [Text()]
    for place, (item, value) in enumerate(zip(PARAMETERS[law.name], law.values, strict=True)):
        text = f"{item.symbol} = {parameter(value)}" if width >= 64 else f"{item.symbol} {parameter(value)}"
        is_chosen = chosen is not None and place == chosen % len(law.values)
        plain = f"{text}  " if chosen is None else f" {text} "
        cell = Text(f"◂{text}▸", "answer") if is_chosen else Text(plain)
        if lines[-1] and len(lines[-1]) + len(cell) > width:
            lines.append(Text())
        lines[-1].append(cell)
    return lines
