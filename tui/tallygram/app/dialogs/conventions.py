"""Every switch, with what it means and what it does to the numbers."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rich.text import Text
from textual.widget import Widget

from tallygram.app.actions import action
from tallygram.app.commands.conventions import stepped
from tallygram.app.dialogs.ask import Prompt
from tallygram.app.dialogs.dialog import Dialog
from tallygram.app.state import Snapshot
from tallygram.app.widgets.canvas import clipped
from tallygram.app.widgets.lines import LinesView
from tallygram.errors import InputError
from tallygram.render.layout import Lines, pad, wrap
from tallygram.render.safe import safe
from tallygram.settings import PRESETS, SWITCHES, Settings

if TYPE_CHECKING:
    from tallygram.model.model import Model

_FIRST = ("order", "smoothing", "preset")
_ROWS = (*_FIRST, *(name for name in SWITCHES if name not in _FIRST))
_PRESETS = ("none", *PRESETS)
_NAME_WIDTH = 17
_FOOT_HEIGHT = 5


class Conventions(Dialog):
    """Each change applies at once."""

    SIZE = (80, len(_ROWS) + _FOOT_HEIGHT + 2)

    def __init__(self) -> None:
        super().__init__("Conventions and model")
        self._foot = LinesView()
        self._foot.styles.height, self._foot.styles.max_height = _FOOT_HEIGHT, "40%"
        self._effect: Lines = []
        self._preset = "none"

    @property
    def switch(self) -> str:
        return _ROWS[self.body.cursor or 0]

    def compose(self) -> Iterable[Widget]:
        yield self.body
        yield self._foot

    def show(self, snapshot: Snapshot) -> None:
        settings, width = snapshot.workspace.settings, self.size.width
        self._preset = _preset_of(settings, self._preset)
        self.body.show([self._row(name, settings, width) for name in _ROWS], cursor=self.body.cursor or 0)
        self.lane.run(_effect, snapshot.model, snapshot.workspace.scored, then=self._show_effect)
        effect = wrap(snapshot.problem, width, "bad") if snapshot.problem else self._effect
        self._foot.show([Text("─" * width, "border"), *wrap(self._explanation(), width), *effect])

    def _show_effect(self, lines: Lines) -> None:
        self._effect = lines
        self.redraw()

    def on_lines_view_moved(self) -> None:
        self.redraw()

    def _explanation(self) -> str:
        if self.switch != "preset":
            return SWITCHES[self.switch].help
        if self._preset == "none":
            return "Set several switches at once, as a textbook or a toolkit does."
        return ", ".join(f"{_spoken(name)} {value}" for name, value in PRESETS[self._preset].items())

    def _row(self, name: str, settings: Settings, width: int) -> Text:
        choices, value = (
            (_PRESETS, self._preset) if name == "preset" else (SWITCHES[name].choices, settings.written(name))
        )
        is_changed = value != choices[0]
        choices = choices if value in choices else (*choices, value)
        cells = [
            safe(f"[{c}]", "answer" if is_changed else "word") if c == value else Text(f" {c} ", "muted")
            for c in choices
        ]
        if name != "preset" and _is_open_ended(name):
            cells.append(Text(" other…", "muted"))
        # Drop choices from the left until the chosen one is in sight.
        first, place, room = 0, choices.index(value), width - _NAME_WIDTH
        while first < place and sum(cell.cell_len for cell in cells[first : place + 2]) + 2 > room:
            first += 1
        shown = Text.assemble((" …" if first else "", "muted"), *cells[first:])
        title = Text.assemble(
            "▸ " if name == self.switch else "  ", (_spoken(name), "bold" if name in _FIRST else "")
        )
        return Text.assemble(pad(title, _NAME_WIDTH), clipped(shown, room))

    def _step(self, step: int) -> None:
        settings = self.workspace.settings
        if self.switch == "preset":
            self._choose_preset(_PRESETS[(_PRESETS.index(self._preset) + step) % len(_PRESETS)])
        else:
            self.change(settings=stepped(settings, self.switch, step))

    def _choose_preset(self, preset: str) -> None:
        undone = {name: Settings().written(name) for name in PRESETS.get(self._preset, ())}
        self._preset = preset
        self.change(settings=self.workspace.settings.but(**{**undone, **PRESETS.get(preset, {})}))

    @action("left", "", hint="Change")
    def previous_value(self) -> None:
        self._step(-1)

    @action("right space", "", hint="Change")
    def next_value(self) -> None:
        self._step(1)

    @action("enter", "", hint="Type a value", when=lambda dialog: _is_open_ended(dialog.switch))
    def type_value(self) -> None:
        name, app = self.switch, self.workbench

        def typed(value: str) -> None:
            app.change(
                settings=app.workspace.settings.but(**{name: value.strip() or Settings().written(name)})
            )

        app.open(Prompt(_spoken(name), SWITCHES[name].help, typed, self.workspace.settings.written(name)))

    @action("delete backspace", "", hint="Default")
    def reset(self) -> None:
        if self.switch == "preset":
            self._choose_preset("none")
        else:
            self.change(
                settings=self.workspace.settings.but(**{self.switch: Settings().written(self.switch)})
            )

    @action("0", "", hint="All defaults")
    def reset_all(self) -> None:
        self.change(settings=Settings())

    @action("enter ctrl+t c", "")
    def done(self) -> None:
        self.close()


def _spoken(name: str) -> str:
    return name.replace("_", " ")


def _is_open_ended(name: str) -> bool:
    return name in SWITCHES and SWITCHES[name].read is not None and name not in ("order", "count_start")


def _preset_of(settings: Settings, chosen: str) -> str:
    """The preset that was chosen, if it still holds, or else the fullest one that does."""
    holding = [name for name in PRESETS if settings.but(preset=name) == settings]
    return chosen if chosen in holding else max(holding, key=lambda name: len(PRESETS[name]), default="none")


def _effect(model: Model | None, sentence: str) -> Lines:
    if model is None:
        return []
    from tallygram.render.score import answer_line
    from tallygram.render.totals import totals

    lines = [Text(totals(model), "heading")]
    if sentence.strip():
        try:
            lines.append(
                Text.assemble(clipped(safe(sentence, "word"), 24), "  ", answer_line(model.score(sentence)))
            )
        except InputError as error:
            lines.append(safe(error, "warning"))
    return lines
