"""The other side of a Krawl fight, and how it keeps pace with the heroes."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from rushlight.adventure.bestiary import Creature, Foes
from rushlight.words import capital, with_article

MOST_FOES = 6


class Strength(NamedTuple):
    """The Power added to every foe, how many of a band have an extra wound, and a boss's extra wounds."""

    power: int
    toughened: int
    boss_wounds: int


_BY_LEVEL = (
    (1, 3, 2), (2, 1, 1), (3, 2, 1), (4, 2, 2), (5, 3, 2), (6, 2, 2), (8, 0, 2), (8, 3, 3), (9, 3, 3), (10, 3, 3),
)  # fmt: skip


def at_level(level: int) -> Strength:
    """What keeps pace with heroes of that level."""
    return Strength(*_BY_LEVEL[level - 1])


@dataclass
class Foe:
    """`stunned` counts the actions that it will lose. It is given its `id` when the fight begins.

    It means to do `act` next, to the hero `mark`. A boss who has just lost an action is too `wary` to lose the next.
    """

    name: str
    power: int
    left: int
    full: int
    knack: str = ""
    stunned: int = 0
    boss: bool = False
    fled: bool = False
    id: str = ""
    kind: str = ""
    title: str = "a foe"
    act: str = ""
    mark: str = ""
    wary: bool = False
    weakened: int = 0
    shielded: bool = False
    furious: bool = False
    """It has a second, plain blow in each round, which no stun stops."""
    frenzy: int = 0
    """So many more of those."""
    art: str = ""
    exposed: bool = False
    """The next blow that wounds it does so once more."""

    @property
    def extra_blows(self) -> int:
        return self.furious + self.frenzy

    @classmethod
    def of(cls, creature: Creature, power: int, extra_wounds: int = 0) -> "Foe":
        wounds = max(creature.krawl.wounds + extra_wounds, 1)
        foe = cls(capital(creature.name), creature.krawl.power + power, wounds, wounds, creature.krawl.knack)
        foe.kind = creature.kind
        foe.art = creature.art
        foe.title = creature.name if creature.name == creature.plural else with_article(creature.name)
        return foe

    def wounds_with(self, lowest: int) -> int:
        """The least that its hit needs on the die, where most need `lowest`."""
        return max(lowest - 1, 1) if self.knack == "brute" else lowest

    def stun(self, actions: int) -> bool:
        if not self.wary:
            self.stunned = max(self.stunned, 1 if self.boss else actions)
        return not self.wary

    def flee(self) -> None:
        self.left = 0
        self.fled = True


def band(foes: Foes, strength: Strength) -> list[Foe]:
    count = min(foes.count, MOST_FOES)
    found = [Foe.of(foes.creature, strength.power, int(number < strength.toughened)) for number in range(count)]
    for number, foe in enumerate(found if count > 1 else (), 1):
        foe.name = f"{foe.name} {number}"
    return found


def boss_of(creature: Creature, strength: Strength, heroes: int) -> Foe:
    boss = Foe.of(creature, strength.power, strength.boss_wounds)
    boss.left = boss.full = for_party(boss.full, heroes)
    return replace(boss, boss=True)


def for_party(count: int, heroes: int) -> int:
    """Numbers are written for four heroes."""
    return max(count * heroes // 4, 1)
