"""The computer opponent: a 1980s monitor with a face, 100 units square, drawn about x = 0."""

from dataclasses import dataclass

from artwork.paths import oval, paired, placed, symmetric
from artwork.svg import at, circle, document, element, gradient, group, line, patch, pen, rect, shape

_OUTLINE = "#2e2820"
_SCREEN = symmetric(
    "M0 21C12 21 21 21.5 25 22.5Q29 23.5 29.5 28Q31 44 29.5 59Q29 63.5 25 64.5C21 65.5 12 66 0 66"
)


@dataclass(frozen=True)
class Mood:
    screen: tuple[str, str]
    glow: str
    lines: str
    solids: str = ""
    extras: str = ""


def _steam() -> str:
    cloud = "M-7 5C-13 4-13-4-7-4C-7-10 2-11 4-6C10-9 15-1 10 3C10 8 3 9 1 6C-1 9-6 9-7 5Z"
    puffs = paired(placed(cloud, 36, 10.5, 0.95, -20) + oval(44, 25, 3.6) + oval(41.5, 33, 2.2))
    return shape(puffs, "#fff", stroke_width=1.3) + line("M0 3V9" + paired("M12 4L9.5 9.5"), 2.6, "#ffd23e")


def _snarl() -> str:
    jaws = symmetric("M0 49C8 49 13 49.5 15 53L17 59Q17 61.5 14 61C9 60 5 60 0 60")
    teeth = "M-15 55Q0 53.5 15 55M0 49V60" + paired("M5.5 49V60M11 50V60")
    return pen(
        "#5c0a0a", 1.4, shape(jaws, "#fff"), line(teeth, 1.1), patch(paired(oval(10, 40.5, 2.1)), "#5c0a0a")
    )


def _thought() -> str:
    dots = "".join(oval(x, 12, 1.6) for x in (27, 33, 39))
    return shape(oval(33, 12, 14, 9.5) + oval(23, 25, 2.4), "#fff", stroke_width=1.5) + patch(dots, _OUTLINE)


_GREEN_SCREEN = ("#17493a", "#0b2a22")
_PHOSPHOR = "#86f7ae"
MOODS = {
    "calm": Mood(_GREEN_SCREEN, _PHOSPHOR, "M-9 53Q0 59 9 53", paired(oval(12, 39, 3.8, 5.6))),
    "thinking": Mood(
        _GREEN_SCREEN,
        _PHOSPHOR,
        "M-16 31.5H-6M8 29Q13 25.5 18 29M-6 56L6 54",
        oval(-9, 39.5, 3.6, 4.2) + oval(14, 38, 3.8, 5.2),
        _thought(),
    ),
    "pleased": Mood(
        ("#1d6647", "#0f3d2c"),
        "#b4ffc8",
        paired("M7 39Q12.5 29 18 39"),
        symmetric("M0 47H12Q14 47 13.5 49C12 57 6 61 0 61"),
        patch(paired(oval(21.5, 47, 4.2, 2.8)), "#ff9d9d"),
    ),
    "glum": Mood(
        ("#274672", "#142541"),
        "#a9d3ff",
        paired("M7 30Q12 34.5 19 34.5") + "M-9 58Q0 51 9 58",
        paired(oval(12, 42, 3.4, 4.2)),
        patch(placed(symmetric("M0-5C1-2 3 0 3 2C3 4 1.5 5 0 5"), 18, 51), "#5cc3ff"),
    ),
    "angry": Mood(
        ("#f03423", "#a81010"),
        "#fff3c9",
        "",
        paired("M4 38L21 31C23 40 18 45 12 45C7 45 4 42 4 38Z"),
        _snarl() + line(paired("M3.5 37L22 28.5"), 4.2, "#4a0707") + _steam(),
    ),
}


def draw(name: str) -> str:
    mood = MOODS[name]
    shading = element("defs", gradient("case", "#f5ecd6", "#d9caa6"), gradient("tube", *mood.screen))
    face = patch(mood.solids, mood.glow) + (line(mood.lines, 3.4, mood.glow) if mood.lines else "")
    return document(
        100, 100, shading, pen(_OUTLINE, 2, _monitor(mood), face, mood.extras, transform=at(50, 0))
    )


def _monitor(mood: Mood) -> str:
    stripes = [
        patch(placed("M2 0H6L4 6H0Z", -30 + 4.5 * place, 71.5), colour)
        for place, colour in enumerate(("#dd3b32", "#f2a52b", "#3fa558", "#2f79cf"))
    ]
    scan_lines = "".join(f"M-28 {y}H28" for y in range(26, 63, 3))
    return group(
        shape(symmetric("M0 80H12L14 89"), "#a89872"),
        shape(symmetric("M0 88H22Q26 88 27 91L28 96"), "url(#case)"),
        rect(-38, 13, 76, 69, 9, fill="url(#case)"),
        line("M-30 16.2H30", 1.4, "#fffdf5"),
        line(_SCREEN, 6, "#b5a57f"),
        shape(_SCREEN, "url(#tube)", stroke_width=1.6),
        line(scan_lines, 0.8, "#000", stroke_opacity=0.14),
        patch("M-26 37Q-27 25-22 25L-8 24Q-22 27-26 37Z", "#fff", fill_opacity=0.3),
        *stripes,
        line("M4 72.5V77M8 72.5V77M12 72.5V77", 1.2, "#8d7e5c"),
        circle(20, 74.7, 2.6, fill="#8d7e5c", stroke_width=1),
        circle(28, 74.7, 1.9, fill="#f0452f", stroke_width=0.8),
    )
