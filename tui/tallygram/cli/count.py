import sys

import click

from tallygram.cli import output
from tallygram.cli.options import Request, command
from tallygram.errors import InputError
from tallygram.model.view import CELLS, SORTS
from tallygram.settings.values import ORDER_NAMES

_SCREENFUL = 30


@command("count")
@click.option("--top", type=click.IntRange(min=0), metavar="N", help="Only the first N rows.")
@click.option("--sort", type=click.Choice(SORTS), default=SORTS[0])
@click.option("--filter", "pattern", default="", help="Words that hold this, or n-grams that begin with it.")
@click.option("--matrix", type=click.Choice(CELLS), help="The bigram matrix of the commonest words instead.")
@click.option("-s", "--sentence", help="With --matrix: this sentence's words.")
def count(
    request: Request, top: int | None, sort: str, pattern: str, matrix: str | None, sentence: str | None
) -> None:
    """List the words or n-grams, with their counts and probabilities."""
    if matrix:
        _show_matrix(request, matrix, sentence, 8 if top is None else top)
        return
    if sentence is not None:
        raise click.UsageError(
            "-s chooses the words of a matrix. Add --matrix counts, or use tallygram score."
        )
    from tallygram.model.rows import Rows
    from tallygram.render import count_files

    rows = Rows.of(request.model, sort, pattern)
    if not len(rows) and not pattern:
        output.note(f"{request.source.name} has no {ORDER_NAMES[rows.order]}s. Choose another --order.")
    if request.format == "text" and sys.stdout.isatty():
        from tallygram.render.counts import table_lines

        output.show(table_lines(rows, _SCREENFUL if top is None else top, output.width()))
        return
    write = {"text": count_files.count_text, "json": count_files.count_json, "csv": count_files.count_csv}
    output.write(write[request.format](rows[:top], not pattern and (top is None or top >= len(rows))))


def _show_matrix(request: Request, kind: str, sentence: str | None, size: int) -> None:
    from tallygram.model.matrix import bigram_model, commonest, matrix
    from tallygram.render.matrix import matrix_lines
    from tallygram.render.totals import heading

    model = bigram_model(request.model)
    if not (words := model.score(sentence).tokens if sentence else commonest(model, size)):
        raise InputError("A matrix needs at least one word. Raise --top, or lower --min-count.")
    table = matrix(model, words, kind)
    cells = [[cell.value for cell in row] for row in table.cells]
    if request.format == "json":
        output.show_json(
            {"contexts": table.contexts, "words": table.words, "cells": cells, "sums": table.sums}
        )
    elif request.format == "csv":
        numbers = ([None if cell is None else float(cell) for cell in row] for row in cells)
        rows = zip(table.contexts, numbers, table.sums, strict=True)
        output.show_csv(["", *table.words, "Σ"], ([context, *row, total] for context, row, total in rows))
    else:
        output.show(heading(model, output.width()) + matrix_lines(table, 10_000))
