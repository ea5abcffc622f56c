"""Every estimator and order on one text, and the sweep of k or d."""

from fractions import Fraction

from rich.text import Text

from tallygram.app.actions import action
from tallygram.app.dialogs.ask import Prompt
from tallygram.app.dialogs.dialog import Dialog
from tallygram.app.lane import Lane
from tallygram.app.state import Snapshot
from tallygram.model.comparison import Comparison, Sweep, Trial, compare, sweep
from tallygram.model.model import Model
from tallygram.model.subsets import hold_out
from tallygram.progress import Progress
from tallygram.render import comparison as views
from tallygram.render.layout import Lines, bar, clipped, wrap
from tallygram.settings import SMOOTHINGS
from tallygram.settings.values import MAX_ORDER, read_share

# The table and the chart of mass together need this many lines.
_TALL = 28


def _compared(model: Model, test: str | Fraction, top_order: int, progress: Progress) -> Comparison:
    if isinstance(test, str):
        return compare(model, test, top_order, progress)
    training, held = hold_out(model.corpus, test, 1, progress)
    return compare(Model.train(training, progress), held, top_order, progress)


def _mass(comparison: Comparison, order: int, width: int) -> Lines:
    context = comparison.context(order)
    return views.mass_lines(comparison.masses(order, context), context, width)


def _progress_lines(lane: Lane) -> Lines:
    stage, done = lane.stage
    return [Text(), Text.assemble(stage, " ", (bar(done, 30), "bar"))] if stage else []


class Compare(Dialog):
    SIZE = (110, _TALL + 2)

    def __init__(self) -> None:
        super().__init__("Compare")
        self._share, self._holds_out, self._view = Fraction(1, 10), False, "table"
        self._order, self._top_order, self._smoothing = 0, 3, ""
        self._charting = self.new_lane()
        self._comparison: Comparison | None = None
        self._sweep: Sweep | None = None
        self._chart: Lines = []

    def on_mount(self) -> None:
        self.set_interval(0.2, self._show_progress)

    def show(self, snapshot: Snapshot) -> None:
        if snapshot.model is None:
            return
        if not self._order:
            self._order, self._smoothing = snapshot.settings.n, snapshot.settings.smoothing
        self._top_order = max(self._top_order, self._order)
        sentence = self.workspace.scored.strip()
        test = self._share if self._holds_out or not sentence else sentence
        self.caption(
            f"“{clipped(test, 40)}”"
            if isinstance(test, str)
            else f"{float(test):.4g} of the corpus, held out"
        )
        arguments = (snapshot.model, test, self._top_order, self.lane.progress)
        self.lane.run(_compared, *arguments, then=self._land, failed=self._fail)
        if self.lane.is_busy:
            self._comparison = self._sweep = None
            self._charting.cancel()
            self.body.show(_progress_lines(self.lane))
        elif self._comparison is not None:
            self._ask_for_chart(self._comparison)
            self._draw(self._comparison)

    def _ask_for_chart(self, comparison: Comparison) -> None:
        self._order = min(self._order, comparison.orders[-1])
        if self._view == "sweep" and (trial := self._trial):
            arguments = (trial.model, comparison.test, self._charting.progress)
            self._charting.run(sweep, *arguments, then=self._land_sweep, failed=self._fail_chart)
        elif self._view == "mass" or self.size.height >= _TALL:
            self._charting.run(_mass, comparison, self._order, self.size.width, then=self._land_chart)

    def _draw(self, comparison: Comparison) -> None:
        lines = [views.tested_line(next(iter(comparison.trials.values()))), Text()]
        is_tall = self.size.height >= _TALL
        if self._view == "table" or is_tall:
            lines += [
                *views.comparison_lines(comparison, self.size.width, (self._order, self._smoothing)),
                Text(),
            ]
        if self._charting.is_busy:
            lines += _progress_lines(self._charting)
        elif self._view != "table" or is_tall:
            room = self.size.height - len(lines)
            lines += views.sweep_lines(self._sweep, self.size.width, room) if self._sweep else self._chart
        self.body.show(lines)

    def _show_progress(self) -> None:
        if self.lane.is_busy or self._charting.is_busy:
            self.redraw()

    def _land(self, comparison: Comparison) -> None:
        self._comparison = comparison
        self.redraw()

    def _land_sweep(self, found: Sweep) -> None:
        self._sweep = found
        self.redraw()

    def _land_chart(self, lines: Lines) -> None:
        self._sweep, self._chart = None, lines
        self.redraw()

    def _fail_chart(self, message: str) -> None:
        self._land_chart(wrap(message, self.size.width, "warning"))

    def _fail(self, message: str) -> None:
        self._comparison = None
        self.body.show([Text(), *wrap(message, self.size.width, "warning")])

    @property
    def _trial(self) -> Trial | None:
        return self._comparison.trials.get((self._order, self._smoothing)) if self._comparison else None

    def _move(self, across: int, down: int) -> None:
        self._order = min(max(self._order + across, 1), MAX_ORDER)
        self._smoothing = SMOOTHINGS[(SMOOTHINGS.index(self._smoothing or "mle") + down) % len(SMOOTHINGS)]
        self.redraw()

    def _toggle(self, view: str) -> None:
        self._view, self._sweep = "table" if self._view == view else view, None
        self._charting.cancel()
        self.redraw()

    @action("enter", "", hint="Use", when=lambda dialog: dialog._trial and not dialog._charting.is_busy)
    def use(self) -> None:
        assert self._trial is not None
        swept = self._sweep
        tried = (swept.trials[swept.best] if swept and swept.best else self._trial).model.settings
        names = ("order", "smoothing", "k", "discount", "weights")
        settings = self.workspace.settings.but(**{name: tried.written(name) for name in names})
        self.close()
        self.workbench.change(
            settings=settings if settings.ends == tried.ends else settings.but(markers=tried.markers)
        )

    @action("b", "", hint="Best", when=lambda dialog: dialog._comparison and dialog._comparison.best)
    def go_to_best(self) -> None:
        assert self._comparison is not None and self._comparison.best is not None
        best = self._comparison.best.model.settings
        self._order, self._smoothing = best.n, best.smoothing
        self.redraw()

    @action("m", "", hint="Mass", when=lambda dialog: dialog.size.height < _TALL)
    def show_mass(self) -> None:
        self._toggle("mass")

    @action("s", "", hint="Sweep k/d")
    def show_sweep(self) -> None:
        self._toggle("sweep")

    @action("h", "", hint="Hold out")
    def ask_share(self) -> None:
        def choose(reply: str) -> None:
            self._holds_out = bool(reply.strip())
            self._share = read_share("The share", reply) if self._holds_out else self._share

        question = "The share of the sentences to test on and not train on. Empty tests the scored sentence."
        self.workbench.open(Prompt("Hold out", question, choose, f"{float(self._share):g}"))

    @action("up", "")
    def up(self) -> None:
        self._move(0, -1)

    @action("down", "")
    def down(self) -> None:
        self._move(0, 1)

    @action("left", "", hint="Order")
    def left(self) -> None:
        self._move(-1, 0)

    @action("right", "", hint="Order")
    def right(self) -> None:
        self._move(1, 0)
