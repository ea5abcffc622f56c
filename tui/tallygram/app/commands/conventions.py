"""Changing the convention and the model."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tallygram.app.actions import action
from tallygram.settings import SWITCHES, Settings
from tallygram.settings.values import MAX_ORDER

if TYPE_CHECKING:
    from tallygram.app.app import Workbench


def stepped(settings: Settings, name: str, step: int) -> Settings:
    """Move a switch along its choices. A typed value steps to the first."""
    choices, value = SWITCHES[name].choices, settings.written(name)
    place = choices.index(value) + step if value in choices else 0
    return settings.but(**{name: choices[place % len(choices)]})


def _set(app: Workbench, name: str, settings: Settings) -> None:
    app.change(settings=settings)
    app.notify(f"{name.replace('_', ' ').capitalize()}: {settings.written(name)}. {SWITCHES[name].help}")


def _cycle(app: Workbench, name: str) -> None:
    _set(app, name, stepped(app.workspace.settings, name, 1))


@action("ctrl+t c", "Conventions and model", hint="Conventions")
def conventions(app: Workbench) -> None:
    from tallygram.app.dialogs.conventions import Conventions

    app.open(Conventions())


@action("N", "Next order: unigram, bigram, trigram…")
def order(app: Workbench) -> None:
    settings = app.workspace.settings
    _set(app, "order", settings.but(order=(settings.order or app.snapshot.settings.n) % MAX_ORDER + 1))


@action("S", "Next smoothing")
def smoothing(app: Workbench) -> None:
    _cycle(app, "smoothing")


@action("C", "Case: lower or keep")
def case(app: Workbench) -> None:
    _cycle(app, "case")


@action("P", "Punctuation: drop, keep or attached")
def punctuation(app: Workbench) -> None:
    _cycle(app, "punctuation")


@action("U", "Unit: words or letters")
def unit(app: Workbench) -> None:
    _cycle(app, "unit")


@action("M", "Markers: <s> and </s>")
def markers(app: Workbench) -> None:
    _cycle(app, "markers")


@action("R", "Read the input as text, counts, probabilities or lengths")
def read_as(app: Workbench) -> None:
    _cycle(app, "read_as")
