"""Lines of styled text: the form in which every view reaches the app and the commands.

Styles are named by role. Each interface gives the roles its own colours.
"""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.text import Text

from tallygram.render.safe import count_spacing_marks, printable

count_spacing_marks()

Lines = list[Text]
Cells = list[Text | str]

TERMINAL_STYLES = {
    "heading": "bold cyan",
    "word": "cyan",
    "answer": "bold green",
    "bar": "blue",
    "law": "magenta",
    "muted": "dim",
    "good": "green",
    "warning": "yellow",
    "bad": "bold red",
    "key": "bold yellow",
    "chosen": "reverse",
}

_EIGHTHS = " ▏▎▍▌▋▊▉"


def bar(share: float, width: int) -> str:
    """A horizontal bar that fills `share` of `width` cells, padded to that width."""
    eighths = round(min(max(share, 0.0), 1.0) * width * 8) or int(share > 0)
    return ("█" * (eighths // 8) + _EIGHTHS[eighths % 8].strip()).ljust(width)


def wrap(text: str, width: int, style: str = "", indent: str = "") -> Lines:
    """Wrap plain text at spaces; later lines start with `indent`. A no-break space holds words together."""
    width = max(width, len(indent) + 4)
    lines: list[str] = []
    for paragraph in printable(text).replace("\t", " ").split("\n"):
        line, started = "", False
        for word in paragraph.split(" "):
            for part in chop_cells(word, width - len(indent)) or [""]:
                if started and cell_len(line) + 1 + cell_len(part) > width:
                    lines.append(line)
                    line = indent + part
                else:
                    line += f" {part}" if started else part
                started = True
        lines.append(line)
    return [Text(line.replace("\xa0", " "), style) for line in lines]


def pad(cell: Text | str, width: int, side: str = "<") -> Text:
    """Pad to `width` cells, with the text to the left (<), right (>) or centre (^)."""
    text = Text(cell) if isinstance(cell, str) else cell
    room = max(width - text.cell_len, 0)
    left = {"<": 0, ">": room, "^": room // 2}[side]
    return Text.assemble(" " * left, text, " " * (room - left))


def grid(header: Sequence[str], rows: Iterable[Sequence[Text | str]], sides: str, gap: int = 2) -> Lines:
    """Aligned columns under a quiet header, if any. `sides` has <, > or ^ for each column."""
    table = [[Text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    if header:
        table.insert(0, [Text(name, "muted") for name in header])
    widths = [max(cell.cell_len for cell in column) for column in zip(*table, strict=True)]
    lines = [Text(" " * gap).join(map(pad, row, widths, sides)) for row in table]
    for line in lines:
        line.rstrip()
    return lines


def beside(left: Lines, right: Lines, left_width: int) -> Lines:
    """Two blocks side by side."""
    height = max(len(left), len(right))
    left, right = ([*block, *[Text()] * (height - len(block))] for block in (left, right))
    return [Text.assemble(pad(first, left_width), second) for first, second in zip(left, right, strict=True)]


def clipped(text: str, width: int) -> str:
    """Printable text of at most `width` cells, ending in … if it was cut."""
    shown = printable(text[: 4 * width + 1])
    return shown if cell_len(shown) <= width else set_cell_size(shown, max(width - 1, 0)).rstrip() + "…"
