"""The model answer to what the panes show, to read, save or copy."""

from __future__ import annotations

from pathlib import Path

from rich.text import Text

from tallygram.app.actions import action
from tallygram.app.dialogs.dialog import Dialog
from tallygram.app.dialogs.save import ask_to_save
from tallygram.app.state import Snapshot
from tallygram.errors import InputError
from tallygram.render.layout import wrap
from tallygram.render.pages import format_of, page_text
from tallygram.render.solution import solution_lines
from tallygram.settings import END
from tallygram.teach.page import Solution

_KINDS = ("probability", "perplexity", "conditional", "fit of r")


def _solution(kind: str, snapshot: Snapshot) -> Solution:
    from tallygram.lengths.scoring import scoring_law
    from tallygram.teach.asked import Asked
    from tallygram.teach.fit_solution import fit_solution
    from tallygram.teach.solution import conditional_solution

    reading, model, workspace = snapshot.reading, snapshot.model, snapshot.workspace
    view, text = workspace.lengths, workspace.scored.strip()
    if reading is None:
        raise InputError("There is no corpus yet. Type one, or open one with ^o.")
    if kind == "fit of r":
        return fit_solution(reading, snapshot.settings, view.of, view.over)
    if model is None:
        raise InputError("A table of lengths has no words to score. Open a text with ^o.")
    if kind == "conditional" and (gram := workspace.counts.selected[-model.settings.n :]):
        return conditional_solution(model, model.conditionals([gram])[0])
    if not text:
        raise InputError("There is no sentence yet. Type one in the Score pane.")
    if kind == "conditional":
        factors = [factor for factor in model.score(text).factors if factor.word != END]
        if not factors:
            raise InputError("No word of the sentence is predicted. Type a longer one.")
        return conditional_solution(model, factors[-1])
    law = scoring_law(reading, snapshot.settings, view) if view.scores else None
    return Asked(text, law, is_perplexity=kind == "perplexity").solution(model)


class ModelAnswer(Dialog):
    """It opens on the question of the pane in front: the sentence, the chosen row, or the lengths."""

    SIZE = (162, 200)

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__("Model answer")
        workspace = snapshot.workspace
        self._kind = _KINDS[0]
        if workspace.pane == "lengths" or (snapshot.reading and not snapshot.model):
            self._kind = "fit of r"
        elif workspace.pane == "counts" and workspace.counts.selected:
            self._kind = "conditional"
        self._solution: Solution | None = None
        self._message = ""

    def show(self, snapshot: Snapshot) -> None:
        self.lane.run(_solution, self._kind, snapshot, then=self._land, failed=self._fail)
        width = self.size.width
        self.body.show(
            solution_lines(self._solution, width) if self._solution else wrap(self._message, width)
        )
        tabs = (Text(f"[{kind}]", "key") if kind == self._kind else Text(kind, "muted") for kind in _KINDS)
        self.caption(Text("  ").join(tabs))

    def _land(self, solution: Solution) -> None:
        self._solution = solution
        self.redraw()

    def _fail(self, message: str) -> None:
        self._solution, self._message = None, message
        self.redraw()

    def _turn(self, step: int) -> None:
        self._kind = _KINDS[(_KINDS.index(self._kind) + step) % len(_KINDS)]
        self._solution, self._message = None, ""
        self.redraw()

    @action("left shift+tab", "", hint="Question")
    def previous_kind(self) -> None:
        self._turn(-1)

    @action("right tab", "", hint="Question")
    def next_kind(self) -> None:
        self._turn(1)

    @action("s ctrl+s", "", hint="Save", when=lambda dialog: dialog._solution, uses_host=True)
    def save(self) -> None:
        assert self._solution is not None
        page = self._solution.page

        def text(path: Path) -> str:
            return page_text(page, format_of(path))

        about = "End the name with .md for Markdown, .tex for XeLaTeX, or .txt for text."
        ask_to_save(self.workbench, "Save the model answer", "answer.md", text, about=about)

    @action("c", "", hint="Copy text", when=lambda dialog: dialog._solution)
    def copy_text(self) -> None:
        self._copy("text")

    @action("m", "", hint="Markdown", when=lambda dialog: dialog._solution)
    def copy_markdown(self) -> None:
        self._copy("markdown")

    @action("x", "", hint="LaTeX", when=lambda dialog: dialog._solution)
    def copy_latex(self) -> None:
        self._copy("latex")

    @action("f9 w q", "")
    def done(self) -> None:
        self.close()

    def _copy(self, format: str) -> None:
        """A terminal never says whether it took the text."""
        assert self._solution is not None
        app = self.workbench
        app.copy_to_clipboard(page_text(self._solution.page, format))
        remedy = "Shift+drag it" if app.is_guest else "s saves it"
        app.notify(f"Offered to your terminal, which may refuse. If nothing pastes, {remedy}.")
