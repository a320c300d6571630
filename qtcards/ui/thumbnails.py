"""The launcher's pictures of real tables, kept on disk because drawing them would slow the start."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPixmap

from qtcards.api import PLAYER, Carry, Seed
from qtcards.engine.hosted import Hosted
from qtcards.engine.language import current_language
from qtcards.engine.moment import Moment
from qtcards.ui import pixel_files
from qtcards.ui.table.picture import table_picture
from qtcards.ui.table.view import TableView

SIZE = QSizeF(560, 315)
_MOVES_INTO_A_TRICK_GAME = 100


class Thumbnails:
    def __init__(self, cache: Path, view: TableView) -> None:
        self._folder, self._view = cache / "thumbnails", view

    def cached(self, game: Hosted) -> QPixmap | None:
        ratio = self._view.devicePixelRatioF()
        found = pixel_files.load(self._file(game), self._subject(game), (SIZE * ratio).toSize(), ratio)
        return found.get("table")

    def draw(self, game: Hosted) -> QPixmap:
        view = self._view
        picture = table_picture(
            game, _typical_moment(game), SIZE, view.devicePixelRatioF(), view.table.deck, view.felt
        )
        pixel_files.save(self._file(game), self._subject(game), {"table": picture})
        return picture

    def _file(self, game: Hosted) -> Path:
        return self._folder / f"{game.id}.pixels"

    def _subject(self, game: Hosted) -> object:
        """All that the picture shows."""
        view = self._view
        with game.calling() as rules:
            opening = repr(rules.table(rules.deal(Seed(1), game.options())))
        return view.table.deck.key, view.felt, view.devicePixelRatioF(), current_language(), opening


def _typical_moment(game: Hosted) -> Moment:
    """The deal; but a trick game opens with few cards, so that is played on to a full hand."""
    with game.calling() as rules:
        typical = state = rules.deal(Seed(1), game.options())
        most = 0
        for _ in range(_MOVES_INTO_A_TRICK_GAME if game.info.kind == "tricks" else 0):
            if rules.outcome(state) or not (
                offers := [offer for offer in rules.offers(state) if not offer.foul]
            ):
                break
            if rules.turn(state) == PLAYER and isinstance(offers[0].gesture, Carry):
                held = sum(len(pile.cards) for pile in rules.table(state).piles if pile.owner == PLAYER)
                if held >= most:
                    typical, most = state, held
            state = rules.play(state, offers[len(offers) // 2].move)
    return Moment.of(game, typical)
