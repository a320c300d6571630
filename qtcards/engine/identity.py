"""Tells apart two games that have one id, and decides which of them a player gets by that id.

A later release may bundle a game whose id some plugin already has. The plugin keeps the id, with its saves
and statistics. The bundled game gives way: it is offered as `ID-bundled` for as long as the plugin is there.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from qtcards_resources import FOLDER

RESERVED_IDS = (FOLDER / "reserved-ids.txt").read_text(encoding="ascii").split()
"""Those of the first release's games, which no other plugin can ever have had. Never add one."""
_SUFFIX = "-bundled"


class Identity(NamedTuple):
    """What saves and results belong to. It does not change as plugins come and go."""

    id: str
    gives_way: bool = False
    """A save stores this as `bundled`."""


def identity_of(id: str, *, is_bundled: bool) -> Identity:
    return Identity(id, gives_way=is_bundled and id not in RESERVED_IDS)


def is_taken(id: str, installed: Collection[Identity]) -> bool:
    """Whether a game has this id and would leave it to no plugin."""
    return Identity(id) in installed


def offered_id(identity: Identity, installed: Collection[Identity]) -> str:
    """The id by which the player chooses this game."""
    return identity.id + _SUFFIX if identity.gives_way and is_taken(identity.id, installed) else identity.id


def declared_id(offered: str) -> str:
    return offered.removesuffix(_SUFFIX)


def meant_by(id: str, installed: Collection[Identity]) -> Identity | None:
    """A game that gives way answers to `ID-bundled` even while no plugin has its id."""
    meanings = (Identity(id), Identity(declared_id(id), gives_way=True))
    return next((identity for identity in meanings if identity in installed), None)
