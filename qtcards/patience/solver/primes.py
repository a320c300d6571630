"""Prime numbers. A product of them stands for a collection of things, whatever their order."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import compress
from math import isqrt


def primes() -> Iterator[int]:
    given, limit = 0, 1024
    while True:
        known = _below(limit)
        yield from known[given:]
        given, limit = len(known), 4 * limit


@cache
def _below(limit: int) -> list[int]:
    sieve = bytearray(b"\1") * limit
    for factor in range(2, isqrt(limit) + 1):
        sieve[factor**2 :: factor] = bytes(len(range(factor**2, limit, factor)))
    return [*compress(range(2, limit), sieve[2:])]
