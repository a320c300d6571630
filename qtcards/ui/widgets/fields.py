"""Widgets for settings, and for the options that a game declares."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QWidget

from qtcards.api import Option
from qtcards.engine.guarded_game import GuardedGame
from qtcards.i18n import shortened
from qtcards.ui.widgets.text import literal, plain_label


class _TickBox(QCheckBox):
    """Fusion's outline is darker than the background, so on a dark one an empty box cannot be seen."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.palette().window().color().lightness() < 128 and self.style().name() == "fusion":
            from PySide6.QtWidgets import QStyle, QStyleOptionButton  # Late, for a quick start.

            option = QStyleOptionButton()
            self.initStyleOption(option)
            box = self.style().subElementRect(QStyle.SubElement.SE_CheckBoxIndicator, option, self)
            with QPainter(self) as painter:
                painter.setOpacity(0.55)
                painter.drawRect(box.adjusted(0, 0, -1, -1))


def tick_box(label: str, ticked: bool, changed: Callable[[bool], object]) -> QCheckBox:
    box = _TickBox(literal(label))
    box.setChecked(ticked)
    box.toggled.connect(changed)
    return box


def choice_box(choices: Mapping[Any, str], current: object, changed: Callable[[Any], object]) -> QComboBox:
    box, values = QComboBox(), list(choices)
    box.addItems([shortened(text, 60) for text in choices.values()])
    box.setCurrentIndex(values.index(current) if current in values else 0)
    box.currentIndexChanged.connect(lambda index: changed(values[index]))
    return box


def label_for(field: QWidget, text: str) -> QLabel:
    label = plain_label(literal(text))
    label.setBuddy(field)
    field.setAccessibleName(text)
    return label


def option_field(
    game: GuardedGame, option: Option, value: object, changed: Callable[[Any], object]
) -> tuple[QLabel | None, QWidget]:
    field: QWidget
    if option.choices:
        field = choice_box({key: game.say(label) for key, label in option.choices.items()}, value, changed)
        label = label_for(field, game.say(option.label))
    else:
        field, label = tick_box(game.say(option.label), bool(value), changed), None
    field.setObjectName(f"{game.id}/{option.key}")
    return label, field
