"""Notices when the rest of a patience is certain, and plays it on request."""

from __future__ import annotations

from qtcards.api import Tap
from qtcards.engine.moment import Moment
from qtcards.flow.events import Banner, Changed, Events
from qtcards.flow.services import Thinker
from qtcards.flow.turns import Turns
from qtcards.i18n import tr
from qtcards.thinking import solving


class Finisher:
    """Clean-up alone may win. With a stock to leaf through, the thinking process looks for the line."""

    def __init__(self, turns: Turns, events: Events, thinker: Thinker) -> None:
        self.line: list[str] = []
        self._turns, self._session, self._events, self._thinker = turns, turns.session, events, thinker
        self._was_offered = False

    @property
    def can_finish(self) -> bool:
        return bool(self.line or self._session.finishing_move())

    def finish(self) -> None:
        if self.line:
            self._turns.move(*self.line)
        elif move := self._session.finishing_move():
            self._turns.move(move, clean_up=True)

    def look(self) -> None:
        """At a new position."""
        self.cancel()
        game, now = self._session.game, self._session.now
        if game.abilities.solves and _hides_only_a_stock(now):
            self._thinker.ask(self, game, solving.finishing_line, now.state, then=self._found, timed_out=bool)

    def cancel(self) -> None:
        self._thinker.cancel(self)
        self.line = []

    def _found(self, line: list[str]) -> None:
        self.line = line
        if line:
            self._events.emit(Changed())
            if not self._was_offered:
                self._was_offered = True
                self._events.emit(Banner(tr("The rest is certain."), {tr("Finish"): self.finish}))


def _hides_only_a_stock(now: Moment) -> bool:
    """And one that can be seen through: with a single pass, nothing is certain before its last card."""
    tapped = {offer.gesture.pile for offer in now.offers if isinstance(offer.gesture, Tap)}
    stocks = [pile for pile in now.table.piles if pile.id in tapped and pile.slot == "redeal"]
    return bool(stocks) and all(pile in stocks for pile in now.table.piles if pile.face_down)
