"""`tallygram [CORPUS...]`: from the command line to the app."""

import os
import sys
from dataclasses import replace
from pathlib import Path

from tallygram.errors import InputError
from tallygram.settings import Settings
from tallygram.teach.opening import with_source
from tallygram.teach.workspace import Workspace, apply, is_workspace, load
from tallygram.text.source import Source

THEMES = ("dark", "light", "high-contrast", "terminal")

_NO_TERMINAL = (
    "The app needs a terminal, and there is none. Over SSH, connect with ssh -t. "
    "For plain output use a command, such as tallygram count, score or lengths; tallygram --help lists them."
)


def launch(
    source: Source,
    settings: Settings,
    *,
    sentence: str | None = None,
    guest: bool = False,
    theme: str | None = None,
    ascii: bool = False,
    lesson: str | None = None,
) -> None:
    """Open the app, and end the process when it closes. Standard input must already be in `source.piped`."""
    workspace, file = first_workspace(source, settings, lesson)
    if sentence is not None:
        workspace = apply(workspace, {"sentence": sentence}, Path())
    _take_keyboard()
    from tallygram.app.run import run

    def tidy() -> None:
        if source.piped:
            source.piped.unlink(missing_ok=True)

    run(workspace, file, guest=guest, theme=theme, ascii=ascii, tidy=tidy)


def first_workspace(
    source: Source, settings: Settings, lesson: str | None = None
) -> tuple[Workspace, Path | None]:
    """The workspace to start in, and its file if it has one. Switches that were given win over its own."""
    file = next(filter(is_workspace, source.paths), None)
    if file and source != Source(paths=(file,)):
        raise InputError(f"{file} is a workspace, which names its own corpus. Open it alone.")
    workspace = load(file) if file else with_source(Workspace(), source or Source(examples=("tea",)))
    if lesson is not None:
        from tallygram.teach.lessons import load_lesson

        workspace = load_lesson(lesson).at(0, workspace)
        if source and not file and workspace.source != source:
            raise InputError(f"The lesson {lesson} names its own corpus. Start it alone.")
    return replace(workspace, settings=workspace.settings.but(**settings.changes())), file


def _take_keyboard() -> None:
    """After a pipe has been read to its end, standard input becomes the terminal again."""
    if not os.isatty(2) or not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
        raise InputError(_NO_TERMINAL)
    if not os.isatty(0):
        try:
            terminal = os.open("CONIN$" if os.name == "nt" else "/dev/tty", os.O_RDWR)
        except OSError:
            raise InputError(_NO_TERMINAL) from None
        os.dup2(terminal, 0)
        os.close(terminal)
