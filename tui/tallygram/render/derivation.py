"""One factor opened up: the counts that it uses, and each step from 1/V upwards."""

from rich.text import Text

from tallygram.model.score import Factor
from tallygram.render.layout import Lines, wrap
from tallygram.render.numbers import equation, value_of
from tallygram.render.score import problem_sentence


def derivation_lines(factor: Factor, width: int) -> Lines:
    parts = {(part.symbol, part.meaning, part.value): part for part in factor.value.parts()}.values()
    lines: Lines = []
    for part in sorted(parts, key=lambda part: bool(part.operation)):
        is_answer = part is factor.value
        written = equation(part) if part.operation else f"{part.symbol} = {value_of(part)}"
        step = wrap(written, width, "answer" if is_answer else "", "    ")
        if not is_answer:
            step[0].stylize("word", 0, len(part.symbol))
        if part.meaning and step[-1].cell_len + len(part.meaning) + 2 <= width:
            step[-1] = Text.assemble(step[-1], (f"  {part.meaning}", "muted"))
        elif part.meaning:
            step += wrap(f"\xa0\xa0\xa0\xa0{part.meaning}", width, "muted", "    ")
        lines += step
    return lines + (wrap(problem_sentence(factor), width, "warning") if factor.problem else [])
