"""Clicks, double-clicks, right-clicks and drags, all at once and with no mode."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from qtcards.ui.table.card_item import hide_buried
from qtcards.ui.table.chooser import Chooser
from qtcards.ui.table.layout import Layout, Place
from qtcards.ui.table.scene import TableScene


class _Press(NamedTuple):
    place: Place | None
    point: QPointF
    layout: Layout


class Mouse:
    def __init__(self, scene: TableScene, chooser: Chooser) -> None:
        self._scene, self._chooser = scene, chooser
        self._press: _Press | None = None
        self._last_click: tuple[Place | None, bool] = (None, False)
        """Where it was, and whether it made a move."""
        scene.rearranged.connect(self._follow_scene)

    def press(self, event: QMouseEvent) -> None:
        if self._scene.held:
            self.cancel()
            return
        # The place is read first: skipping a pause may put something else under the pointer.
        self._press = _Press(self._scene.place_at(event.position()), event.position(), self._scene.layout)
        self._chooser.touched.emit()
        if event.button() != Qt.MouseButton.LeftButton:
            press, self._press = self._press, None
            if press and event.button() == Qt.MouseButton.RightButton:
                self._chooser.best(press.place if press.place and press.place.card else None)

    def double_click(self, event: QMouseEvent) -> None:
        first, moved = self._last_click
        place = self._scene.place_at(event.position())
        if event.button() != Qt.MouseButton.LeftButton:
            self.press(event)
        elif place and place.card and place == first and not moved:
            self._chooser.best(place)
        elif not moved or not first or not (first.button or self._is_hand(first)):
            self.press(event)
        # What remains is the second half of a double-click on something that one click had played.

    def move(self, event: QMouseEvent) -> None:
        press, scene = self._press, self._scene
        if not (press and press.place and press.place.card):
            return
        shift = event.position() - press.point
        if not scene.held:
            if shift.manhattanLength() < QApplication.startDragDistance() or scene.moment.outcome:
                return
            scene.held = self._chooser.carried_with(press.place.card)
            self._chooser.select(press.place.card)
        for card in scene.held:
            spot = scene.layout.spots[card]
            scene.cards[card].hold_at(QPointF(spot.x, spot.y) + shift, spot)
        hide_buried(scene.cards.values())

    def release(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or not self._press:
            return
        self.move(event)
        press, self._press, scene = self._press, None, self._scene
        before = scene.moment
        if scene.held:
            lead, scene.held = scene.cards[scene.held[0]], ()
            self._chooser.drop(lead.card, scene.layout.rect_at(lead.x(), lead.y()))
            if scene.moment is before:
                scene.put_back()
            self._last_click = (None, False)
        elif not (press.place and press.place.button) or scene.place_at(event.position()) == press.place:
            self._chooser.click(press.place)
            self._last_click = (press.place, scene.moment is not before)

    def cancel(self) -> None:
        self._press = None
        if self._scene.held:
            self._chooser.deselect()
            self._scene.put_back()

    def _is_hand(self, place: Place) -> bool:
        pile = self._scene.layout.piles.get(place.pile)
        return pile is not None and pile.fan == "hand"

    def _follow_scene(self) -> None:
        """A press outlives a change of the table only if what was pressed is still as it was."""
        press, layout = self._press, self._scene.layout
        if not (press and press.place):
            return
        if press.place.button:
            unchanged = press.layout.table.notice == layout.table.notice
        else:
            was, now = press.layout.piles[press.place.pile], layout.piles.get(press.place.pile)
            unchanged = now is not None and (was.cards, was.face_down) == (now.cards, now.face_down)
        if not unchanged or press.layout.size != layout.size:
            self.cancel()
