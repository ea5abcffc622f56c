"""What solve, check and practice share: the question's options, and where a page goes."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from tallygram.cli import output
from tallygram.cli.options import Request
from tallygram.cli.score import length_law_options
from tallygram.saving import whole_file

if TYPE_CHECKING:
    from tallygram.teach.asked import Asked
    from tallygram.teach.page import Page

PAGE_FORMATS = ("text", "markdown", "latex", "json", "csv")


def question_options(function: click.decorators.FC) -> click.decorators.FC:
    sentence = click.option("-s", "--sentence", help="The text whose probability is asked for.")
    word = click.option("--word", help="Or one word, whose probability is asked for…")
    after = click.option("--after", metavar="WORDS", help="…after this context.")
    return sentence(word(after(length_law_options(function))))


def file_options(function: click.decorators.FC) -> click.decorators.FC:
    path = click.option(
        "-o",
        "--output",
        "path",
        type=click.Path(path_type=Path),
        help="Write this file. Its ending (.md, .tex) gives the format, unless --format does.",
    )
    force = click.option("--force", is_flag=True, help="Overwrite a file that exists.")
    return path(force(function))


def asked_by(
    request: Request,
    sentence: str | None,
    word: str | None,
    after: str | None,
    r: str | None,
    law: str | None,
) -> Asked:
    if sentence is not None and word is None and after is None:
        text = sentence
    elif sentence is None and word is not None and r is None and law is None:
        text, after = word, after or ""
    else:
        raise click.UsageError(
            "Give -s SENTENCE, perhaps with --r or --law; or --word, perhaps with --after."
        )
    from tallygram.teach.asked import Asked

    return Asked(text, request.length_law(r, law), after)


def show_page(page: Page, format: str) -> None:
    from tallygram.render.pages import page_text
    from tallygram.render.solution import page_lines

    if format == "text":
        output.show(page_lines(page, output.width()))
    else:
        output.write([page_text(page, format)])


def save_pages(pages: Mapping[Path, Page], format: str, force: bool) -> None:
    """Write all of the files or none, so that no worksheet stands beside another's key."""
    from tallygram.render.pages import format_of, page_text

    is_default = click.get_current_context().get_parameter_source("format") is ParameterSource.DEFAULT
    formats = {path: format_of(path) if is_default else format for path in pages}
    with ExitStack() as files:
        for path, page in pages.items():
            file = files.enter_context(whole_file(path, overwrite=force))
            file.write(page_text(page, formats[path]).encode(errors="replace"))
    for path in pages:
        output.note(f"Wrote {path}." + " Compile it with xelatex." * (formats[path] == "latex"))
