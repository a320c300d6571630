"""Turns `Text` into the player's language."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from qtcards.api import Card, Text, suit_name
from qtcards_resources import FOLDER

Catalogue: TypeAlias = Mapping[str, str | Sequence[str]]

LANGUAGES = {"en": "English", "de": "Deutsch", "fr": "Français"}
PLACEHOLDER = re.compile(r"\{(\w+)\}")
# Each rank as a label and as part of a sentence; languages differ in article and order.
_RANKS = (
    (Text("ace of {suit}"), Text("the ace of {suit}")),
    (Text("two of {suit}"), Text("the two of {suit}")),
    (Text("three of {suit}"), Text("the three of {suit}")),
    (Text("four of {suit}"), Text("the four of {suit}")),
    (Text("five of {suit}"), Text("the five of {suit}")),
    (Text("six of {suit}"), Text("the six of {suit}")),
    (Text("seven of {suit}"), Text("the seven of {suit}")),
    (Text("eight of {suit}"), Text("the eight of {suit}")),
    (Text("nine of {suit}"), Text("the nine of {suit}")),
    (Text("ten of {suit}"), Text("the ten of {suit}")),
    (Text("jack of {suit}"), Text("the jack of {suit}")),
    (Text("queen of {suit}"), Text("the queen of {suit}")),
    (Text("king of {suit}"), Text("the king of {suit}")),
)

_language = "en"
_host_catalogue: Catalogue = {}


def set_language(language: str) -> None:
    global _language, _host_catalogue
    _language = language
    _host_catalogue = (
        {} if language == "en" else json.loads((FOLDER / f"locale/{language}.json").read_bytes())
    )


def current_language() -> str:
    return _language


def card_label(card: Card, *, in_sentence: bool = False) -> Text:
    return Text(_RANKS[card.rank - 1][in_sentence].message, suit=suit_name(card.suit))


def say(words: object, catalogue: Catalogue | None = None) -> str:
    """`words` as plain text. A game's `catalogue` goes before the host's."""
    text = _render(words, catalogue or {})
    opens_with_words = isinstance(words, Text) and any(
        words.message.startswith(f"{{{name}}}") and not isinstance(value, str)
        for name, value in words.values.items()
    )
    return capitalised(text) if opens_with_words else text


def tr(message: str, plural: str | None = None, /, **values: object) -> str:
    return say(Text(message, plural, **values))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _render(value: object, catalogue: Catalogue) -> str:
    if isinstance(value, Card):
        return _render(card_label(value, in_sentence=True), catalogue) if value.rank else "?"
    if isinstance(value, tuple):
        return ", ".join(_render(item, catalogue) for item in value)
    if not isinstance(value, Text):
        return str(value)
    translation = catalogue.get(value.message) or _host_catalogue.get(value.message)
    forms = translation or (value.message, value.plural or value.message)
    if not isinstance(forms, str):
        count = value.values.get("count", 1)
        singular = count == 1 or (count == 0 and _language == "fr" and bool(translation))
        forms = forms[0 if singular else -1]
    values = value.values
    return PLACEHOLDER.sub(lambda m: _render(values[m[1]], catalogue) if m[1] in values else m[0], forms)
