"""Moving about the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tallygram.app.actions import action
from tallygram.app.looks import LOOKS, remember
from tallygram.teach.workspace import PANES

if TYPE_CHECKING:
    from tallygram.app.app import Workbench


def _turn(app: Workbench, step: int) -> None:
    app.change(pane=PANES[(PANES.index(app.workspace.pane) + step) % len(PANES)])


def _visit(app: Workbench, name: str) -> None:
    """Stay outside the pane's field, so that the next digit is not typed into it."""
    app.change(pane=name)
    app.pane.leave_field()


@action("f1 ?", "Help for this pane", hint="Help")
def explain(app: Workbench) -> None:
    from tallygram.app.dialogs.help import Help

    app.open(Help(app.pane))


@action("ctrl+p ctrl+r :", "Find any action", hint="More")
def palette(app: Workbench) -> None:
    from tallygram.app.dialogs.palette import Palette

    app.open(Palette())


@action("ctrl+n tab", "Next pane", hint="Pane")
def next_pane(app: Workbench) -> None:
    _turn(app, 1)


@action("shift+tab", "Previous pane")
def previous_pane(app: Workbench) -> None:
    _turn(app, -1)


@action("1", "Go to Corpus")
def corpus(app: Workbench) -> None:
    _visit(app, "corpus")


@action("2", "Go to Counts")
def counts(app: Workbench) -> None:
    _visit(app, "counts")


@action("3", "Go to Score")
def score(app: Workbench) -> None:
    _visit(app, "score")


@action("4", "Go to Lengths")
def lengths(app: Workbench) -> None:
    _visit(app, "lengths")


@action("ctrl+l z", "Zoom this pane in or out", hint="Zoom")
def zoom(app: Workbench) -> None:
    app.change(zoom=not app.workspace.zoom)


@action("T", "Next theme: dark, light, high contrast, the terminal's own")
def next_theme(app: Workbench) -> None:
    names = list(LOOKS)
    app.wear(names[(names.index(app.theme) + 1) % len(names)])
    app.notify(f"Theme: {app.theme}")
    if not app.is_guest:
        remember(app.theme)
