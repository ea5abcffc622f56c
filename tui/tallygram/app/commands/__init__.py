"""Actions that apply in every pane: functions of the app, under `@action`, in the modules listed here."""

from tallygram.app.commands import conventions, estimators, files, frame, teaching

MODULES = (frame, conventions, estimators, files, teaching)
