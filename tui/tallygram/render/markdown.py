"""Model answers, worksheets and keys as Markdown. Only displayed maths, which has no users' text, is TeX."""

import re

from tallygram.render.maths import inline, plain
from tallygram.render.safe import printable
from tallygram.render.tex import TEX
from tallygram.teach.page import Block, Maths, Page, Paragraph, Part

# What Markdown, HTML, MathJax or a site's own links could take for a command.
_SPECIAL = re.compile(r"[\\`*_\[\]#|~!]|:(?=\S)|(?<=www)\.")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "$": "<span>\\$</span>", "\n": " "})


def markdown(page: Page) -> str:
    top = min(section.rank for section in page)
    first = 1 if top < 2 else 4
    chunks = []
    for section in page:
        chunks.append(f"{'#' * (first + section.rank - top)} {_escaped((section.heading,))}")
        chunks += map(_block, section.blocks)
    return "\n\n".join(chunks) + "\n"


def _escaped(parts: tuple[Part, ...]) -> str:
    return _SPECIAL.sub(r"\\\g<0>", printable(plain(parts))).translate(_ENTITIES).strip()


def _block(block: Block) -> str:
    if isinstance(block, Maths):
        return f"$$\n{inline(block, TEX)}\n$$"
    if isinstance(block, Paragraph):
        text = _escaped(block.parts)
        return f"**{text}**" if block.role == "answer" else text
    rule = ["--:" if side == ">" else ":--" for side in block.sides]
    header, *rows = ([_escaped((cell,)) for cell in row] for row in (block.header, *block.rows))
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (header, rule, *rows))
