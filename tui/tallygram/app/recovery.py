"""A private copy of unsaved typing, for when the app is killed or the connection drops.

Each running app holds a lock beside its own copy. The system releases it however the app ends, so a copy
whose lock is free is one to offer back.
"""

import fcntl
import os
import threading
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from platformdirs import user_state_path

from tallygram.errors import InputError
from tallygram.saving import save_text
from tallygram.teach.workspace import Workspace, load, written


class _Copy:
    """Raises OSError if another app holds it."""

    def __init__(self, path: Path) -> None:
        self.path, self._lock_path = path, path.with_suffix(".lock")
        self._lock = os.open(self._lock_path, os.O_CREAT | os.O_RDWR, 0o600)
        try:
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            os.close(self._lock)
            raise

    def release(self) -> None:
        self._lock_path.unlink(missing_ok=True)
        os.close(self._lock)

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)
        self.release()


class Recovery:
    def __init__(self) -> None:
        self._folder = user_state_path("tallygram") / "recovery"
        self._own: _Copy | None = None
        self._claimed: _Copy | None = None
        self._writing = threading.Lock()
        self._is_closed = False

    def keep(self, workspace: Workspace | None) -> None:
        """Write this app's copy, or delete it if there is nothing to keep."""
        with self._writing:
            if self._is_closed:
                return
            try:
                self._write(workspace)
            except (OSError, InputError) as error:
                self._is_closed = True
                raise InputError(
                    f"No recovery copy can be kept, so save your typing with ^s. {error}"
                ) from None

    def close(self, last: Workspace | None = None) -> None:
        """Leave `last` behind for the next start, and write no more."""
        with self._writing, suppress(OSError, InputError):
            if not self._is_closed:
                self._is_closed = True
                self._write(last)

    def claim(self) -> Workspace | None:
        """The newest copy that no running app holds. No other app is then offered it."""
        with suppress(OSError):
            for path in sorted(self._folder.glob("*.toml"), reverse=True):
                try:
                    copy = _Copy(path)
                except OSError:
                    continue
                try:
                    workspace = load(path)
                except InputError:  # Perhaps a newer version's: leave it for that.
                    copy.release()
                    continue
                self._claimed = copy
                return workspace
        return None

    def discard_claimed(self) -> None:
        if self._claimed:
            self._claimed.delete()
            self._claimed = None

    def _write(self, workspace: Workspace | None) -> None:
        if workspace is None:
            if self._own:
                self._own.delete()
                self._own = None
            return
        if self._own is None:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._own = _Copy(self._folder / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}.toml")
        # Piped text was not typed, and may be far too large to copy after each key.
        typed = replace(workspace, source=replace(workspace.source, piped=None))
        save_text(self._own.path, written(typed, self._folder), overwrite=True, private=True)
