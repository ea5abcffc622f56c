import sys
from dataclasses import replace
from pathlib import Path

import click

from tallygram.cli.launch import THEMES, launch
from tallygram.cli.options import Request, command, source_of
from tallygram.cli.piped import kept_input
from tallygram.errors import InputError
from tallygram.text.source import Source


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
    source = _with_pipe_kept(request.source)
    if not source and not lesson and sys.stdout.isatty() and sys.stdin and not sys.stdin.isatty():
        source = source_of(["-"])
        if not Path(str(source.piped)).stat().st_size:
            source = replace(source, piped=None)
    launch(source, request.settings, sentence=sentence, guest=guest, theme=theme, ascii=ascii, lesson=lesson)


def _with_pipe_kept(source: Source) -> Source:
    """A named pipe is held as standard input is: a workspace saves its text, and the app deletes the copy."""
    pipes = [path for path in source.paths if path.is_fifo()]
    if not pipes:
        return source
    if len(pipes) > 1 or source.piped:
        raise InputError("The app takes one pipe. Join them with cat, or save them as files.")
    with pipes[0].open("rb") as pipe:
        piped = click.get_current_context().with_resource(kept_input(pipe))
    return replace(source, paths=tuple(path for path in source.paths if path not in pipes), piped=piped)
