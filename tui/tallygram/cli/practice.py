import os
from pathlib import Path

import click

from tallygram.cli import output
from tallygram.cli.teaching import PAGE_FORMATS, file_options, save_pages, show_page
from tallygram.errors import InputError
from tallygram.teach.drawing import KINDS


@click.command("practice")
@click.option(
    "--kind",
    "kinds",
    type=click.Choice(list(KINDS)),
    multiple=True,
    metavar="NAME",
    help=f"Repeat it for several; all by default: {', '.join(KINDS)}.",
)
@click.option(
    "--count", type=click.IntRange(1, 40), help="Questions on a sheet; one of each kind by default."
)
@click.option("--seed", type=click.IntRange(0), default=1, help="The same seed gives the same questions.")
@click.option("--variants", type=click.IntRange(1, 200), default=1, help="Sheets, each with its own numbers.")
@click.option("--answers", is_flag=True, help="Print the key in place of the questions.")
@file_options
@click.option("--key", type=click.Path(path_type=Path), help="With -o: the key's file; NAME-key by default.")
@click.option("--format", type=click.Choice(PAGE_FORMATS), default="text")
def practice(
    kinds: tuple[str, ...],
    count: int | None,
    seed: int,
    variants: int,
    answers: bool,
    path: Path | None,
    force: bool,
    key: Path | None,
    format: str,
) -> None:
    """Make practice questions, or a worksheet and a separate key. They bring their own corpora."""
    if (key and not path) or (answers and path):
        raise click.UsageError("-o writes the worksheet and the key. --key needs it, and --answers does not.")
    from tallygram.teach.practice import sheets

    kinds = kinds or tuple(KINDS)
    with output.watching() as progress:
        worksheet, worked = sheets(kinds, count or len(kinds), seed, variants, progress)
    if path is None:
        show_page(worked if answers else worksheet, format)
        return
    key = key or path.parent / f"{path.stem}-key{path.suffix}"
    if os.path.realpath(path) == os.path.realpath(key):
        raise InputError(f"The worksheet and the key would both be {key}. Give --key another name.")
    save_pages({path: worksheet, key: worked}, format, force)
