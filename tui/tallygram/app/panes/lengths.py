"""The Lengths pane."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from tallygram.app.actions import action
from tallygram.app.dialogs.ask import Prompt
from tallygram.app.panes.lengths_display import RUN, LengthsDisplay
from tallygram.lengths.parameters import PARAMETERS
from tallygram.lengths.view import RANGES, LengthsView

if TYPE_CHECKING:
    from tallygram.lengths.study import Study


def _in(*views: str) -> Callable[[LengthsPane], bool]:
    return lambda pane: pane.view.show in views


def _has_law(pane: LengthsPane) -> bool:
    return pane.view.shows_law or pane.view.show == "coin"


def _has_parameters(pane: LengthsPane) -> bool:
    return _has_law(pane) and not pane.view.moves_r and len(PARAMETERS[pane.view.law]) > 1


class LengthsPane(LengthsDisplay):
    NAME = "lengths"
    ABOUT = (
        "How long are words, and what law shares probability out among the lengths? There are five views.\n\n"
        "Q1: the strings of one length add up to 1. Q2: so all lengths together do not, until a law dₗ "
        "weighs them. Q3: a coin that goes on with probability r gives such a law, the geometric. "
        "Q4: choose r to fit the corpus, then rank seven laws.\n\n"
        "Bits lost is the KL divergence from the data to the law. Variation (TV) is the share of "
        "probability that the law puts in the wrong place. AIC charges for parameters too; lowest is best."
    )

    @action("v", "Next view", hint="View")
    def next_view(self) -> None:
        self.choose(self.view.cycled("show"))

    @action("V", "Previous view")
    def previous_view(self) -> None:
        self.choose(self.view.cycled("show", -1))

    @action("5", "Lengths Q1: each length sums to 1")
    def show_strings(self) -> None:
        self.choose(self.view.but(show="strings"))

    @action("6", "Lengths Q2: the total over all lengths")
    def show_totals(self) -> None:
        self.choose(self.view.but(show="totals"))

    @action("7", "Lengths Q3: the coin")
    def show_coin(self) -> None:
        self.choose(self.view.but(show="coin"))

    @action("8", "Lengths Q4: choose r on the chart")
    def show_fit(self) -> None:
        self.choose(self.view.but(show="fit"))

    @action("9", "Lengths Q4: rank the seven laws")
    def show_laws(self) -> None:
        self.choose(self.view.but(show="laws"))

    # Q1 and Q2

    @action("left", "List shorter strings", hint="Length", when=_in("strings"))
    def shorter(self) -> None:
        self.choose(self.view.but(length=max(self.view.length - 1, 1)))

    @action("right", "List longer strings", hint="Length", when=_in("strings"))
    def longer(self) -> None:
        self.choose(self.view.but(length=min(self.view.length + 1, RANGES["length"][-1])))

    @action("space", "Turn the length law on or off", hint="Law on/off", when=_in("totals"))
    def weigh(self) -> None:
        self.choose(self.view.but(weighted=not self.view.weighted))

    # Q3

    @action("space", "Pick a letter, or flip the coin", hint="Step", when=_in("coin"))
    def step(self) -> None:
        self.choose(self.view.but(steps=self.view.steps + 1, run=0))

    @action("enter", f"Make {RUN:,} words with the coin", hint="Run", when=_in("coin"))
    def run(self) -> None:
        self.grow()
        self.choose(self.view.but(run=RUN))

    @action("backspace", "Start the coin again", when=_in("coin"))
    def restart(self) -> None:
        self.choose(self.view.but(steps=0, run=0))

    @action("n", "Type a new seed for the coin", when=_in("coin"))
    def ask_seed(self) -> None:
        self._ask("seed", "Seed", "A whole number. The same seed makes the same words.", str(self.view.seed))

    # Q4

    @action("left", "Lower r, or the chosen parameter", hint="Move", when=_has_law)
    def lower(self) -> None:
        self._nudge(-10)

    @action("right", "Raise r, or the chosen parameter", hint="Move", when=_has_law)
    def higher(self) -> None:
        self._nudge(10)

    @action(", shift+left", "Lower it by a fine step", when=_has_law)
    def slightly_lower(self) -> None:
        self._nudge(-1)

    @action(". shift+right", "Raise it by a fine step", when=_has_law)
    def slightly_higher(self) -> None:
        self._nudge(1)

    @action("n", "Choose the law's next parameter", hint="Parameter", when=_has_parameters)
    def next_parameter(self) -> None:
        self.cursor += 1
        self.redraw()

    @action("down", "Next law", hint="Law", when=_in("fit", "laws"))
    def next_law(self) -> None:
        self._turn_law(1)

    @action("up", "Previous law", hint="Law", when=_in("fit", "laws"))
    def previous_law(self) -> None:
        self._turn_law(-1)

    @action("b", "Best fit; again, the best r by the next criterion", hint="Best", when=_has_law)
    def best(self) -> None:
        view = self.view
        self.forget_moves()
        if not view.moves_r:
            self.choose(view.but(parameters=""))
        else:
            self.choose(view.cycled("criterion") if view.r is None else view.but(r=None))

    @action("r", "Type r, or the law's parameters", hint="Type r", when=_has_law)
    def ask_values(self) -> None:
        if self.view.moves_r:
            question = "The probability of heads, from 0 to below 1, such as 0.1 or 2/3."
            self._ask("r", "r", question)
        else:
            values = study.law(self.view).parameters if (study := self.ready_study()) else {}
            typed = ", ".join(f"{name}={value:.10g}" for name, value in values.items())
            self._ask("parameters", self.view.law, "Any that you leave out are at their best fit.", typed)

    @action("x", "Scale: linear, log or residuals", hint="Scale", when=_in("fit", "laws", "coin"))
    def next_scale(self) -> None:
        self.choose(self.view.cycled("scale"))

    @action("m", "Measure words or sentences")
    def other_thing(self) -> None:
        self.choose(self.view.cycled("of").but(r=None, parameters=""))

    @action("y", "Count over tokens or types")
    def other_weighting(self) -> None:
        self.choose(self.view.cycled("over"))

    @action("u", "Use this law in the scorer, or stop")
    def lend_law(self) -> None:
        if self.view.scores:
            self.choose(self.view.but(scores=False))
            return
        # The scorer measures what it scores, so the pane turns to the same lengths.
        of = "words" if self.workspace.settings.unit == "letter" else "sentences"
        self.choose(self.view.but(scores=True, of=of))
        self.workbench.notify(f"Scores now include the {self.view.law} law for the lengths of {of}.")

    def _nudge(self, thousandths: int) -> None:
        def step(study: Study, view: LengthsView, chosen: int = self.cursor) -> LengthsView:
            from tallygram.lengths.moves import nudged

            return nudged(study, view, chosen, thousandths)

        self.move(step)

    def _turn_law(self, step: int) -> None:
        if self.study:
            from tallygram.lengths.moves import with_next_law

            self.choose(with_next_law(self.study, self.view, step))

    def _ask(self, name: str, heading: str, question: str, value: str = "") -> None:
        def accept(reply: str) -> None:
            self.choose(self.view.but(**{name: reply}))
            self.forget_moves()

        self.workbench.open(Prompt(heading, question, accept, value))
