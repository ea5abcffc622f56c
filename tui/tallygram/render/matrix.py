"""The bigram matrix: a row for each context and a column for each word."""

from rich.text import Text

from tallygram.model.matrix import Matrix
from tallygram.model.worked import Worked
from tallygram.render.layout import Lines, clipped, grid
from tallygram.render.numbers import short_decimal, value_of
from tallygram.render.safe import safe


def matrix_lines(matrix: Matrix, width: int, skip: int = 0) -> Lines:
    """As many columns as fit, after the first `skip`. The contexts come last, where any script can stand."""
    labels = [safe(clipped(context, max(width // 5, 6)), "word") for context in matrix.contexts]
    sums = [
        "?" if total is None else f"{total:.{4 if matrix.kind == 'probabilities' else 9}g}"
        for total in matrix.sums
    ]
    room = width - max(label.cell_len for label in labels) - max(map(len, sums)) - 4
    columns: list[list[Text]] = []
    for place in range(skip, len(matrix.words)):
        column = [safe(clipped(matrix.words[place], 6 if width < 60 else 12), "word")]
        column += [_cell(row[place], matrix.kind) for row in matrix.cells]
        room -= max(cell.cell_len for cell in column) + 1 + (width >= 60)
        if room < 0 and columns:
            break
        columns.append(column)
    more = "›" if skip + len(columns) < len(matrix.words) else "│"
    columns.append([Text(more, "muted"), *(Text("│", "muted") for _ in sums)])
    columns += [[Text("Σ", "muted"), *map(Text, sums)], [Text("after", "muted"), *labels]]
    return grid([], zip(*columns, strict=True), ">" * (len(columns) - 1) + "<", gap=1 + (width >= 60))


def _cell(number: Worked, kind: str) -> Text:
    if number.value is None:
        return Text("?", "warning")
    if not number.value:
        return Text("0", "muted")
    if kind == "reconstituted":
        return Text(f"{float(number.value):.{0 if number.value >= 100 else 1 if number.value >= 10 else 2}f}")
    written = value_of(number)
    return Text(written if kind == "counts" or len(written) <= 7 else short_decimal(float(number.value)))
