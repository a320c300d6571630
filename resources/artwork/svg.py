"""SVG elements as strings, within the SVG Tiny profile that QtSvg draws."""

import re
from collections import Counter

Value = str | float


def number(value: float) -> str:
    # Adding zero turns -0.0 into 0.0.
    return f"{round(value, 2) + 0.0:g}"


def element(tag: str, *children: str, **attributes: Value) -> str:
    """An underscore in an attribute's name stands for a hyphen."""
    written = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>\n{''.join(children)}</{tag}>\n" if children else f"<{tag}{written}/>\n"


def document(width: float, height: float, *children: str) -> str:
    root = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"}
    box = f"0 0 {number(width)} {number(height)}"
    return element("svg", *children, **root, width=width, height=height, viewBox=box)


def group(*children: str, **attributes: Value) -> str:
    return element("g", *children, **attributes)


def pen(colour: str, width: float, *children: str, **attributes: Value) -> str:
    """A group whose shapes are outlined with a round pen."""
    rounded = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return group(*children, stroke=colour, stroke_width=width, **rounded, **attributes)


def use(name: str, **attributes: Value) -> str:
    return element("use", **{"xlink:href": f"#{name}"}, **attributes)


def shape(outline: str, fill: str, **attributes: Value) -> str:
    """A filled path, outlined by the enclosing pen."""
    return element("path", d=outline, fill=fill, **attributes)


def patch(outline: str, fill: str, **attributes: Value) -> str:
    """A filled path with no outline."""
    return shape(outline, fill, stroke="none", **attributes)


def line(course: str, width: float, colour: str | None = None, **attributes: Value) -> str:
    """An unfilled path, in the enclosing pen's colour unless told."""
    if colour:
        attributes["stroke"] = colour
    return shape(course, "none", stroke_width=width, **attributes)


def rect(x: float, y: float, width: float, height: float, radius: float, **attributes: Value) -> str:
    return element("rect", x=x, y=y, width=width, height=height, rx=radius, **attributes)


def circle(x: float, y: float, radius: float, **attributes: Value) -> str:
    return element("circle", cx=x, cy=y, r=radius, **attributes)


def gradient(name: str, top: str, bottom: str) -> str:
    stops = element("stop", offset=0, stop_color=top), element("stop", offset=1, stop_color=bottom)
    return element("linearGradient", *stops, id=name, x1=0, y1=0, x2=0, y2=1)


def share_repeats(body: str) -> tuple[str, str]:
    """Definitions of the long paths that occur more than once, and the body rewritten to use them."""
    counts = Counter(re.findall(r'<path d="([^"]{80,})"', body))
    definitions = ""
    for index, outline in enumerate(outline for outline, count in counts.items() if count > 1):
        definitions += element("path", id=f"p{index}", d=outline)
        body = body.replace(f'<path d="{outline}"', f'<use xlink:href="#p{index}"')
    return definitions, body


def at(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """The value of a `transform` attribute."""
    return (
        f"translate({number(x)} {number(y)})"
        + (f" scale({scale:.3g})" if scale != 1 else "")
        + (f" rotate({number(turn)})" if turn else "")
    )
