"""The Score pane's picture: as many factors as fit, and always their product."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from rich.text import Text

from tallygram.model.score import Score
from tallygram.render.layout import Lines, wrap
from tallygram.render.score import (
    ROW_HEIGHT,
    coin_lines,
    factor_rows,
    logarithm_line,
    problem_sentence,
    product_lines,
    ranking_lines,
    row_lines,
    surprise_lines,
)


@dataclass(frozen=True)
class Picture:
    """`row_starts` has the first factor of each row, and `shown` the factors that are in sight."""

    lines: Lines
    row_starts: Sequence[int] = ()
    shown: range = range(0)


def scorer_picture(
    score: Score, others: Sequence[Score], cursor: int | None, width: int, height: int
) -> Picture:
    """With a `cursor` on a factor, the product is the running one. `others` are ranked with the score."""
    product = score if cursor is None else score.up_to(cursor + 1)
    answer = product_lines(product, width, width - 4 if height < 16 else 2 * width)
    if cursor is not None:
        answer.insert(0, Text(f"the first {cursor + 1} of {len(score.factors)}, multiplied", "muted"))
    culprit = score.culprit if cursor is None else score.factors[cursor]
    problem = wrap(problem_sentence(culprit), width, "warning") if culprit and culprit.problem else []
    ranking = ranking_lines(ranked, width, score) if len(ranked := side_by_side(score, others)) > 1 else []
    blocks = [
        answer,
        problem or [logarithm_line(product)],
        coin_lines(score, width),
        ranking,
    ]
    blocks = [block for block in blocks if block]

    rows = factor_rows(score, width)
    room = height - sum(map(len, blocks))
    # Labels close up if that brings every factor into sight.
    if len(rows) * ROW_HEIGHT > room and len(rows) <= room:
        tight = factor_rows(score, width, given="|")
        rows = tight if len(tight) * ROW_HEIGHT <= room else rows
    spare = room - len(rows) * (ROW_HEIGHT + 1) - len(blocks) - 1
    if width >= 60 and not score.culprit and 1 < len(score.factors) < spare:
        blocks.append(surprise_lines(score, width))
        room -= len(blocks[-1])
    count = max(min(room // ROW_HEIGHT, len(rows)), 1)
    if count < len(rows) and cursor is None:
        rows = factor_rows(score, width, from_end=True)
    starts = [0, *accumulate(map(len, rows))]
    focus = len(score.factors) if cursor is None else cursor
    if cursor is None and score.culprit:
        focus = score.factors.index(score.culprit)
    row = sum(start <= focus for start in starts[:-1]) - 1
    first = max(min(row - (count - 1) // 2, len(rows) - count), 0)
    stacks = [
        row_lines(rows[place], not place, None if cursor is None else cursor - starts[place])
        for place in range(first, first + count)
    ]
    lines = _spaced([*stacks, *blocks], room - count * ROW_HEIGHT, len(stacks))
    return Picture(lines, starts[:-1], range(starts[first], starts[first + count]))


def side_by_side(score: Score, others: Sequence[Score]) -> list[Score]:
    return [*(other for other in others if other.text != score.text), score]


def _spaced(blocks: Sequence[Lines], spare: int, first_text: int) -> Lines:
    """Spend the spare lines on gaps: first below the factors, then before the last block, then in order."""
    wanted = list(dict.fromkeys([first_text, len(blocks) - 1, *range(len(blocks))]))
    gaps = set(wanted[: max(spare, 0)])
    return [line for place, block in enumerate(blocks) for line in [Text()] * (place in gaps) + block]
