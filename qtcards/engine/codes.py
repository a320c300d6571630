"""Game codes: a game, its deal, options and moves in one word that survives a chat message."""

from __future__ import annotations

import base64
import json
import re
import zlib

from qtcards.api import InputError, Text
from qtcards.engine import files
from qtcards.engine.record import BY_CLEAN_UP, BY_COMPUTER, BY_PLAYER, BY_RULES, SAVE_LIMIT, Record

VERSION = 1
_VERSION = re.compile(r"qtcards([0-9]{1,4}):")
_CODE = re.compile(r"(qtcards1:([a-z0-9_-]+):([0-9]{1,10}):)([A-Za-z0-9+/]*)")
# What wrapping and quoting put into a long word: white space, ">", soft hyphens and zero-width marks.
_WRAPPING = re.compile(r"[\s>\u00ad\u200b-\u200f\u2060\ufeff]")
_LETTERS = {BY_PLAYER: "p", BY_CLEAN_UP: "a", BY_COMPUTER: "c", BY_RULES: "r"}
_MAKERS = {letter: maker for maker, letter in _LETTERS.items()}


def write_code(record: Record) -> str:
    moves = " ".join(_LETTERS[by] + move for move, by in record.moves[: record.at])
    payload = json.dumps(
        [record.rules_version, dict(record.options), record.board, moves], separators=(",", ":")
    )
    head = f"qtcards{VERSION}:{record.game}:{record.deal or 0}:"
    # As zlib's dictionary the head gets a checksum too, so a mistyped deal is not taken for another.
    packer = zlib.compressobj(9, zdict=head.encode())
    return head + base64.b64encode(packer.compress(payload.encode()) + packer.flush()).decode().rstrip("=")


def is_code(text: str) -> bool:
    return bool(_VERSION.search(_WRAPPING.sub("", text)))


def read_code(text: str) -> Record:
    """Words around the code, and line breaks and quoting marks inside it, do no harm."""
    damaged = InputError(Text("The game code is incomplete or damaged."))
    text = _WRAPPING.sub("", text)
    if not (found := _CODE.search(text)):
        newer = any(int(version) > VERSION for version in _VERSION.findall(text))
        raise files.newer_version() if newer else damaged
    head, game, deal, packed = found.groups()
    try:
        unpacker = zlib.decompressobj(zdict=head.encode())
        payload = unpacker.decompress(base64.b64decode(packed + "A" * (-len(packed) % 4)), SAVE_LIMIT)
        rules_version, options, board, moves = json.loads(payload)
        steps = [[word[1:], _MAKERS[word[0]]] for word in moves.split()]
    except (zlib.error, ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise damaged from error
    if not unpacker.eof:
        raise damaged
    # Someone else may have made these moves.
    blank = Record(game, rules_version, {}, int(deal) or None, board, assisted=bool(steps or board))
    return Record.from_document({**blank.document(), "options": options, "moves": steps, "at": len(steps)})
