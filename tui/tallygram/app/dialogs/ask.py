"""Questions: a line of text, or yes or no."""

from collections.abc import Callable, Iterable
from string import ascii_letters

from rich.text import Text
from textual.widget import Widget

from tallygram.app.actions import action
from tallygram.app.dialogs.dialog import Dialog
from tallygram.app.state import Snapshot
from tallygram.app.widgets.field import Field
from tallygram.errors import InputError, quoted
from tallygram.render.layout import wrap


class Prompt(Dialog):
    """Asks for a line of text. If `then` raises InputError, the prompt stays open and shows it."""

    SIZE = (64, 5)

    def __init__(self, heading: str, question: str, then: Callable[[str], object], value: str = "") -> None:
        super().__init__(heading)
        self._question, self._then, self._problem = question, then, ""
        self.reply = self.field = Field()
        self._first_value = value

    def compose(self) -> Iterable[Widget]:
        yield self.reply
        yield self.body

    def on_mount(self) -> None:
        self.reply.show(self._first_value)
        self.reply.select_all()

    def show(self, snapshot: Snapshot) -> None:
        lines = [
            Text(),
            *wrap(self._problem or self._question, self.size.width, "bad" if self._problem else ""),
        ]
        self.body.show(lines)
        self.fit_height(len(lines) + 1)

    @action("enter", "", hint="OK")
    def accept(self) -> None:
        try:
            self._then(self.reply.value)
        except InputError as error:
            self._problem = str(error)
            self.redraw()
        else:
            self.close()


class Confirm(Dialog):
    """Asks before something that cannot be undone. `yes` and `no` name what the keys y and n do."""

    SIZE = (64, 5)

    def __init__(
        self, heading: str, question: str, then: Callable[[], object], yes: str = "Yes", no: str = "No"
    ) -> None:
        super().__init__(heading)
        self._question, self._then = question, then
        self.choices = {"y": yes, "n": no}

    def show(self, snapshot: Snapshot) -> None:
        choices = Text("    ").join(
            Text.assemble((key, "key"), f" {name}") for key, name in self.choices.items()
        )
        lines = [*wrap(self._question, self.size.width), Text(), choices]
        self.body.show(lines)
        self.fit_height(len(lines))

    @action("y Y", "", hint="Yes")
    def agree(self) -> None:
        self.close()
        self._then()

    # Any other letter declines, so that a word typed unawares, such as "quality", cannot agree.
    @action(" ".join(["n", *ascii_letters]), "", hint="No")
    def decline(self) -> None:
        self.close()


class Restore(Confirm):
    """Offers a recovery copy back. No letter deletes it, as the user may already be typing."""

    def __init__(self, sample: str, restore: Callable[[], object], discard: Callable[[], object]) -> None:
        question = (
            f"tallygram last ended with typing that was not saved: {quoted(' '.join(sample[:200].split()))}"
        )
        super().__init__("Restore your work?", question, restore, "Restore it", "Not now")
        self.choices["Del"], self._discard = "Delete it", discard

    @action("delete", "")
    def delete(self) -> None:
        self.close()
        self._discard()
