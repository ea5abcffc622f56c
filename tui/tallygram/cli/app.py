import sys
from dataclasses import replace
from pathlib import Path

import click

from tallygram.cli.launch import THEMES, launch
from tallygram.cli.options import Request, command, source_of


@command("app", formats=(), needs_corpus=False)
@click.option("-s", "--sentence", help="Start with this in the scorer.")
@click.option("--lesson", metavar="NAME|FILE", help="Start a bundled lesson, or one of your own.")
@click.option("--guest", is_flag=True, help="Allow no access to this computer's files.")
@click.option("--theme", type=click.Choice(THEMES), help="The colours, for this run.")
@click.option("--ascii", is_flag=True, help="Draw with plain ASCII only.")
def app(
    request: Request, sentence: str | None, lesson: str | None, guest: bool, theme: str | None, ascii: bool
) -> None:
    """Open the workbench. This is the default command."""
    source = request.source
    if not source and not lesson and sys.stdout.isatty() and sys.stdin and not sys.stdin.isatty():
        source = source_of(["-"])
        if not Path(str(source.piped)).stat().st_size:
            source = replace(source, piped=None)
    launch(source, request.settings, sentence=sentence, guest=guest, theme=theme, ascii=ascii, lesson=lesson)
