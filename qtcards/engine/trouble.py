"""Things that went wrong with the user's files, on their way to being shown."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from qtcards.api import Text, Words
from qtcards.engine.files import cause, set_aside


class Trouble:
    def __init__(self, tell: Callable[[Words], None] | None = None) -> None:
        self._untold: list[Words] = []
        self.tell = tell or self._untold.append
        self._disk_reported = False
        self._untouchable: set[Path] = set()

    def send_to(self, tell: Callable[[Words], None]) -> None:
        """From now on, and also what happened before there was anyone to tell."""
        self.tell = tell
        while self._untold:
            tell(self._untold.pop(0))

    def cannot_write(self, path: Path, why: str) -> None:
        """A full or read-only disk is reported once, and play goes on."""
        if not self._disk_reported:
            self._disk_reported = True
            self.tell(
                Text(
                    "{file} cannot be written: {cause}.\nYou can play on, but nothing is saved meanwhile.",
                    file=str(path),
                    cause=why,
                )
            )

    @contextmanager
    def writing(self, path: Path) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.cannot_write(path, cause(error))

    def keep(self, path: Path, reason: Words) -> None:
        """Report a file that cannot be used, and see that it is never overwritten."""
        if path in self._untouchable:
            return
        try:
            place = set_aside(path)
        except OSError:
            place = path
            self._untouchable.add(path)
        self.tell(
            Text(
                "{file} cannot be used. {reason}\nIt is kept as {place}.",
                file=path.name,
                reason=reason,
                place=str(place),
            )
        )

    def may_overwrite(self, path: Path) -> bool:
        return path not in self._untouchable
