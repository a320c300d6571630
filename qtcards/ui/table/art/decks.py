"""Reads and draws card decks: ours, KDE's and Aisleriot's."""

from __future__ import annotations

import zlib
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QRectF, QSizeF
from PySide6.QtGui import QPainter

from qtcards.api import Card, Text, deck
from qtcards.engine import documents
from qtcards.i18n import card_label, explained, input_error
from qtcards.storage import files
from qtcards.ui.widgets import paint
from qtcards_resources import FOLDER

if TYPE_CHECKING:
    from PySide6.QtSvg import QSvgRenderer

DECK_LIMIT = 32 * documents.MIB
DEFAULT = "classic"
_OURS = {name: FOLDER / "decks" / f"{name}.svg" for name in (DEFAULT, "four-colour")}
_SUITS = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
_COURTS = {11: "jack", 12: "queen", 13: "king"}
_ID_STYLES = ("{rank}_{suit}", "{suit}_{rank}")  # KDE's and Aisleriot's
_BEYOND_QT = (b"<symbol", b"clip-path")
_TOLERANCE = 1.06


class Deck:
    """The vector artwork. Raises `InputError`, naming the file, if it is broken or too large."""

    def __init__(self, key: str = DEFAULT, back: str = "", left_handed: bool = False) -> None:
        """`back` names one of our backs to use in place of the deck's own."""
        self.key, self.back, self.left_handed = self.look = key, back, left_handed
        self._may_be_misdrawn = self._has_bad_back = False
        self.is_ours = key in _OURS
        self._is_mirrored = (
            self.is_ours and left_handed
        )  # A hand that fans to the left shows the right edges.
        # Ours are known to be sound, and are read only if a card has to be drawn.
        self._style, self.aspect = (_ID_STYLES[0], 1.4) if self.is_ours else self._examine()
        self.strip = 0.225 if self.is_ours else 0.32
        """How much of a covered card must show, in card widths, for its rank and suit to be read."""

    def draw(self, painter: QPainter, card: Card | None, rect: QRectF) -> None:
        """The back, if `card` is None."""
        if not card and (self.back or self._has_bad_back):
            _backs().render(painter, self.back or "blue", rect)
        elif card and self._is_mirrored:
            painter.save()
            painter.translate(2 * rect.center().x(), 0)
            painter.scale(-1, 1)
            self._svg.render(painter, _element(self._style, card), rect)
            painter.restore()
        else:
            self._svg.render(painter, _element(self._style, card) if card else "back", rect)

    def draw_sign(self, painter: QPainter, letter: str, rect: QRectF) -> None:
        """A lone rank or suit, in black, centred in `rect`. Only our own decks have them."""
        element = f"sign_{_SUITS[letter]}" if letter in _SUITS else f"rank_{Card.parse(letter + 'S').rank}"
        bounds = self._svg.boundsOnElement(element)
        target = QRectF(0, 0, rect.height() * bounds.width() / bounds.height(), rect.height())
        target.moveCenter(rect.center())
        self._svg.render(painter, element, target)

    def forget_drawing(self) -> None:
        """Frees some MiB. It is read again if another card has to be drawn."""
        vars(self).pop("_svg", None)

    @cached_property
    def _svg(self) -> QSvgRenderer:
        data = _read_svg(_OURS.get(self.key) or Path(self.key))
        if self._is_mirrored:
            # The ranks are turned twice, so they read as ever.
            data = data.replace(b'id="glyph', b'transform="scale(-1 1)" id="glyph')
        if not self.is_ours:
            # Qt remarks on every oddity of other people's drawings, which no player can act on.
            QLoggingCategory.setFilterRules("qt.svg*=false\nqt.gui.imageio*=false\nqt.gui.icc*=false")
            self._may_be_misdrawn = any(feature in data for feature in _BEYOND_QT)
        return paint.svg(data)

    def _examine(self) -> tuple[str, float]:
        with explained(Text("The deck {file} cannot be used. {reason}", file=self.key)):
            style = self._find_style()
            if self._may_be_misdrawn:
                self._check_sizes(style)
        bounds = self._svg.boundsOnElement(_element(style, deck()[0]) if self._has_bad_back else "back")
        return style, min(2.0, max(1.0, bounds.height() / (bounds.width() or 1)))

    def _check_sizes(self, style: str) -> None:
        """Qt neither clips nor scales symbols. Where a deck relies on that, its drawings outgrow the card."""
        faces = [self._svg.boundsOnElement(_element(style, card)).size() for card in deck()]
        sheet = self._svg.viewBoxF()
        # Aisleriot's cards lie on a grid of 13 by 5.
        on_grid = QSizeF(sheet.width() / 13, sheet.height() / 5)
        room = (on_grid if style == _ID_STYLES[1] else min(faces, key=QSizeF.width)) * _TOLERANCE
        if any(face.boundedTo(room) != face for face in faces):
            raise input_error("It needs SVG symbols or clipping, which Qt cannot draw.")
        back = self._svg.boundsOnElement("back").size()
        self._has_bad_back = back.boundedTo(room) != back

    def _find_style(self) -> str:
        if not self._svg.isValid():
            raise input_error("It is not an SVG picture.")
        lacking = {s: [c for c in deck() if not self._svg.elementExists(_element(s, c))] for s in _ID_STYLES}
        style = min(lacking, key=lambda style: len(lacking[style]))
        if lacking[style] or not self._svg.elementExists("back"):
            card = card_label(lacking[style][0]) if lacking[style] else Text("back")
            raise input_error("A card is missing: {card}.", card=card)
        return style


@cache
def _backs() -> QSvgRenderer:
    return paint.svg(FOLDER / "decks" / "backs.svg")


def _element(style: str, card: Card) -> str:
    return style.format(rank=_COURTS.get(card.rank, card.rank), suit=_SUITS[card.suit])


def kde_entry(index: Path) -> dict[str, str]:
    from configparser import ConfigParser, Error  # Late, for a quick start.

    parser = ConfigParser(interpolation=None, strict=False)
    try:
        parser.read_string(files.read_text(index, 256 * documents.KIB))
    except Error as error:
        raise input_error("It is damaged.") from error
    return {key: value for section in parser.values() for key, value in section.items()}


def _read_svg(path: Path) -> bytes:
    if path.suffix == ".desktop":
        path = path.with_name(Path(kde_entry(path).get("svg", "")).name or "?")
    data = files.read_bytes(path, DECK_LIMIT)
    # Unpacked here, to the last layer, because Qt would do it without a limit.
    for _ in range(3):
        if not data.startswith(b"\x1f\x8b"):
            return data
        try:
            data = zlib.decompressobj(wbits=31).decompress(data, DECK_LIMIT + 1)
        except zlib.error:
            break
        if len(data) > DECK_LIMIT:
            raise documents.too_large(DECK_LIMIT)
    raise input_error("It is damaged.")
