"""Puts the chosen language and look into effect."""

from __future__ import annotations

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from qtcards.flow.game_flow import GameFlow
from qtcards.i18n import LANGUAGES, current_language, set_language, set_player_name
from qtcards.storage.settings import PACES
from qtcards.ui.table.art.decks import Deck
from qtcards.ui.table.art.felt_picture import read_picture
from qtcards.ui.table.art.sprites import default_deck
from qtcards.ui.widgets.theme import choose_theme
from qtcards.ui.window.table_page import TablePage


def apply_language(setting: str) -> None:
    tags = QLocale.system().uiLanguages()
    spoken = (name for tag in tags for name in (tag.replace("-", "_"), tag.split("-")[0]))
    language = setting or next((language for language in spoken if language in LANGUAGES), "en")
    # The system's dates and numbers stay, unless the player has chosen another language than the system's.
    is_foreign = setting and QLocale(language).language() != QLocale.system().language()
    QLocale.setDefault(QLocale(language) if is_foreign else QLocale.system())
    if language != current_language():
        set_language(language)
        # Qt's own words, such as those on standard buttons.
        translator = _qt_translator()
        QCoreApplication.removeTranslator(translator)
        if translator.load(
            f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        ):
            QCoreApplication.installTranslator(translator)


def apply_look(page: TablePage, flow: GameFlow) -> None:
    scene, settings = page.table_view.table_scene, flow.settings
    choose_theme(settings.theme)
    if (look := (settings.deck, settings.back, settings.left_handed)) != scene.deck.look:
        with flow.events.reporting():
            scene.deck = default_deck() if look == default_deck().look else Deck(*look)
        settings.deck = scene.deck.key
    scene.motion.pace = PACES[settings.speed]
    scene.remarks = settings.remarks
    scene.sort_hand(settings.hand_order)
    set_player_name(settings.player_name)
    page.table_view.chooser.one_click = settings.one_click
    scene.card_cache = flow.user_files.folders.cache / "cards"
    page.set_felt(_felt(flow))
    scene.redraw()


def _felt(flow: GameFlow) -> str:
    """A picture that has gone is reported once, and the cloth comes back."""
    if path := flow.settings.felt_picture:
        with flow.events.reporting():
            read_picture(path)
            return path
        flow.settings.felt_picture = ""
    return flow.settings.felt


@cache
def _qt_translator() -> QTranslator:
    return QTranslator()
