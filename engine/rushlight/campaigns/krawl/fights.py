"""Who stands against the party in a Krawl fight. They are as strong as their place is dangerous."""

from dataclasses import replace
from fractions import Fraction

from rushlight.adventure.bestiary import Creature, Foes
from rushlight.adventure.checks import gathered
from rushlight.adventure.fights import FightRequest
from rushlight.campaigns.krawl import sites, threat
from rushlight.campaigns.krawl.clash import PRESSING, Clash
from rushlight.campaigns.krawl.records import Journey, Site, Threads, ThreatState
from rushlight.game.world import World
from rushlight.systems.krawl import foes
from rushlight.systems.krawl.acts import Act
from rushlight.systems.krawl.foes import Foe, Strength
from rushlight.systems.krawl.hero import Heroes

RESERVES = 2
CHIEF_POWER, CHIEF_WOUNDS = 8, 3
"""Before the place's danger is added."""
VILLAIN_POWER, VILLAIN_WOUNDS = 1, 17
"""More than that, less what the lieutenants have given up."""
MOST_ALLIES = 4
_WEAKENED_POWER, _WEAKENED_WOUNDS = 1, 3


_BY_DANGER = (
    (0, 1, 1), (1, 3, 2), (3, 2, 3), (4, 3, 4), (6, 2, 4), (7, 2, 5), (8, 2, 5), (9, 2, 5), (10, 3, 6), (11, 3, 6),
)  # fmt: skip


def _strength(world: World, danger: int) -> Strength:
    power, toughened, boss_wounds = _BY_DANGER[danger - 1]
    return Strength(power + world.peek(ThreatState).power, toughened, boss_wounds)


def clash(world: World, request: FightRequest, danger: int, site: Site | None, wandering: bool) -> Clash:
    """The wild is not stocked to suit anybody, so only so many of a crowd can get at the party."""
    met, heroes = request.foes, len(world.peek(Heroes).present)
    fight = Clash(met, request.edge, mortal=True, purse=(1 + danger) * wandering)
    if world.peek(Journey).expeditions:  # by now the cards are enough
        fight.shown = world.library.ids(Act)
    if met.leader and site:
        _with_chief(world, fight, site, heroes)
    else:
        most = max(min(heroes + 1, (sites.BAND + 1) // met.creature.krawl.wounds), 1)
        fight.enemies = foes.band(Foes(met.kind, met.creature, min(met.count, most)), _strength(world, danger))
    return fight


def _own_power(world: World, site: Site) -> int:
    more = VILLAIN_POWER - _WEAKENED_POWER * threat.weaknesses(world).count("power")
    return CHIEF_POWER - site.weakness + more * (site.role == "stronghold")


def best_chance(world: World, site: Site) -> Fraction:
    """That the party's best would hit its chief, on the order to attack."""
    power = _own_power(world, site) + _strength(world, site.danger).power
    checks = (gathered(world, how, who) for who in world.peek(Heroes).present for how in ("melee", "shoot"))
    return max(checks, key=lambda check: check.total).plus("attacking", PRESSING).chance(power)


def _with_chief(world: World, fight: Clash, site: Site, heroes: int) -> None:
    met, strength = fight.foes, _strength(world, site.danger)
    own = met.leader == site.chief.name
    creature = world.library.get(Creature, site.chief.creature if own and site.chief.creature else met.kind)
    power, wounds, guards = _own_power(world, site) if own else CHIEF_POWER, CHIEF_WOUNDS, met.count - 1
    if own:
        fight.tactic = site.chief.tactic
    if own and site.role == "stronghold":
        weak = threat.weaknesses(world)
        wounds += VILLAIN_WOUNDS - _WEAKENED_WOUNDS * weak.count("wounds")
        wounds -= min(max(world.peek(Threads).allies, -MOST_ALLIES), MOST_ALLIES)
        if "scheme" in weak:
            fight.tactic = ""
    block = replace(creature.krawl, power=power, wounds=max(wounds, 1))
    chief: Foe = foes.boss_of(replace(creature, name=met.leader, plural=met.leader, krawl=block), strength, heroes)
    chief.furious = fight.final = own and site.role == "stronghold"
    fight.phases = 1
    count = guards + (RESERVES if fight.tactic == "rallies" else 0)
    minions = foes.band(Foes(met.kind, met.creature, count), strength)
    fight.enemies, fight.reserve = [*minions[:guards], chief], minions[guards:]
