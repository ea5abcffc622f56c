"""A factor opened up."""

from collections.abc import Sequence

from tallygram.app.actions import action
from tallygram.app.dialogs.dialog import Dialog
from tallygram.app.state import Snapshot
from tallygram.model.score import Factor
from tallygram.render.derivation import derivation_lines


class Derivation(Dialog):
    SIZE = (110, 22)

    def __init__(self, factors: Sequence[Factor], place: int = 0) -> None:
        super().__init__("Working")
        self._factors, self._place = factors, min(place, len(factors) - 1)

    def show(self, snapshot: Snapshot) -> None:
        factor, count = self._factors[self._place], len(self._factors)
        lines = derivation_lines(factor, self.size.width)
        self.body.show(lines)
        self.fit_height(len(lines))
        self.caption(factor.value.symbol, f"factor {self._place + 1} of {count}" * (count > 1))

    @action("left", "", hint="Factor", when=lambda dialog: len(dialog._factors) > 1)
    def previous(self) -> None:
        self._turn(-1)

    @action("right", "", hint="Factor", when=lambda dialog: len(dialog._factors) > 1)
    def following(self) -> None:
        self._turn(1)

    @action("enter", "")
    def leave(self) -> None:
        self.close()

    def _turn(self, step: int) -> None:
        self._place = (self._place + step) % len(self._factors)
        self.body.scroll_to_row(0)
        self.redraw()
