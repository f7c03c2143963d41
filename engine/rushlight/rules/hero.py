"""A character's block for Kevin's Krawl, and its one conversion to the 3d6 skills."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from rushlight.shapes import Within

Profession = Literal["soldier", "scientist", "rogue", "doctor", "wizard"]
PROFESSIONS: tuple[Profession, ...] = get_args(Profession)
ATTRIBUTES = ("strength", "dexterity", "intelligence", "spirit")
PRIME = dict(zip(PROFESSIONS, ("strength", "intelligence", "dexterity", "intelligence", "spirit"), strict=True))
TOP_LEVEL = 10
KNACK = 2
"""What a profession adds to its own kind of task."""

SKILLS_3D6 = {
    "HT": ("strength", "soldier"),
    "Forced Entry": ("strength", "soldier"),
    "DX": ("dexterity", ""),
    "Stealth": ("dexterity", "rogue"),
    "Lockpicking": ("dexterity", "rogue"),
    "Traps": ("dexterity", "rogue"),
    "Search": ("intelligence", "rogue"),
    "Tracking": ("intelligence", "rogue"),
    "Navigation": ("intelligence", "scientist"),
    "Perception-based Navigation": ("intelligence", "scientist"),
    "Naturalist": ("intelligence", "doctor"),
    "Survival": ("intelligence", "soldier"),
    "Perception": ("intelligence", ""),
    "Hearing": ("intelligence", ""),
    "Vision": ("intelligence", ""),
    "Will": ("spirit", "wizard"),
}
"""The attribute behind each 3d6 skill, and the profession that is trained in it."""

Score = Annotated[int, Within(0, 12)]


@dataclass
class Hero:
    """`spent` counts the spell points, flasks or dressings used since the last rest."""

    profession: Profession
    strength: Score = 0
    dexterity: Score = 0
    intelligence: Score = 0
    spirit: Score = 0
    level: Annotated[int, Within(1, TOP_LEVEL)] = 1
    wounds: Score = 0
    spent: int = 0
    gear: list[str] = field(default_factory=list)

    @property
    def full_health(self) -> int:
        return 3 + (self.level >= 5) + (self.level >= 9)

    @property
    def health(self) -> int:
        return max(self.full_health - self.wounds, 0)

    @property
    def mastery(self) -> int:
        return (self.level - 1) // 3

    def modifier(self, attribute: str, trained: str = "") -> int:
        score: int = getattr(self, attribute)
        return score + self.mastery + KNACK * (trained == self.profession)

    def skill(self, name: str) -> int:
        """10 + attribute, and 2 more in one's own line of work. A hero travels light, at Move 4."""
        if name not in SKILLS_3D6:
            return 4 if name == "Move" else 0
        return 10 + self.modifier(*SKILLS_3D6[name]) - self.mastery
