"""What the solver has found out about one game: its verdicts, its winning line, and the way back."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from qtcards.engine.session import Session
from qtcards.flow.services import Thinker
from qtcards.thinking import solving
from qtcards.thinking.solving import Judgement

_MOST_UNKNOWN = 8
_UNKNOWN = Judgement("unknown")


class Verdicts:
    """Remembers each judged position, so that undo need not search again for what was already known."""

    def __init__(self, session: Session, thinker: Thinker) -> None:
        self._session, self._thinker = session, thinker
        self._known: dict[int, tuple[object, Judgement]] = {}
        self._has_failed = False

    def cancel(self) -> None:
        self._thinker.cancel(self)

    def at(self, index: int) -> Judgement | None:
        """Of the position after so many moves."""
        state, judgement = self._known.get(index, (None, None))
        return judgement if self._session.states_at([index])[0] is state else None

    def judge(self, index: int, then: Callable[[], object]) -> None:
        """After one failure of the game's code, the live verdict does not run into it at every move."""
        self._ask(index, then, solving.judge, self._latest_line(index), skip=self._has_failed)

    def find_hint(self, then: Callable[[], object]) -> None:
        record = self._session.record
        self._ask(record.at, then, solving.hint, record.options, self._latest_line(record.at))

    def find_last_winnable(self, stops: list[int], then: Callable[[list[str | None]], object]) -> None:
        """Halves the range between the last winnable and the first lost stop. `then` gets all verdicts."""
        verdicts = [judgement and judgement.verdict for judgement in map(self.at, stops)]
        start = max((i + 1 for i, verdict in enumerate(verdicts) if verdict == "winnable"), default=0)
        end = verdicts.index("lost") if "lost" in verdicts else len(stops)
        open_stops = [stops[i] for i in range(start, end) if not verdicts[i]]
        if open_stops and verdicts[start:end].count("unknown") < _MOST_UNKNOWN:
            self.judge(open_stops[len(open_stops) // 2], partial(self.find_last_winnable, stops, then))
        else:
            then(verdicts)

    def _latest_line(self, index: int) -> Judgement | None:
        earlier = (self.at(i) for i in sorted(self._known, reverse=True) if i <= index)
        return next((judgement for judgement in earlier if judgement and judgement.line), None)

    def _ask(
        self,
        index: int,
        then: Callable[[], object],
        job: Callable[..., Judgement],
        *more: object,
        skip: bool = False,
    ) -> None:
        def keep(judgement: Judgement) -> None:
            if judgement.verdict != "unknown" or not self.at(index):
                self._known[index] = state, judgement
            then()

        def fail() -> None:
            self._has_failed = True
            keep(_UNKNOWN)

        [state], game = self._session.states_at([index]), self._session.game
        if skip:
            keep(_UNKNOWN)
        else:
            too_slow = None if game.abilities.has_own_solver else partial(keep, _UNKNOWN)
            self._thinker.ask(self, game, job, state, *more, then=keep, failed=fail, timed_out=too_slow)
