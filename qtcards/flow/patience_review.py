"""The review of a game that has a solver: each move, the chance of winning, and the move that lost it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from qtcards.api import Frame, Text, Words
from qtcards.engine import narration
from qtcards.engine.record import BY_PLAYER
from qtcards.engine.session import Session
from qtcards.flow.services import Thinker
from qtcards.flow.verdicts import Verdicts
from qtcards.thinking import hinting


class PatienceReview:
    """A frame shows the position before a move. Frames are there at once, and what they say fills in."""

    def __init__(self, session: Session, thinker: Thinker, changed: Callable[[], object]) -> None:
        self._session, self._thinker, self._changed = session, thinker, changed
        self._verdicts = Verdicts(session, thinker)
        record = session.record
        made = (at for at, step in enumerate(record.moves[: record.at]) if step.by == BY_PLAYER)
        self._stops = [*made, record.at]
        self.frames = [self._frame(row) for row in range(len(self._stops))]
        self.summary: Words = Text("Thinking it over…")
        # Rows that are far apart come first, so that the chart has its shape early.
        self._without_chance = sorted(range(len(self._stops)), key=lambda row: row & -row or len(self._stops))

    def start(self) -> None:
        if self._session.record.result == "won":
            self._judged(["winnable"] * len(self._stops))
        else:
            self._verdicts.find_last_winnable(self._stops, self._judged)

    def cancel(self) -> None:
        self._verdicts.cancel()
        self._thinker.cancel(self)

    def _frame(self, row: int) -> Frame:
        at, session = self._stops[row], self._session
        table = session.moment(at).table
        if at == session.record.at:
            return Frame(Text("The last position"), table, resume=None if session.now.outcome else at)
        title = Text("{n}. {move}", n=row + 1, move=self._in_words(row, session.record.moves[at].move))
        return Frame(title, table, resume=at)

    def _in_words(self, row: int, move: str) -> Words:
        moment = self._session.moment(self._stops[row])
        offer = moment.offer(move)
        return narration.instruction(offer, moment, self._session.game) if offer else move

    def _judged(self, verdicts: list[str | None]) -> None:
        """Every position before a winnable one is winnable, and every one after a lost one is lost."""
        last_won = max((row for row, verdict in enumerate(verdicts) if verdict == "winnable"), default=-1)
        first_lost = verdicts.index("lost") if "lost" in verdicts else len(verdicts)
        if first_lost == 0:
            self.summary = Text("This deal could not be won from the start.")
        elif last_won == len(verdicts) - 1:
            self.summary = Text("No move threw the game away.")
        elif first_lost == last_won + 1:
            self._blame(last_won)
        else:
            self.summary = Text("The solver cannot tell which move lost the game.")
        if self._session.has_hidden_cards:
            self._ask_for_a_chance()
        else:
            for row in range(len(self.frames)):
                self._amend(row, chance=1.0 if row <= last_won else 0.0 if row >= first_lost else None)
        self._changed()

    def _blame(self, row: int) -> None:
        at, session = self._stops[row], self._session
        self.summary = Text("Move {n} lost the game.", n=row + 1)
        if session.has_hidden_cards:
            played = [step.move for step in session.record.moves[at : self._stops[row + 1]]]
            [state], then = session.states_at([at]), partial(self._blamed, row)
            job = hinting.clearly_better_move
            self._thinker.ask(self, session.game, job, state, played, then=then, timed_out=bool)
        elif (judgement := self._verdicts.at(at)) and judgement.line:
            self._blamed(row, judgement.line[0])

    def _blamed(self, row: int, better: str | None) -> None:
        if better:
            self.summary = Text(
                "Move {n} lost the game, and you could have known. Better: {move}.",
                n=row + 1,
                move=self._in_words(row, better),
            )
        else:
            self.summary = Text(
                "Move {n} lost the game, but that was bad luck: no other move looked clearly better.",
                n=row + 1,
            )
            if (judgement := self._verdicts.at(self._stops[row])) and judgement.line:
                move = self._in_words(row, judgement.line[0])
                self.summary = Text("{verdict} The way to win: {move}.", verdict=self.summary, move=move)
        self._amend(row, mark="mistake" if better else "luck")
        self._changed()

    def _ask_for_a_chance(self) -> None:
        def note(chance: float | None = None) -> None:
            self._amend(row, chance=chance)
            self._changed()
            self._ask_for_a_chance()

        if self._without_chance:
            row = self._without_chance.pop()
            [state] = self._session.states_at([self._stops[row]])
            self._thinker.ask(self, self._session.game, hinting.chance, state, then=note, timed_out=note)

    def _amend(self, row: int, **changes: object) -> None:
        self.frames[row] = replace(self.frames[row], **changes)  # type: ignore[arg-type]
