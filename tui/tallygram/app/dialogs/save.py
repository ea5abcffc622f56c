"""The one way in which the app writes a file that the user names."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from tallygram.app.dialogs.ask import Confirm, Prompt
from tallygram.errors import InputError
from tallygram.saving import save_text

if TYPE_CHECKING:
    from tallygram.app.app import Workbench


def ask_to_save(
    app: "Workbench",
    heading: str,
    name: str,
    text: Callable[[Path], str],
    *,
    about: str = "",
    suffix: str = "",
    then: Callable[[Path], object] | None = None,
) -> None:
    """Ask for a file name, offering `name`, and write `text(path)` there, off the UI thread.

    A `suffix` is added to a name that lacks it.
    """
    if app.is_guest:
        raise InputError(
            "Guests cannot save files on this computer. Select the text with Shift and the mouse."
        )

    def chosen(reply: str) -> None:
        path = typed_path(reply)
        if path.name and not path.name.lower().endswith(suffix):
            path = path.with_name(path.name + suffix)
        try:
            is_folder, exists = path.is_dir(), path.exists()
        except OSError as error:
            raise InputError(f"{path} cannot be used: {error.strerror}.") from None
        if is_folder:
            raise InputError(f"{path} is a folder. Give the name of a file.")
        if not path.parent.is_dir():
            raise InputError(f"There is no folder {path.parent}. Choose one that exists.")
        if exists:
            question = f"{path} already exists."
            app.open(
                Confirm("Overwrite?", question, lambda: start(path, True), yes="Overwrite it", no="Keep it")
            )
        else:
            start(path, False)

    def start(path: Path, overwrite: bool) -> None:
        # A lane of its own, so that one save never supersedes another.
        lane = app.new_lane(app)

        def saved(_: object) -> None:
            lane.cancel()  # Its job holds all that the text was made from.
            app.notify(f"Saved {path}.")
            if then:
                then(path)

        lane.run(lambda: save_text(path, text(path), overwrite=overwrite), then=saved)
        app.work.saves.append(lane)

    app.open(Prompt(heading, f"{about} A plain name goes in {Path.cwd()}.".lstrip(), chosen, name))


def typed_path(text: str) -> Path:
    """A path as it is typed or dropped on a terminal: perhaps in quotes, perhaps from ~."""
    name = text.strip().strip("'\"")
    if not name or "\0" in name:
        raise InputError("Give the name of a file.")
    try:
        return Path(name).expanduser()
    except RuntimeError:
        return Path(name)
