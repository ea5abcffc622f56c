"""The app on a real terminal, from its first frame to the end of the process."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from rich.console import Console

from tallygram.app.app import Workbench
from tallygram.app.looks import remembered
from tallygram.teach.workspace import Workspace


def run(
    workspace: Workspace,
    file: Path | None,
    *,
    guest: bool,
    theme: str | None,
    ascii: bool,
    tidy: Callable[[], None],
) -> None:
    """Run until the user quits, call `tidy`, and end the process without waiting for any lane."""
    app = Workbench(workspace, guest=guest, theme=_theme(theme, guest), ascii=ascii)
    app.work.file = file

    def end(status: int) -> None:
        if app.work.recovery:
            app.work.recovery.close(app.work.worth_keeping())
        tidy()
        os._exit(status)

    async def serve() -> None:
        if os.name == "posix":
            loop = asyncio.get_running_loop()
            loop.add_signal_handler(signal.SIGHUP, end, 128 + signal.SIGHUP)
            loop.add_signal_handler(signal.SIGTERM, lambda: app.exit(return_code=128 + signal.SIGTERM))
        await app.run_async()

    if os.name == "posix":
        from tallygram.app.driver import SteadyDriver
        from tallygram.app.recovery import Recovery

        app.driver_class = SteadyDriver
        app.work.recovery = None if guest else Recovery()
    # Python code in a lane then holds up a key for a fifth as long.
    sys.setswitchinterval(0.001)
    # Most objects are modules and last to the end, so looking for cycles among them is rarely worth a pause.
    gc.set_threshold(50_000)
    asyncio.run(serve())
    sys.stderr.flush()
    end(app.return_code or 0)


def _theme(chosen: str | None, guest: bool) -> str:
    has_few_colours = Console().color_system == "standard"
    if "NO_COLOR" in os.environ:
        return "terminal"
    return chosen or (None if guest else remembered()) or ("terminal" if has_few_colours else "dark")
