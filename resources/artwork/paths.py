"""Geometry on SVG path data that uses the absolute commands M, L, H, V, Q, C and Z."""

import math
import re
from collections.abc import Iterable

from artwork.svg import number

# Points are complex numbers, so that turning and scaling are one multiplication.
Step = tuple[str, list[complex]]


def _parse(path: str) -> list[Step]:
    steps: list[Step] = []
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        values = [float(value) for value in re.findall(r"-?[\d.]+", arguments)]
        if command == "H":
            steps.append(("L", [complex(values[0], steps[-1][1][-1].imag)]))
        elif command == "V":
            steps.append(("L", [complex(steps[-1][1][-1].real, values[0])]))
        elif command in "MLQCZ":
            steps.append((command, [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]))
        else:
            raise ValueError(f"unsupported path command {command!r} in {path!r}")
    return steps


def _write(steps: Iterable[Step]) -> str:
    text = "".join(
        command + " ".join(f"{number(round(p.real, 1))} {number(round(p.imag, 1))}" for p in points)
        for command, points in steps
    )
    return text.replace(" -", "-")


def placed(path: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """Scaled and turned clockwise (in degrees) about the origin, then moved."""
    factor = scale * complex(math.cos(math.radians(turn)), math.sin(math.radians(turn)))
    return _write((command, [p * factor + complex(x, y) for p in points]) for command, points in _parse(path))


def paired(path: str) -> str:
    """The path and its mirror image across x = 0."""
    return path + _write((command, [-p.conjugate() for p in points]) for command, points in _parse(path))


def symmetric(half: str) -> str:
    """The closed outline that follows `half` and comes back along its mirror image."""
    steps = _parse(half)
    back: list[Step] = [("L", [steps[-1][1][-1]])] if steps[-1][1][-1].real else []
    for (command, points), (_, before) in zip(steps[:0:-1], steps[-2::-1], strict=True):
        back.append((command, [*points[-2::-1], before[-1]]))
    return _write(steps + [(command, [-p.conjugate() for p in points]) for command, points in back]) + "Z"


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """An ellipse of these radii, or a circle."""
    down = down or across
    circle = "M0-1C.55-1 1-.55 1 0C1 .55 .55 1 0 1C-.55 1-1 .55-1 0C-1-.55-.55-1 0-1Z"
    return _write(
        (command, [complex(x + p.real * across, y + p.imag * down) for p in points])
        for command, points in _parse(circle)
    )


def scattered(motif: str, spots: Iterable[tuple[float, float]]) -> str:
    return "".join(placed(motif, x, y) for x, y in spots)


def around(motif: str, count: int, x: float = 0, y: float = 0, start: float = 0) -> str:
    """A rosette: the motif turned about the origin `count` times, then moved."""
    return "".join(placed(motif, x, y, turn=start + 360 * index / count) for index in range(count))


def along(curve: str, motif: str, count: int, upright: bool = False) -> str:
    """The motif at even distances along one Bézier curve, turning with it unless upright."""
    controls = [point for _, points in _parse(curve) for point in points]
    samples = [_bezier(controls, index / 400) for index in range(401)]
    distances = [0.0]
    for index in range(400):
        distances.append(distances[-1] + abs(samples[index + 1] - samples[index]))
    copies = []
    for place in range(count):
        wanted = distances[-1] * (place + 0.5) / count
        index = next(index for index, distance in enumerate(distances) if distance >= wanted - 1e-6)
        point, heading = samples[index], samples[index + 1] - samples[index - 1]
        turn = 0 if upright else math.degrees(math.atan2(heading.imag, heading.real))
        copies.append(placed(motif, point.real, point.imag, turn=turn))
    return "".join(copies)


def _bezier(controls: list[complex], share: float) -> complex:
    while len(controls) > 1:
        controls = [controls[i] + (controls[i + 1] - controls[i]) * share for i in range(len(controls) - 1)]
    return controls[0]
