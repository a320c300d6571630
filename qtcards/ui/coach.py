"""Help for the player: staged hints, the live verdict, the way back, and "Show me"."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer, Signal

from qtcards.api import PLAYER, Advice, Carry, Offer, Tap, Text, Words
from qtcards.engine.language import tr
from qtcards.engine.moment import Moment
from qtcards.thinker import jobs
from qtcards.ui import narrator
from qtcards.ui.play import Play
from qtcards.ui.table import paint
from qtcards.ui.table.furniture import Picture

_SHOW_PAUSE = 0.25


class Coach(QObject):
    changed = Signal()
    found_lost = Signal()
    """The player asked for help in a game that can no longer be won."""

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.verdict: str | None = None
        """Of the position on the table; None while that is not known."""
        self.showing = False
        self._verdict_before = ""
        self._play, self._session, self._game = play, play.session, play.game
        self._thinker, self._scene = play.stage.thinker, play.stage.view.table
        self._advice: Advice | None = None
        self._stage = 0
        self._own_move = False
        self._marking: tuple[Moment, Callable[[], None]] | None = None
        self._next_shown = QTimer(self, singleShot=True)
        self._next_shown.timeout.connect(self._show_next)
        play.changed.connect(self._start_over)
        self._scene.rearranged.connect(self._mark_again)
        play.stage.view.chooser.touched.connect(self.stop_showing)

    def close(self) -> None:
        self._play.stage.view.chooser.touched.disconnect(self.stop_showing)
        self._scene.rearranged.disconnect(self._mark_again)
        self._next_shown.stop()
        self._thinker.cancel(self)

    @property
    def can_hint(self) -> bool:
        return self._session.now.turn == PLAYER and not self._session.now.outcome

    def watch(self) -> None:
        """Find the verdict, if the player wants to see it."""
        wanted = self._play.stage.home.settings.live_verdict
        if wanted and self._game.has_solver and self.verdict is None and not self._session.now.outcome:
            with self._play.stage.messages.reporting():
                self._thinker.ask(self, self._game, jobs.verdict, self._session.now.state, then=self._judged)

    def hint(self) -> None:
        """The first time the card, the second time where it goes and why."""
        self.stop_showing()
        self._stage += 1
        if self._stage == 1:
            self._consult()
        elif self._advice:
            self._draw_hint(self._advice)

    def toggle_showing(self) -> None:
        if self.showing:
            self.stop_showing()
        else:
            self.showing = True
            self._show_next()
            self.changed.emit()

    def stop_showing(self) -> None:
        if self.showing:
            self.showing = False
            self._next_shown.stop()
            self._thinker.cancel(self)
            self.watch()
            self.changed.emit()

    def go_back(self) -> None:
        """To the last winnable position that undo can reach."""
        self.stop_showing()
        stops = [*self._play.undo_stops, self._session.record.at]
        states = self._session.states_at(stops)
        self._thinker.ask(self, self._game, jobs.last_winnable, states, then=partial(self._went_back, stops))

    def _start_over(self) -> None:
        self._thinker.cancel(self)
        self.verdict, self._advice, self._stage = None, None, 0
        self.showing &= self._own_move and self.can_hint
        if self.showing:
            motion = self._scene.motion
            self._next_shown.start(round(1000 * (motion.remaining() + _SHOW_PAUSE * max(0.5, motion.pace))))
        self.watch()
        self.changed.emit()

    def _judged(self, verdict: str) -> None:
        if verdict == "lost" != self._verdict_before and self._play.stage.home.settings.live_verdict:
            self._play.stage.messages.announce(tr("Can no longer be won"))
        self.verdict = self._verdict_before = verdict
        self.changed.emit()

    def _consult(self) -> None:
        if not self.can_hint:
            return
        self._play.note_assistance()
        if self._game.has_solver and self.verdict is None:
            state = self._session.now.state
            self._thinker.ask(
                self, self._game, jobs.verdict, state, then=self._judged_for_hint, failed=self._failed
            )
        elif self.verdict == "lost" or not self._session.now.choices:
            self._advised(Advice(None))
        else:
            self._thinker.ask(
                self, self._game, jobs.advise, self._session.ask(), then=self._advised, failed=self._failed
            )

    def _judged_for_hint(self, verdict: str) -> None:
        self._judged(verdict)
        self._consult()

    def _failed(self) -> None:
        self._stage, self.showing = 0, False
        self.changed.emit()

    def _show_next(self) -> None:
        if self.showing:
            with self._play.stage.messages.reporting():
                self._consult()

    def _advised(self, advice: Advice) -> None:
        if advice.move is None:
            self._failed()
            if self.verdict == "lost":
                self.found_lost.emit()
            else:
                self._play.remark(advice.reason or Text("No move seems to help"))
        elif self.showing:
            self._own_move = True
            self._play.move(advice.move)
            self._own_move = False
            if self.showing:
                self._play.remark(Text("Showing the solution. Click anywhere to stop."))
        else:
            self._advice = advice
            self._draw_hint(advice)

    def _draw_hint(self, advice: Advice) -> None:
        now = self._session.now
        offer = now.offer(advice.move)
        assert offer
        if self._stage == 1 and isinstance(offer.gesture, Carry) and not offer.gesture.one_click:
            self._mark(lambda: self._scene.marks.hint(self._source(offer)))
            self._play.remark(
                Text("Look at {card}. Ask again to see where it goes.", card=offer.gesture.cards[0])
            )
            return
        words: Words = narrator.instruction(offer, now.table)
        if advice.reason:
            words = Text("{move}: {reason}", move=words, reason=advice.reason)
        if advice.chances:
            chances = tuple(
                self._chance(o, advice.chances[o.move]) for o in now.offers if o.move in advice.chances
            )
            self._play.stage.messages.announce(self._game.say(chances))
        self._mark(partial(self._point_out, offer, advice.chances))
        self._play.remark(words)

    def _went_back(self, stops: list[int], index: int | None) -> None:
        if index is None:
            whole_game = stops[0] == 0
            self._play.stage.messages.warn(
                Text("This deal could not be won from the start.")
                if whole_game
                else Text("The last winnable position is further back than the undo depth allows.")
            )
        elif index == len(stops) - 1:
            self._play.remark(Text("This position can still be won"))
        else:
            self._play.note_assistance()
            self._play.go_back(stops[index])
            now = self._session.now
            if fatal := now.offer(self._session.record.moves[stops[index]].move):
                self._mark(partial(self._point_out, fatal, {}, fatal=True))
                move = narrator.instruction(fatal, now.table)
                self._play.remark(Text("Winnable again. This is what lost the game: {move}", move=move))

    def _mark(self, draw: Callable[[], None]) -> None:
        self._marking = (self._scene.moment, draw)
        draw()

    def _mark_again(self) -> None:
        """A hint outlives a resize or a change of deck, but not a move."""
        moment, draw = self._marking or (None, None)
        if draw and moment is self._scene.moment:
            draw()

    def _point_out(self, offer: Offer, chances: Mapping[str, float], *, fatal: bool = False) -> None:
        badges = [self._badge(o, chances[o.move]) for o in self._session.now.offers if o.move in chances]
        layout, gesture = self._scene.layout, offer.gesture
        arrow = isinstance(gesture, Carry) and not gesture.one_click
        target = layout.top(layout.piles[gesture.to]) if arrow and isinstance(gesture, Carry) else None
        self._scene.marks.hint(self._source(offer), target, badges, warning=fatal)

    def _source(self, offer: Offer) -> QRectF:
        match offer.gesture:
            case Carry(cards):
                return self._scene.rect_of_cards(cards)
            case Tap(pile):
                return self._scene.layout.top(self._scene.layout.piles[pile])
        return self._scene.buttons.get(offer.move, QRectF())

    def _chance(self, offer: Offer, chance: float) -> Words:
        move = narrator.instruction(offer, self._session.now.table)
        return Text("{move}: {reason}", move=move, reason=_percent(chance))

    def _badge(self, offer: Offer, chance: float) -> Picture:
        rect = self._source(offer)
        carried = offer.gesture.cards[0] if isinstance(offer.gesture, Carry) else None
        point = self._scene.badge_point(carried) if carried else QPointF(rect.center().x(), rect.bottom() + 6)
        return self._scene.furniture.badge(_percent(chance), point, paint.SKY.lighter(150))


def _percent(chance: float) -> Text:
    return Text("{n}%", n=round(100 * chance))
