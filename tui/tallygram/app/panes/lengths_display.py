"""The drawing half of the Lengths pane: it keeps a study of the corpus, and shows the chosen view."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from textual.timer import Timer

from tallygram.app.actions import action
from tallygram.app.panes.pane import Pane
from tallygram.app.state import Snapshot
from tallygram.lengths.view import RANGES, LengthsView
from tallygram.render.layout import wrap
from tallygram.settings import Settings

if TYPE_CHECKING:
    from tallygram.lengths.study import Study
    from tallygram.text.reading import Reading

RUN = RANGES["run"][-1]
_GROWTH = (10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000)
_GROWTH_INTERVAL = 0.18


def _is_list(pane: LengthsDisplay) -> bool:
    return pane.view.show in ("strings", "totals")


class LengthsDisplay(Pane):
    """`cursor` is the chosen parameter of a law, or the first row in sight of a list."""

    def __init__(self) -> None:
        super().__init__()
        self.study: Study | None = None
        self.cursor = 0
        self._measured = ("", "")
        self._problem = ""
        self._is_spelled = False
        self._drawn: tuple[object, ...] = ()
        self._cursor_for: tuple[object, ...] = ()
        self._moves: list[Callable[[Study, LengthsView], LengthsView]] = []
        self._growing: list[int] = []
        self._timer: Timer | None = None

    @property
    def view(self) -> LengthsView:
        return self.workspace.lengths

    def choose(self, view: LengthsView) -> None:
        self.change(lengths=view)

    def move(self, step: Callable[[Study, LengthsView], LengthsView]) -> None:
        """Take a step from the law's present values: now, or when its fit lands."""
        self._moves.append(step)
        self._take_moves()

    def forget_moves(self) -> None:
        self._moves.clear()

    def _take_moves(self) -> None:
        if self._moves and (study := self.ready_study()):
            view, moves, self._moves = self.view, self._moves, []
            for step in moves:
                view = step(study, view)
            self.choose(view)

    def ready_study(self) -> Study | None:
        return self.study if self.study and self.study.serves(self.view) else None

    def show(self, snapshot: Snapshot) -> None:
        view = self.view
        if snapshot.reading is None:
            self.lane.cancel()
            self.study, self._problem = None, ""
        else:
            self._is_spelled |= view.needs_alphabet
            # With room to spare the ranking stands beside the chart, but the first chart never waits for it.
            fitted = view.needs_fits or (view.show == "fit" and self._has_room_for_ranking())
            asked = (snapshot.reading, snapshot.settings, view.of, view.over, self._is_spelled, fitted)
            self.lane.run(self._measure, *asked, then=partial(self._land, view), failed=self._fail)
        if (listed := (view.show, view.length, view.law)) != self._cursor_for:
            self._cursor_for, self.cursor = listed, 0
            self.forget_moves()
        if self._growing and view.run:
            view = replace(view, run=self._growing[0])
        # Every key typed in another pane comes through here too.
        if (drawn := (self.study, view, self.cursor, self.size, self._problem)) != self._drawn:
            self._drawn = drawn
            self._draw(view)

    def let_go(self) -> None:
        if not self.display:
            self.lane.cancel()
            self.study = None

    def grow(self) -> None:
        """Show a run of the coin in stages, so that its histogram is seen to close on the law."""
        self._growing = list(_GROWTH)
        if self._timer is None:
            self._timer = self.set_interval(_GROWTH_INTERVAL, self._grow_on)
        self.redraw()

    @action("up", "", hint="Scroll", when=_is_list)
    def row_up(self) -> None:
        self._scroll(-1)

    @action("down", "Scroll the list", hint="Scroll", when=_is_list)
    def row_down(self) -> None:
        self._scroll(1)

    @action("pageup", "", when=_is_list)
    def page_up(self) -> None:
        self._scroll(-self.size.height // 2)

    @action("pagedown", "", when=_is_list)
    def page_down(self) -> None:
        self._scroll(self.size.height // 2)

    @action("home", "", when=_is_list)
    def first_row(self) -> None:
        self._scroll(-self.cursor)

    @action("end", "", when=_is_list)
    def last_row(self) -> None:
        self._scroll(10**9)

    def _scroll(self, rows: int) -> None:
        if study := self.ready_study():
            from tallygram.render.lengths.views import last_cursor

            self.cursor = max(min(self.cursor + rows, last_cursor(study, self.view, *self.size)), 0)
            self.redraw()

    def _has_room_for_ranking(self) -> bool:
        if self.study is None:
            return False
        from tallygram.render.lengths.fit import has_room_for_ranking

        return has_room_for_ranking(*self.size)

    def _measure(
        self, reading: Reading, settings: Settings, of: str, over: str, spelled: bool, fitted: bool
    ) -> Study:
        # These load NumPy, so they are first imported here, off the UI thread.
        import tallygram.lengths.moves
        import tallygram.render.lengths.views  # noqa: F401
        from tallygram.lengths.study import measure

        study = measure(reading, settings, of, over, spelled=spelled, progress=self.lane.progress)
        return study.fitted() if fitted else study

    def _land(self, view: LengthsView, study: Study) -> None:
        self.study, self._problem, self._measured = study.keeping_fits(self.study), "", (view.of, view.over)
        self.redraw()
        self._take_moves()

    def _fail(self, problem: str) -> None:
        self.study, self._problem = None, problem
        self.forget_moves()
        self.redraw()

    def _draw(self, view: LengthsView) -> None:
        width, height = self.size
        if self.study is None:
            message = self._problem or "The lengths of the corpus's words are charted here."
            self.body.show(wrap(message, width, "warning" if self._problem else "muted"))
            self.caption()
            return
        from tallygram.render.lengths.views import captions, pane_lines

        # Until other lengths have been measured, the old ones keep their own name.
        view = replace(view, of=self._measured[0], over=self._measured[1])
        self.body.show(pane_lines(self.study, view, width, height, self.cursor))
        self.caption(*captions(self.study, view, width))

    def _grow_on(self) -> None:
        del self._growing[:1]
        if not self._growing and self._timer:
            self._timer.stop()
            self._timer = None
        self.redraw()
