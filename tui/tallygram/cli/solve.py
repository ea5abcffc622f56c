from dataclasses import replace
from pathlib import Path

import click

from tallygram.cli import output
from tallygram.cli.options import Request, command
from tallygram.cli.teaching import (
    PAGE_FORMATS,
    asked_by,
    file_options,
    question_options,
    save_pages,
    show_page,
)
from tallygram.lengths.view import CHOICES


@command("solve", formats=PAGE_FORMATS)
@question_options
@click.option(
    "--find",
    type=click.Choice(["probability", "perplexity", "r"]),
    default="probability",
    help="What is asked. r is the geometric law's, fitted to the corpus's lengths.",
)
@click.option("--of", type=click.Choice(CHOICES["of"]), default="words", help="With --find r: whose lengths.")
@file_options
def solve(
    request: Request, find: str, of: str, path: Path | None, force: bool, **question: str | None
) -> None:
    """Write a model answer: question, given, to find, formula, steps and final answer."""
    if find == "r":
        if any(value is not None for value in question.values()):
            raise click.UsageError("--find r takes the corpus alone, with no sentence, word, r or law.")
        from tallygram.teach.fit_solution import fit_solution

        reading = request.reading
        with output.watching() as progress:
            solution = fit_solution(reading, request.settings, of, progress=progress)
    else:
        if find == "perplexity" and question["sentence"] is None:
            raise click.UsageError("A perplexity is that of a text. Give it with -s.")
        asked = replace(asked_by(request, **question), is_perplexity=find == "perplexity")
        solution = asked.solution(request.model)
    if path:
        save_pages({path: solution.page}, request.format, force)
    else:
        show_page(solution.page, request.format)
