"""The pool drawn as dice, above the chance of each kind of result."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from rushlight.shapes import Within
from rushlight.view.ink import Box, Drawing, jitter, label, outline, path, stroke
from rushlight.view.markup import Child, tag
from rushlight.words import counted, percent

_PIPS = ("4", "08", "048", "0268", "02468", "023568")


@dataclass
class Handful(Drawing, tag="pool"):
    """`faces` are those of the last roll; dice that have joined since are blank."""

    dice: Annotated[int, Within(1, 30)]
    die: int
    faces: list[int]
    chances: dict[str, float]

    def box(self) -> Box:
        return 0, 0, 340, 200

    def caption(self) -> str:
        return f"{counted(self.dice, 'die', 'dice')} in the pool. " + ", ".join(
            f"{kind} {percent(share)}" for kind, share in self.chances.items()
        )

    def _die(self, index: int) -> Child:
        shape = stroke([(0, -19), (19, 15), (-19, 15), (0, -19)]) if self.die == 4 else outline(-16, -16, 32, 32)
        face = self.faces[index] if index < len(self.faces) else 0
        if self.die != 6 or not face:
            return path("solid" if face else "hot", shape), label(0, 8, str(face or "?"), "large")
        return path("solid", shape), (
            tag("circle", "pawn", cx=int(at) % 3 * 8 - 8, cy=int(at) // 3 * 8 - 8, r=3.6) for at in _PIPS[face - 1]
        )

    def ink(self) -> Iterator[Child]:
        across, scale = (7, 1) if self.dice <= 14 else (10, 0.7)
        for index in range(self.dice):
            row, column = divmod(index, across)
            x = 170 + (column - (min(self.dice - row * across, across) - 1) / 2) * 46 * scale
            y = 54 + (row - (self.dice - 1) // across / 2) * 46 * scale
            yield tag(
                "g",
                "",
                self._die(index),
                transform=f"translate({x:g} {y:g}) rotate({jitter(index * 13, 7) * 14:.0f}) scale({scale})",
            )
        for index, (kind, share) in enumerate(self.chances.items()):
            x = 30 + index * 56
            yield path("series-0" if kind == "combat" else "series-1", f"M{x - 16} 182v{-share * 56:.1f}h32V182z")
            yield label(x, 177 - share * 56, percent(share), "name"), label(x, 196, kind.replace("-", " "))
