"""Help for the player: hints, the live verdict, dead ends, the way back, and Show Me."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from qtcards.api import PLAYER, Advice, Text, Words
from qtcards.engine import narration
from qtcards.flow.events import Changed, Ended, Events, Hinted, Told
from qtcards.flow.finishing import Finisher
from qtcards.flow.services import Scheduler, Thinker
from qtcards.flow.turns import Turns
from qtcards.flow.verdicts import Verdicts
from qtcards.i18n import tr
from qtcards.storage.settings import PACES, Settings
from qtcards.thinking import jobs, solving

_SHOW_PAUSE, _QUIET_SECONDS = 0.25, 0.4


class Coach:
    """It drops every question about a position as soon as that changes, so nothing that it says is stale."""

    def __init__(
        self, turns: Turns, settings: Settings, events: Events, scheduler: Scheduler, thinker: Thinker
    ) -> None:
        self.showing = False
        self._turns, self._session, self._game = turns, turns.session, turns.session.game
        self._settings, self._events, self._scheduler, self._thinker = settings, events, scheduler, thinker
        self._verdicts = Verdicts(turns.session, thinker)
        self.finisher = Finisher(turns, events, thinker)
        self._hints: list[tuple[Advice, bool]] = []
        """Those given in this position, best first, and whether each is a guess."""
        self.is_finding_hint = False
        self._dead_end = ""
        self._told_lost = self._announced_lost = self._own_move = False
        turns.after_change = self._start_over

    def close(self) -> None:
        self._scheduler.cancel(self)
        self._thinker.cancel(self)
        self._verdicts.cancel()
        self.finisher.cancel()
        self.is_finding_hint = False

    @property
    def verdict(self) -> str | None:
        """Of the position on the table; None while that is not known."""
        judgement = self._verdicts.at(self._session.record.at) if self.may_solve else None
        return judgement.verdict if judgement else None

    @property
    def may_solve(self) -> bool:
        return self._game.abilities.solves and (self._settings.solver_peeks or not self._session.hides_cards)

    @property
    def can_hint(self) -> bool:
        return self._session.now.turn == PLAYER and not (self._session.now.outcome or self._turns.is_paused)

    @property
    def can_go_back(self) -> bool:
        return self.can_hint and not (self._settings.live_verdict and self.verdict == "winnable")

    @property
    def gives_verdict(self) -> bool:
        return self._settings.live_verdict and self.may_solve and not self._session.now.outcome

    def watch(self) -> None:
        """Find the verdict, if the player wants to see it."""
        if self.gives_verdict and self.verdict is None:
            with self._events.reporting():
                self._verdicts.judge(self._session.record.at, self._judged)

    def hint(self) -> None:
        """The best move, and each time that it is asked again the next best."""
        self.stop_showing()
        if not self.is_finding_hint and self.can_hint:
            self.is_finding_hint = True
            (self._find_next_best if self._hints else self._consult)()

    def drop_hint(self) -> None:
        """Even one that is still being sought. The next is the best again."""
        if self._hints or self.is_finding_hint:
            self._start_over()

    def toggle_showing(self) -> None:
        if self.showing:
            self.stop_showing()
        else:
            self.showing = True
            self._consult()
            self._events.emit(Changed())

    def stop_showing(self) -> bool:
        """Whether it was showing."""
        was_showing, self.showing = self.showing, False
        if was_showing:
            self._turns.remark("")
            self._start_over()
        return was_showing

    def go_back(self) -> None:
        """To the last winnable position that undo can reach."""
        self.stop_showing()
        stops = [*self._turns.undo_stops, self._session.record.at]
        self._say_if_slow()
        self._verdicts.find_last_winnable(stops, partial(self._went_back, stops))

    def _start_over(self) -> None:
        self.close()
        self._hints = []
        self.showing &= self._own_move and self.can_hint
        if self.showing:
            self._scheduler.start(self, _SHOW_PAUSE * max(0.5, PACES[self._settings.speed]), self._consult)
        elif self._game.abilities.solves and self.can_hint and self._session.dealt_cards_face_down:
            state = self._session.now.state
            with self._events.reporting():
                self._thinker.ask(
                    self, self._game, solving.dead_end, state, then=self._proved, timed_out=bool
                )
        if self.can_hint and not self.showing:
            with self._events.reporting():
                self.finisher.look()
        self.watch()
        self._events.emit(Changed())

    def _proved(self, dead_end: Words | None) -> None:
        """A player who goes on in a dead game is not told again at every move."""
        was_dead, self._dead_end = self._dead_end, self._game.say(dead_end or "")
        if dead_end:
            self._turns.note_dead_end()
        if dead_end and not was_dead and not self._session.now.stuck:
            self._scheduler.start(self, 0, partial(self._events.emit, Ended("stuck", self._dead_end)))

    def _judged(self) -> None:
        is_lost = self.verdict == "lost"
        if is_lost and not self._announced_lost and self._settings.live_verdict:
            self._events.emit(Told("announcement", tr("Can no longer be won")))
        self._announced_lost, self._told_lost = is_lost, self._told_lost and is_lost
        self._events.emit(Changed())

    def _say_if_slow(self) -> None:
        self._scheduler.start(self, _QUIET_SECONDS, partial(self._turns.remark, Text("Thinking it over…")))

    def _consult(self) -> None:
        if not self.can_hint:
            return
        self._turns.note_assistance()
        self._events.emit(Changed())
        if self.may_solve and self.verdict != "lost":
            self._say_if_slow()
            self._verdicts.find_hint(self._follow_line)
        else:
            self._follow_line()

    def _follow_line(self) -> None:
        self._scheduler.cancel(self)
        self._judged()
        found = self._verdicts.at(self._session.record.at) if self.may_solve else None
        is_guess = self._game.abilities.solves and self.verdict != "winnable"
        if found and found.line:
            self._advised(Advice(found.line[0], found.reason), is_guess=False)
        elif self.showing and is_guess:
            self._advised(Advice(None, Text("No winning line was found")), is_guess=True)
        elif (self.verdict == "lost" and not self._told_lost) or not self._session.now.choices:
            self._advised(Advice(None), is_guess=True)
        else:
            then = partial(self._advised, is_guess=is_guess)
            self._thinker.ask(
                self, self._game, jobs.advise, self._session.ask(), then=then, failed=self._give_up
            )

    def _find_next_best(self) -> None:
        (best, is_guess), given = self._hints[0], {advice.move for advice, _ in self._hints}
        now = self._session.now
        others = tuple(move for move in now.choices if move not in given)
        then, none = (
            partial(self._offer_next_best, is_guess),
            partial(self._offer_next_best, is_guess, Advice(None)),
        )
        if not others:
            none()
        elif best.chances or best.costs:
            move = min(others, key=lambda move: (best.costs.get(move, 0), -best.chances.get(move, 0)))
            then(Advice(move, chances=best.chances))
        else:
            is_solved = self._game.abilities.solves and not is_guess
            ask = replace(self._session.ask(), moves=others)
            job, *question = (
                (solving.other_hint, now.state, others) if is_solved else (jobs.advise_among, ask)
            )
            self._say_if_slow()
            self._thinker.ask(self, self._game, job, *question, then=then, failed=none, timed_out=none)

    def _offer_next_best(self, is_guess: bool, advice: Advice) -> None:
        """After the last comes the best again."""
        self._scheduler.cancel(self)
        if advice.move is None:
            advice, self._hints = self._hints[0][0], []
        self._give_hint(advice, is_guess)

    def _give_up(self) -> None:
        self.is_finding_hint = self.showing = False
        self._turns.remark("")
        self._events.emit(Changed())

    def _advised(self, advice: Advice, *, is_guess: bool) -> None:
        if advice.move is None:
            self._give_up()
            if self._session.now.stuck or (self._dead_end and self.verdict != "winnable"):
                self._events.emit(Ended("stuck", self._dead_end))
            elif self.verdict == "lost":
                self._told_lost = True
                self._events.emit(Ended("lost"))
            else:
                self._turns.remark(advice.reason or Text("No move seems to help"))
        elif self.showing:
            self._own_move = True
            with self._events.reporting():
                self._turns.move(advice.move, shown=True)
            self._own_move = False
            if self.showing:
                self._turns.remark(Text("Showing the solution. Click anywhere to stop."))
        else:
            self._give_hint(advice, is_guess)

    def _give_hint(self, advice: Advice, is_guess: bool) -> None:
        now = self._session.now
        offer = now.offer(advice.move)
        assert offer
        if advice.chances and not self._hints:
            self._events.emit(Told("announcement", self._game.say(narration.chances(now, advice.chances))))
        self._events.emit(Hinted(offer, "move", advice.chances))
        words = narration.instruction(offer, now.table)
        words = Text("{move}: {reason}", move=words, reason=advice.reason) if advice.reason else words
        words = Text("Next best. {hint}", hint=words) if self._hints else words
        self._hints.append((advice, is_guess))
        self.is_finding_hint = False
        if is_guess:
            words = Text("Only a guess. {hint}", hint=words)
        elif self._game.abilities.solves and self._session.hides_cards and not self.gives_verdict:
            words = Text("{hint} (knowing the face-down cards)", hint=words)  # Or else the verdict says so.
        self._turns.remark(words)

    def _went_back(self, stops: list[int], verdicts: list[str | None]) -> None:
        self._scheduler.cancel(self)
        self._turns.remark("")
        if "winnable" not in verdicts:
            self._events.warn(_why_no_way_back(verdicts[0], whole_game=stops[0] == 0))
            return
        index = len(stops) - 1 - verdicts[::-1].index("winnable")
        if index == len(stops) - 1:
            self._turns.remark(Text("This position can still be won"))
            return
        self._turns.note_assistance()
        self._turns.go_back(stops[index])
        now = self._session.now
        fatal = now.offer(self._session.record.moves[stops[index]].move)
        if fatal and verdicts[index + 1] == "lost":
            self._events.emit(Hinted(fatal, "mistake", {}))
            move = narration.instruction(fatal, now.table)
            self._turns.remark(Text("Winnable again. This is what lost the game: {move}", move=move))
        else:
            self._turns.remark(Text("This is the last position that is known to be winnable"))


def _why_no_way_back(first_verdict: str | None, *, whole_game: bool) -> Text:
    if first_verdict != "lost":
        return Text("No earlier position was found to be winnable.")
    if whole_game:
        return Text("This deal could not be won from the start.")
    return Text("The last winnable position is further back than the undo depth allows.")
