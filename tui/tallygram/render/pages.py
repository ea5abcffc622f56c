"""A page in each format that can be saved."""

from pathlib import Path

from tallygram.render.data import csv_text, json_text
from tallygram.render.latex import latex
from tallygram.render.markdown import markdown
from tallygram.render.maths import plain
from tallygram.render.solution import page_lines
from tallygram.teach.page import Page, Paragraph, Section, Table

SUFFIXES = {"text": ".txt", "markdown": ".md", "latex": ".tex", "json": ".json", "csv": ".csv"}
_FILE_WIDTH = 80


def format_of(path: Path) -> str:
    """What the name of a file asks for."""
    return next((name for name, suffix in SUFFIXES.items() if suffix == path.suffix.lower()), "text")


def page_text(page: Page, format: str) -> str:
    match format:
        case "markdown":
            return markdown(page)
        case "latex":
            return latex(page)
        case "json":
            return json_text({"sections": [{"heading": s.heading, "lines": _flat(s)} for s in page]}) + "\n"
        case "csv":
            return csv_text(
                ["section", "line"], ([s.heading, line] for s in page for line in _flat(s) or [""])
            )
    return "".join(line.plain.rstrip() + "\n" for line in page_lines(page, _FILE_WIDTH))


def _flat(section: Section) -> list[str]:
    """A line for each paragraph, display and row of a table."""
    lines = []
    for block in section.blocks:
        if isinstance(block, Table):
            lines += ["; ".join(plain((cell,)) for cell in row) for row in (block.header, *block.rows)]
        else:
            lines.append(plain(block.parts if isinstance(block, Paragraph) else (block,)))
    return lines
