"""Picks deals: any, winnable, of a grade, or the day's."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from qtcards.api import Options
from qtcards.engine.dailies import MOST_CANDIDATES, candidate, daily_key, known_deal
from qtcards.engine.guarded_game import GuardedGame
from qtcards.engine.record import random_number
from qtcards.engine.session import Session
from qtcards.flow.events import Banner, Events, Told
from qtcards.flow.services import Scheduler, Thinker
from qtcards.i18n import tr
from qtcards.storage.settings import Settings
from qtcards.thinking import solving

_SECONDS, _SECONDS_WITH_OWN_SOLVER, _SECONDS_AFTER_A_MISS, _QUIET_SECONDS = 3, 20, 0.5, 0.4
_LONGEST_COUNTED_WAIT = 1
"""Of the wait for one verdict. A longer one may be a suspended machine's, and must not end a search."""


@dataclass
class _Search:
    game: GuardedGame
    options: Options
    wanted: str
    key: str
    day: date | None = None
    seconds_left: float = float("inf")
    tried: int = 0
    is_shown: bool = False

    @property
    def subject(self) -> object:
        return self.game, self.wanted, tuple(self.options.items())


class Dealer:
    """Hands each new game to `deliver`. It asks about one deal at a time, so a search can always end."""

    def __init__(
        self,
        settings: Settings,
        events: Events,
        scheduler: Scheduler,
        thinker: Thinker,
        deliver: Callable[[Session], None],
    ) -> None:
        self._settings, self._events, self._deliver = settings, events, deliver
        self._scheduler, self._thinker = scheduler, thinker
        self._search: _Search | None = None
        self._misses: set[object] = set()

    @property
    def is_searching(self) -> bool:
        return self._search is not None

    def cancel(self) -> None:
        search, self._search = self._search, None
        self._thinker.cancel(self)
        self._scheduler.cancel(self)
        if search and search.is_shown:
            self._events.emit(Banner())

    def new_game(self, game: GuardedGame, options: Options | None = None) -> None:
        wanted, options = (
            self._settings.deals if game.abilities.solves else "any",
            options or self._settings.options(game),
        )
        if wanted == "any":
            self._deliver(Session.new(game, options, random_number()))
            return
        search = _Search(game, options, wanted if game.abilities.grades else "winnable", str(random_number()))
        seconds = _SECONDS_WITH_OWN_SOLVER if game.abilities.has_own_solver else _SECONDS
        search.seconds_left = _SECONDS_AFTER_A_MISS if search.subject in self._misses else seconds
        self._begin(search)

    def numbered_game(self, game: GuardedGame, number: int) -> None:
        self._deliver(Session.new(game, self._settings.options(game), number))

    def daily_game(self, game: GuardedGame, day: date) -> None:
        """With the default options, so that it is the same for everyone."""
        search = _Search(game, game.options(), "winnable", daily_key(game.info.id, day), day)
        if number := known_deal(game, day):
            self._deal(search, number, "daily")
        else:
            self._begin(search)

    def _begin(self, search: _Search) -> None:
        self.cancel()
        self._search = search
        self._scheduler.start(self, _QUIET_SECONDS, lambda: self._show_progress(search))
        self._try_next(search)

    def _try_next(self, search: _Search) -> None:
        def judged(is_wanted: bool) -> None:
            search.tried += 1
            search.seconds_left -= min(self._scheduler.now() - asked_at, _LONGEST_COUNTED_WAIT)
            if is_wanted:
                self._misses.discard(search.subject)
                self._deal(search, number, "daily" if search.day else search.wanted)
            elif search.day and search.tried == MOST_CANDIDATES:
                self._deal(search, candidate(search.key, 0), "daily")
            elif search.tried == MOST_CANDIDATES or search.seconds_left < 0:
                give_up()
            else:
                self._try_next(search)

        def give_up() -> None:
            self._misses.add(search.subject)
            self._deal(search, candidate(search.key, search.tried), "any")
            text = tr("No such deal was found in time, so this one is any deal")
            self._events.emit(Told("remark", text, passing=True))

        if search.is_shown:
            self._show_progress(search)
        number, asked_at = candidate(search.key, search.tried), self._scheduler.now()
        question = (solving.is_wanted, search.options, number, search.wanted, search.tried)
        self._thinker.ask(self, search.game, *question, then=judged, failed=give_up, timed_out=give_up)

    def _show_progress(self, search: _Search) -> None:
        search.is_shown = True
        buttons = {
            tr("Take Any Deal"): lambda: self._deal(search, random_number(), "any"),
            tr("Cancel"): self.cancel,
        }
        self._events.emit(Banner(tr("Looking for a deal: {n} tried", n=search.tried), buttons, passing=False))

    def _deal(self, search: _Search, number: int, picked: str) -> None:
        self.cancel()
        session = Session.new(search.game, search.options, number)
        session.record.picked = picked
        session.record.day = search.day.isoformat() if search.day and picked == "daily" else None
        self._deliver(session)
