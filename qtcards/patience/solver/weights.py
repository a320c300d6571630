"""The weights of the heuristics. They order a search, and can decide no verdict.

`tests/benchmarks/patience_weights.py` fits them and writes `weights.json`.
"""

from __future__ import annotations

import json
import random
from pathlib import Path
from typing import TypeAlias

Weights: TypeAlias = dict[str, int]

WEIGHTS: dict[str, Weights] = json.loads(Path(__file__).with_name("weights.json").read_bytes())
"""By the kind of game that they were fitted on."""


def varied(weights: Weights, restart: int) -> Weights:
    """Each restart scales every weight by 0.09 to 4, so that it goes another way than the search before."""
    if not restart:
        return weights
    chance = random.Random(restart)
    return {name: round(weight * chance.uniform(0.3, 2) ** 2) for name, weight in weights.items()}
