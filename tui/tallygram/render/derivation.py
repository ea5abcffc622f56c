"""One factor opened up: each step from 1/V upwards, after the counts that it uses."""

from collections.abc import Iterator

from rich.text import Text

from tallygram.model.score import Factor
from tallygram.model.worked import Worked
from tallygram.render.layout import Lines, wrap
from tallygram.render.numbers import equation, value_of
from tallygram.render.score import problem_sentence


def derivation_lines(factor: Factor, width: int) -> Lines:
    lines: Lines = []
    steps = {(step.symbol, step.meaning, step.value): step for step in _in_order(factor.value)}
    for step in steps.values():
        is_probability = step.symbol.startswith(("P(", "MLE("))
        written = equation(step) if step.operation else f"{step.symbol} = {value_of(step)}"
        own = wrap(written, width, "answer" if step is factor.value else "", "    ")
        if step is not factor.value:
            own[0].stylize("heading" if is_probability else "word", 0, len(step.symbol))
        if step.meaning and own[-1].cell_len + len(step.meaning) + 2 <= width:
            own[-1] = Text.assemble(own[-1], (f"  {step.meaning}", "muted"))
        elif step.meaning:
            own += wrap("\xa0" * 4 + step.meaning, width, "muted", "    ")
        lines += own + [Text()] * (is_probability and step is not factor.value)
    return lines + (wrap(problem_sentence(factor), width, "warning") if factor.problem else [])


def _in_order(step: Worked) -> Iterator[Worked]:
    """The lower order's probability first, so that each order's numbers stand together."""
    used = [part for operand in step.operands for part in _named(operand)]
    for part in sorted(used, key=lambda part: (not part.symbol.startswith("P"), bool(part.operation))):
        yield from _in_order(part)
    yield step


def _named(number: Worked) -> Iterator[Worked]:
    if number.symbol:
        yield number
    else:
        for operand in number.operands:
            yield from _named(operand)
