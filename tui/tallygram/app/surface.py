"""What lies under the panes: themes, lean output, lanes, and errors that are not fatal."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from rich.console import RenderableType
from rich.style import Style
from rich.theme import Theme
from textual.app import App
from textual.dom import DOMNode
from textual.filter import LineFilter, NoColor
from textual.screen import Screen

from tallygram.app.lane import Lane, explanation
from tallygram.app.looks import LOOKS
from tallygram.app.mirror import Mirror
from tallygram.errors import InputError


class Surface(App[None], inherit_bindings=False):
    """`page` is the theme's style for plain text. `faults` are the errors that were not the input's fault."""

    AUTO_FOCUS = None
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    ESCAPE_TO_MINIMIZE = False

    def __init__(self, theme: str, ascii: bool) -> None:
        super().__init__(ansi_color=True)
        self.faults: list[Exception] = []
        self.lanes: dict[Lane, DOMNode] = {}
        self._mirror = Mirror()
        self._line_filters: list[LineFilter] = [NoColor()] if self.no_color else []
        if ascii:
            from tallygram.app.plain import AsciiOnly

            self._line_filters.append(AsciiOnly())
        self.wear(theme)

    def wear(self, theme: str) -> None:
        look = LOOKS[theme]
        self.register_theme(look.theme)
        self.console.push_theme(Theme(look.roles))
        self.page = Style.parse(look.page)
        self.theme = theme

    def get_line_filters(self) -> Sequence[LineFilter]:
        return self._line_filters

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        super()._display(screen, self._mirror.standing_in_for(renderable, screen.outer_size))

    def on_resize(self) -> None:
        self._mirror.forget()

    def new_lane(self, owner: DOMNode) -> Lane:
        lane = Lane(self._explain, self.complain)
        self.lanes[lane] = owner
        return lane

    def drop_lanes(self, owner: DOMNode) -> None:
        for lane in [lane for lane, its_owner in self.lanes.items() if its_owner is owner]:
            lane.cancel()
            del self.lanes[lane]

    def on_unmount(self) -> None:
        for lane in self.lanes:
            lane.cancel()

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Show any error, and carry on."""
        try:
            yield
        except Exception as error:
            self.call_later(self.complain, self._explain(error))

    def complain(self, message: str) -> None:
        self.notify(message, severity="error")

    def _explain(self, error: Exception) -> str:
        if not isinstance(error, InputError):
            self.faults.append(error)
        return explanation(error)
