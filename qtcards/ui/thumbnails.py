"""The launcher's pictures of real tables, kept on disk because drawing them would slow the start."""

from __future__ import annotations

import zlib
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage, QPixmap

from qtcards import __version__
from qtcards.api import PLAYER, Carry, Seed
from qtcards.engine.hosted import Hosted
from qtcards.engine.language import current_language
from qtcards.engine.moment import Moment
from qtcards.ui.table.picture import table_picture
from qtcards.ui.table.view import TableView

SIZE = QSizeF(560, 315)
_FORMAT = QImage.Format.Format_RGB32
_MOVES_INTO_A_TRICK_GAME = 100


class Thumbnails:
    def __init__(self, cache: Path, view: TableView) -> None:
        self._folder, self._view = cache / "thumbnails", view

    def cached(self, game: Hosted) -> QPixmap | None:
        image = QImage((SIZE * self._view.devicePixelRatioF()).toSize(), _FORMAT)
        with suppress(OSError), self._file(game).open("rb") as file:
            if file.readinto(image.bits()) == image.sizeInBytes():
                return QPixmap.fromImage(image)
        return None

    def draw(self, game: Hosted) -> QPixmap:
        view = self._view
        picture = table_picture(
            game, _typical_moment(game), SIZE, view.devicePixelRatioF(), view.table.deck, view.felt
        )
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            for outdated in self._folder.glob(f"{game.id}.*"):
                outdated.unlink()
            image = picture.toImage().convertToFormat(_FORMAT)
            self._file(game).write_bytes(image.constBits())
        return picture

    def _file(self, game: Hosted) -> Path:
        """Named after all that the picture shows, and raw: an image format would slow reading it."""
        view = self._view
        with game.calling() as rules:
            opening = repr(rules.table(rules.deal(Seed(1), game.options())))
        look = (__version__, view.table.deck.key, view.felt, view.devicePixelRatioF(), current_language())
        return self._folder / f"{game.id}.{zlib.crc32(ascii((look, opening)).encode()):08x}.pixels"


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
