"""Opening, saving and leaving."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from tallygram.app.actions import action

if TYPE_CHECKING:
    from tallygram.app.app import Workbench


@action("ctrl+o o", "Open an example, a file or a workspace", hint="Open")
def open_corpus(app: Workbench) -> None:
    from tallygram.app.dialogs.picker import Picker

    app.open(Picker())


@action("ctrl+s s", "Save the workspace", uses_host=True)
def save_workspace(app: Workbench) -> None:
    app.work.save()


@action("", "Save a picture of the screen (SVG)", uses_host=True)
def save_picture(app: Workbench) -> None:
    from tallygram.app.dialogs.save import ask_to_save

    picture = app.export_screenshot()
    ask_to_save(app, "Save a picture", "tallygram.svg", lambda path: picture)


@action("ctrl+c escape", "Cancel loading", hint="Cancel", when=lambda app: app.snapshot.progress)
def cancel(app: Workbench) -> None:
    good = app.builder.good
    back = replace(
        app.workspace, source=good.source, settings=good.settings if good.source else app.workspace.settings
    )
    app.work.replace(back, then=lambda: app.notify("Cancelled."), is_safe=False)


@action("ctrl+c", "")
def interrupt(app: Workbench) -> None:
    app.notify("To quit, press ^q or F10. To copy, select with Shift and the mouse.")


@action("ctrl+q f10 q", "Quit", hint="Quit")
def leave(app: Workbench) -> None:
    app.work.quit()
