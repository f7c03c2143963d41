"""A character of the Krawl."""

from bisect import bisect
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated

from rushlight.adventure.characters import Character
from rushlight.adventure.items import Feature
from rushlight.adventure.party import PartyOf
from rushlight.adventure.scripts import Context
from rushlight.adventure.stats import StatRule
from rushlight.content.library import Library
from rushlight.game.play import Modifier, Play
from rushlight.shapes import Within
from rushlight.systems.krawl.features import TOP_LEVEL, Advance, Quirk
from rushlight.systems.krawl.professions import Profession

MOST_HEALTH = 9
HARDIER_AT = (5, 9)
"""The levels that bring another point of health."""
BASE = 10
"""Of another rule set's stat, before an attribute is added."""


@dataclass
class Hero(Character, tag="hero"):
    """`spent` counts the spell points, flasks or dressings used since the last rest.

    `quirks` has how each was come by, and `hardy` is the health that they and `advances` add.
    """

    profession: str = ""
    level: Annotated[int, Within(1, TOP_LEVEL)] = 1
    wounds: Annotated[int, Within(0, 12)] = 0
    spent: int = 0
    advances: list[str] = field(default_factory=list)
    quirks: dict[str, str] = field(default_factory=dict)
    hardy: Annotated[int, Within(-20, 20)] = 0

    @property
    def full_health(self) -> int:
        return min(max(3 + self.hardy + bisect(HARDIER_AT, self.level), 2), MOST_HEALTH)

    @property
    def health(self) -> int:
        return max(self.full_health - self.wounds, 0)

    @property
    def choices(self) -> int:
        """The advances still to be picked."""
        return max(self.level - 1 - len(self.advances), 0)

    @property
    def mastery(self) -> int:
        return (self.level - 1) // 3

    def heal(self, wounds: int) -> None:
        self.wounds = max(self.wounds - wounds, 0)

    def gain(self, name: str, quirk: Quirk, story: str) -> None:
        """`story` is how they came by it."""
        self.quirks[name] = story
        self.hardy += quirk.health
        self.wounds = min(self.wounds, self.full_health - 1)

    def injuries(self, library: Library) -> list[str]:
        return [name for name in self.quirks if library.has(Quirk, name) and library.get(Quirk, name).kind == "injury"]

    def stat(self, library: Library, name: str) -> int:
        """Worked out from an attribute, unless the player gave a figure."""
        if name in self.sheet:
            return self.sheet[name]
        rule = library.get(StatRule, name) if library.has(StatRule, name) else StatRule()
        figure = BASE + self.figure(rule.attribute) if rule.attribute else rule.hero
        return figure + sum(bonus.amount for bonus in self.bonuses(library, name))

    def features(self, library: Library) -> dict[str, Feature]:
        found = super().features(library)
        for kind, names in ((Advance, self.advances), (Quirk, self.quirks)):
            found |= {f"{kind.section}/{name}": library.get(kind, name) for name in names if library.has(kind, name)}
        return found

    def bonuses(self, library: Library, name: str) -> list[Modifier]:
        amount = library.get(Profession, self.profession).bonuses.get(name)
        return [*([Modifier(self.profession, amount)] if amount else []), *super().bonuses(library, name)]

    def aptitude(self, library: Library, check: str, attribute: str) -> list[Modifier]:
        profession = library.get(Profession, self.profession)
        if check in profession.by_prime and self.figure(profession.prime) > self.figure(attribute):
            attribute = profession.prime
        return [*super().aptitude(library, check, attribute), Modifier("level", self.mastery)]

    def health_bar(self) -> tuple[int, int]:
        return self.health, self.full_health

    def art(self, library: Library) -> str:
        return library.get(Profession, self.profession).art if library.has(Profession, self.profession) else ""

    def hurt(self, play: Play, cause: str) -> None:
        """It never takes the last point of health."""
        if self.health > 1:
            self.wounds += 1
            play.say(f"{self.name} is wounded by {cause}.", "bad")
        else:
            super().hurt(play, cause)

    def rest(self, wounds: int) -> None:
        self.heal(wounds)
        self.spent = 0


# The party, in a game where every member is a hero. Only the type checker sees a difference.
if TYPE_CHECKING:
    Heroes = PartyOf[Hero]
else:
    Heroes = PartyOf


@dataclass
class HeroContext(Context):
    """Where a line or a tale is played, in a game of heroes."""

    hero: Hero

    @property
    def party(self) -> Heroes:
        return self.world.peek(Heroes)
