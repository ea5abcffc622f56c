"""Sampling, a draw at a time."""

from rich.text import Text

from tallygram.app.actions import action
from tallygram.app.dialogs.ask import Prompt
from tallygram.app.dialogs.dialog import Dialog
from tallygram.app.state import Snapshot
from tallygram.model.model import Model
from tallygram.model.sampling import Sample, samples
from tallygram.render.layout import Lines, wrap
from tallygram.render.samples import draw_lines, sample_lines
from tallygram.settings.values import read_whole
from tallygram.teach.workspace import MAX_FIELD, MAX_KEPT


def _drawn(model: Model, seed: int, width: int) -> tuple[Sample, Lines]:
    sample = next(samples(model, seed))
    return sample, draw_lines(model, sample.draws, width)


class Generate(Dialog):
    """Each sample has a seed of its own, so `tallygram generate --seed N -n 1` repeats it."""

    SIZE = (110, 36)

    def __init__(self) -> None:
        super().__init__("Generate")
        self._seed = 1
        self._shown: int | None = 1
        self._drawn: tuple[Sample, Lines] | None = None

    def show(self, snapshot: Snapshot) -> None:
        self.caption(f"seed {self._seed}")
        if snapshot.model is not None:
            self.lane.run(
                _drawn, snapshot.model, self._seed, self.size.width, then=self._land, failed=self._fail
            )
        if self._drawn is None or self.lane.is_busy:
            return
        sample, (header, *draws) = self._drawn
        text = sample_lines(sample.first(self._shown), self.size.width, "answer")[-4:]
        self.body.show(draws[: self._shown], header=[*text, Text(), header])
        self.body.reveal(self.body.rows.count - 1)

    def _land(self, drawn: tuple[Sample, Lines]) -> None:
        self._drawn = drawn
        self.redraw()

    def _fail(self, message: str) -> None:
        self._drawn = None
        self.body.show(wrap(message, self.size.width, "warning"))

    @property
    def _is_whole(self) -> bool:
        return self._shown is None or (self._drawn is not None and self._shown >= len(self._drawn[0].draws))

    def _go(self, seed: int, shown: int | None) -> None:
        if seed != self._seed:
            self._drawn = None
        self._seed, self._shown = seed, shown
        self.redraw()

    @action("space right", "", hint="Draw")
    def draw_one(self) -> None:
        self._go(*(self._seed + 1, 1) if self._is_whole else (self._seed, (self._shown or 0) + 1))

    @action("enter", "", hint="Whole sample")
    def draw_all(self) -> None:
        self._go(self._seed + self._is_whole, None)

    @action("u", "", hint="Score it", when=lambda dialog: dialog._drawn)
    def score(self) -> None:
        assert self._drawn is not None
        typed, kept = self.workspace.sentence.strip(), self.workspace.kept
        if typed and typed not in kept:
            kept = (*kept, typed)
        if len(kept) <= MAX_KEPT:
            self.close()
            text = self._drawn[0].first(self._shown).text[:MAX_FIELD]
            self.workbench.change(sentence=text, kept=kept, pane="score")

    @action("n", "", hint="Seed")
    def ask_seed(self) -> None:
        def choose(reply: str) -> None:
            self._go(read_whole("The seed", reply), 1)

        self.workbench.open(Prompt("Seed", "The same seed gives the same draws.", choose, str(self._seed)))
