"""Comparing the estimators, and generating from the model."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tallygram.app.actions import action

if TYPE_CHECKING:
    from tallygram.app.app import Workbench


def _has_model(app: Workbench) -> bool:
    return app.snapshot.model is not None


@action("f5 E", "Compare the estimators and orders, or tune k and d", hint="Compare", when=_has_model)
def compare(app: Workbench) -> None:
    from tallygram.app.dialogs.compare import Compare

    app.open(Compare())


@action("f6 g", "Generate text from the model, a draw at a time", hint="Generate", when=_has_model)
def generate(app: Workbench) -> None:
    from tallygram.app.dialogs.generate import Generate

    app.open(Generate())
