"""Model answers, worksheets and keys as lines of text."""

from rich.text import Text

from tallygram.render.layout import Lines, beside, grid, wrap
from tallygram.render.maths import breakable, displayed, plain
from tallygram.render.safe import safe
from tallygram.teach.page import PART, SHEET, Block, Maths, Page, Paragraph, Solution

_INDENT = "  "
_WIDEST = 100
_TWO_COLUMNS, _GUTTER = 130, 4


def solution_lines(solution: Solution, width: int) -> Lines:
    """Where there is room, the question and the plan stand beside the working."""
    if width < _TWO_COLUMNS:
        return page_lines(solution.page, width)
    left = width * 3 // 7
    question = page_lines(solution.setting + solution.plan, left - _GUTTER)
    lines = beside(question, page_lines(solution.working, width - left), left)
    for line in lines:
        line.rstrip()
    return lines


def page_lines(page: Page, width: int) -> Lines:
    width = min(width, _WIDEST)
    lines: Lines = []
    for section in page:
        lines += [Text()] * bool(lines)
        lines += wrap(section.heading, width, "heading", _INDENT)
        if section.rank != PART:
            lines.append(Text(("━" if section.rank == SHEET else "─") * width, "muted"))
        for block in section.blocks:
            lines += (Text.assemble(_INDENT, line) for line in block_lines(block, width - len(_INDENT)))
    return lines


def block_lines(block: Block, width: int) -> Lines:
    if isinstance(block, Maths):
        return displayed(block, width)
    if isinstance(block, Paragraph):
        hanging = _INDENT * 2 * isinstance(block.parts[0], Maths)
        return wrap(breakable(block.parts), width, block.role, hanging)
    rows = ([safe(plain((cell,))) for cell in row] for row in block.rows)
    return grid(block.header, rows, block.sides)
