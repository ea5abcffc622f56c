"""The explorer's choices, one step on."""

import math
from fractions import Fraction

from tallygram.lengths.parameters import LAWS, PARAMETERS
from tallygram.lengths.study import Study
from tallygram.lengths.view import LengthsView


def nudged(study: Study, view: LengthsView, chosen: int, thousandths: int) -> LengthsView:
    """Move r to the next multiple of the step, or move the chosen parameter of another law."""
    if view.moves_r:
        step = Fraction(thousandths, 1000)
        r = (math.floor(study.r(view) / step) + 1) * step
        return view.but(r=r) if 0 <= r < 1 else view
    law = study.law(view)
    place = chosen % len(law.values)
    parameter = PARAMETERS[law.name][place]
    values = dict(view.parameters) | {parameter.name: parameter.moved(law.values[place], thousandths)}
    return view.but(parameters=",".join(f"{name}={value!r}" for name, value in values.items()))


def with_next_law(study: Study, view: LengthsView, step: int) -> LengthsView:
    """Follow the ranking where it is on screen, and pass over any law that is known not to fit."""
    laws = list(LAWS)
    if study.ranking and view.show == "laws":
        laws = [item.law.name for item in study.ranking.fitted]
    elif study.ranking:
        laws = [name for name in laws if name not in study.ranking.left_out]
    return view.but(law=laws[(laws.index(view.law) + step) % len(laws)] if view.law in laws else laws[0])
