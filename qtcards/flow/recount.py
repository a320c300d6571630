"""Corrects old results.

Releases before 1.2 counted a game as given up even if it had no move left, and kept no counters.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from qtcards.api import InputError
from qtcards.engine.guarded_game import GuardedGame
from qtcards.engine.record import Record
from qtcards.flow.services import Thinker
from qtcards.storage.history import History
from qtcards.thinking import solving

SAVES_AT_A_TIME = 5


class Recount:
    """The thinking process replays a few saves at a time, so that a hint never waits for long."""

    def __init__(self, history: History, thinker: Thinker) -> None:
        self._history, self._thinker = history, thinker
        self._has_corrected = self._is_running = False

    def start(self, games: Sequence[GuardedGame], corrected: Callable[[], object] = bool) -> None:
        """`corrected` is called at the end, if any result has changed."""
        self.cancel()
        self._has_corrected = False
        self._ask(games, corrected)

    def start_if_idle(self, game: GuardedGame) -> None:
        """It must not take the place of a recount for which the statistics are waiting."""
        if not self._is_running:
            self.start([game])

    def cancel(self) -> None:
        self._is_running = False
        self._thinker.cancel(self)

    def _ask(self, games: Sequence[GuardedGame], corrected: Callable[[], object]) -> None:
        self._is_running = False
        with suppress(InputError):  # The file is locked, and the next start will try again.
            for index, game in enumerate(games):
                if saves := self._history.unchecked(game, SAVES_AT_A_TIME):
                    then = partial(self._note, games[index:], corrected)
                    self._thinker.ask(self, game, solving.replayed, saves, then=then, timed_out=bool)
                    self._is_running = True
                    return
        if self._has_corrected:
            corrected()

    def _note(
        self, games: Sequence[GuardedGame], corrected: Callable[[], object], checked: dict[str, Record | None]
    ) -> None:
        if self._history.correct(checked):
            self._has_corrected |= any(
                record and (record.stuck or record.counters) for record in checked.values()
            )
            self._ask(games, corrected)
