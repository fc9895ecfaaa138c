"""What a page is made of. Lengths are in points, from its top left corner."""

from typing import Literal, NamedTuple

Align = Literal["left", "center", "right"]

BLACK, GREY, RED = "#000000", "#777777", "#c92a2a"


class Text(NamedTuple):
    """One line. `y` is its baseline, and `room` the width that it must stay within."""

    x: float
    y: float
    text: str
    size: float
    room: float
    align: Align = "center"
    colour: str = BLACK
    is_bold: bool = False


class Polyline(NamedTuple):
    """With round ends and corners. One of a single point is a disc."""

    points: list[tuple[float, float]]
    width: float
    colour: str = BLACK
    opacity: float = 1


Figure = Text | Polyline


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    def below(self, height: float) -> "Box":
        """What is left under something that high."""
        return Box(self.left, self.top + height, self.width, self.height - height)


class Paper(NamedTuple):
    width: float
    height: float
