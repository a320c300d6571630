"""Words for the player, translated only when they are shown."""

from __future__ import annotations

from typing import TypeAlias


class Text:
    """An English message with `{name}` placeholders, and the values that fill them.

    Give a second message for the plural, and a `count` that chooses between the two. A value may be a
    number, a string, a `Text`, a `Card` ("the ace of clubs") or a tuple of these (a list with commas).
    """

    __slots__ = ("message", "plural", "values")

    def __init__(self, message: str, plural: str | None = None, /, **values: object) -> None:
        self.message = message
        self.plural = plural
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.message, self.values) == (other.message, other.values)

    def __hash__(self) -> int:
        return hash(self.message)

    def __repr__(self) -> str:
        values = "".join(f", {name}={value!r}" for name, value in self.values.items())
        return f"Text({self.message!r}{values})"


Words: TypeAlias = Text | str
"""A plain string is shown as it stands. Neither kind is ever read as markup."""


class ComputerName(str):
    """A name of the kit's computer players. Another is shown in its place if the player has chosen it."""

    __slots__ = ()


class InputError(ValueError):
    """Something that a person typed, pasted or opened cannot be used; `reason` tells them why."""

    def __init__(self, reason: Words) -> None:
        super().__init__(reason)
        self.reason = reason
