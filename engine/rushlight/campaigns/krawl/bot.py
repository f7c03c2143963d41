"""Leaders for simulations: a sensible one, and four who each neglect one thing."""

from dataclasses import dataclass, replace
from functools import partial

from rushlight.adventure.dungeon.bot import Explored, explored_now, way_on
from rushlight.adventure.dungeon.underground import Underground
from rushlight.adventure.items import CARRIED, item
from rushlight.campaigns.krawl import journeys, quests, town
from rushlight.campaigns.krawl.clash import Clash
from rushlight.campaigns.krawl.generalship import best_move
from rushlight.campaigns.krawl.records import Company, Journey, Site, ThreatState, Town, days_left, today
from rushlight.dice.generator import Generator
from rushlight.game.bots import Bot, Observation, Option
from rushlight.game.play import Stack
from rushlight.game.world import World
from rushlight.procedures.hexcrawl.expedition import Expedition
from rushlight.procedures.krawl import bot as krawl
from rushlight.systems.krawl.counsel import gift_worth
from rushlight.systems.krawl.hero import Heroes

_OPEN_DAYS = 30
_LAST_DAYS = 6
_SHOPPING = ("buy_potion", "buy_item", "treat", "train", "build", "hire", "pass_time")
_SIGNS = {"glint": 4, "quiet": 3, "odd": 2, "stirring": 1}


@dataclass
class Fortunes:
    """`wanted` is the aim of the quest in hand. `wares` are by how much each would add to the best hero for it."""

    party: Heroes
    krawl: krawl.Prospects
    day: int
    days_left: int | None
    aims: list[journeys.Aim]
    here: str
    at_home: bool
    bound: str
    explored: Explored | None
    wanted: str
    chief_beaten: bool
    wares: dict[str, float]
    reserves: int
    at_lair: bool


def _wares(world: World) -> dict[str, float]:
    library, worths = world.library, {}
    for name in world.peek(Town).wares:
        gains = []
        for who in world.peek(Heroes).present:
            held = [gift_worth(world, who, item(library, each)) for each in who.items]
            gains.append(gift_worth(world, who, item(library, name)) - (min(held) if len(held) >= CARRIED else 0))
        worths[name] = max(gains)
    return worths


def _prospects(world: World) -> krawl.Prospects:
    stack = world.peek(Stack)
    if isinstance(top := stack.scenes[-1], Clash) and not stack.outcome:
        return krawl.Prospects(world.peek(Heroes).present, False, [best_move(world, top)])
    return krawl.observe(world)


def observe(world: World) -> Fortunes:
    party, scene = world.peek(Heroes), world.peek(Stack).find(Underground)
    thread = quests.thread_at(world, scene.site) if scene else None
    at_home = town.at_home(world) and not scene
    return Fortunes(
        party,
        _prospects(world),
        today(world),
        days_left(world) if world.peek(ThreatState).threat else None,
        journeys.aims(world),
        world.peek(Expedition).band.believed,
        at_home,
        world.peek(Journey).bound,
        explored_now(world),
        quests.quest_of(world, thread).aim if thread else "",
        bool(scene and world.has(Site, scene.site) and world.peek(Site, scene.site).beaten),
        _wares(world) if at_home else {},
        len(world.peek(Company).home),
        bool(scene and scene.at_lair),
    )


def leader(seen: Observation[Fortunes], neglects: str = "") -> Option:
    """It `neglects` "fights", "choices", "preparing" or "time"."""
    known = seen.known
    if neglects == "fights" and seen.named("play_round"):
        return seen.first_of("play_round")
    if neglects == "choices" and (choices := seen.named("decide", "pick_advance")):
        return _chance(seen).pick(choices)
    if choice := krawl.best_choice(seen, known.krawl):
        return choice
    if seen.named("pursue", "step", "lodge"):
        return _above_ground(seen, neglects)
    if seen.named("walk"):
        return _below_ground(seen, neglects)
    if seen.named("sneak_by"):
        return _answer(seen)
    return seen.first_of("send_the_rest", "win", "part", "fight", "clear_room", "roll_pool", "ignore")


def _answer(seen: Observation[Fortunes]) -> Option:
    """A fight costs about a wound, and more to a party that is hurt."""
    known = seen.known
    fight, loot = -0.9 - 0.25 * _wounds(known), 0.6 * known.at_lair
    gains = {"sneak_by": loot - 0.8 * known.at_lair, "lure_off": loot - 0.1, "talk_to": 0.3}
    worths = {"fight": fight + loot + 0.2, "part": 0, "bribe": -1.1 + 0.6 * known.at_lair}
    for option in seen.named(*gains):
        worths[option.name] = option.chance * gains[option.name] + (1 - option.chance) * (worths["fight"] - 0.5)
    return max(seen.named(*worths), key=lambda option: worths[option.name])


def _chance(seen: Observation[Fortunes]) -> Generator:
    return Generator.seeded(f"{seen.known.day} {seen.known.party.gold} {[each.given for each in seen.options]}")


def _wounds(known: Fortunes) -> int:
    return sum(who.full_health - who.health for who in known.party.present)


def _battered(known: Fortunes) -> bool:
    return sum(who.health < 2 for who in known.party.present) >= 2 or len(known.party.present) < 3


def _remedy(seen: Observation[Fortunes], below: int) -> Option | None:
    """For a hero with less health than that. Potions come last."""
    for name in ("dress_wound", "mend", "drink"):
        for option in seen.named(name):
            who = seen.known.party.called(option.given["who"])
            if who.health < (below if name == "dress_wound" else 2):
                return option
    return None


def _below_ground(seen: Observation[Fortunes], neglects: str) -> Option:
    known = seen.known
    if not (known.explored and known.explored.place.dug):
        return way_on(seen, known.explored, homeward=_battered(known)) or seen.options[0]
    finished = not known.wanted and (known.chief_beaten or known.explored.place.achieved)
    hurried = known.days_left is not None and known.days_left < 3
    if not finished and (remedy := _remedy(seen, below=3)):
        return remedy
    wary = neglects == "time" and _wounds(known) > 1
    ways = _ways(seen, known.explored)
    if (finished or not ways or wary or (_battered(known) and not hurried)) and seen.named("go_home"):
        return seen.first_of("go_home")
    return ways[0] if ways else seen.first_of("walk")


def _ways(seen: Observation[Fortunes], explored: Explored) -> list[Option]:
    """The most inviting first. The chief is left until last, unless that is all that is wanted."""
    ways = []
    for option in seen.named("walk", "try_way"):
        way = explored.rooms[option.given.get("room", explored.place.here)].ways[option.given["direction"]]
        if way.to and way.to not in explored.rooms:
            appeal = _SIGNS.get(way.sign, 1.5 if seen.known.wanted in ("", "foe") else 0)
            ways.append((appeal - 0.6 * (option.name == "try_way"), option))
    return [option for _, option in sorted(ways, key=lambda way: -way[0])]


def _above_ground(seen: Observation[Fortunes], neglects: str) -> Option:
    known = seen.known
    if known.days_left is None and known.day > _OPEN_DAYS and seen.named("retire"):
        return seen.first_of("retire")
    if not known.at_home:
        aim = next((aim for aim in known.aims if aim.place == known.bound), None)
        if aim and aim.at == known.here and seen.named("enter"):
            resting = _wounds(known) > (0 if neglects == "time" else 2) and (known.days_left or 9) > 2
            return seen.first_of("camp", "enter") if resting else seen.first_of("enter")
        return seen.first_of("journey_on", "go_home", "camp", "lodge")
    if purchase := _purchase(seen, neglects):
        return purchase
    spent = any(who.spent for who in known.party.present)
    if _wounds(known) > 2 or (neglects == "time" and (_wounds(known) or spent)):
        return seen.first_of("lodge")
    aim = _next_aim(known, neglects)
    return next(
        (each for each in seen.named("pursue") if aim and each.given["place"] == aim.place), seen.first_of("lodge")
    )


def _purchase(seen: Observation[Fortunes], neglects: str) -> Option | None:
    known, party = seen.known, seen.known.party
    if neglects == "choices":
        options = seen.named(*_SHOPPING)
        return _chance(seen).pick(options) if options and not _chance(seen).one_in(4) else None
    if len(party.members) < 4 and (known.reserves or seen.named("hire")):
        option = seen.first_of("send_out", "hire")
        return replace(option, given={**option.given, "instead": ""}) if option.name == "send_out" else option
    if seen.named("build"):
        return seen.first_of("build")
    if party.potions < 2 and seen.named("buy_potion"):
        return seen.first_of("buy_potion")
    if seen.named("treat"):
        return seen.first_of("treat")
    wares = [option for option in seen.named("buy_item") if known.wares[option.given["name"]] > 0.7]
    if wares:
        return max(wares, key=lambda option: known.wares[option.given["name"]])
    if seen.named("buy_potion"):
        return seen.first_of("buy_potion")
    unhurried = (known.days_left or 99) > _LAST_DAYS + town.TRAINING_DAYS
    return seen.first_of("train") if unhurried and seen.named("train") else None


def _next_aim(known: Fortunes, neglects: str) -> journeys.Aim | None:
    """The threat's own places once the party is a match for them, or when time is short; quests until then."""
    level = sum(who.level for who in known.party.present) / len(known.party.present)
    enemy = [aim for aim in known.aims if aim.role != "quest"]
    if enemy and known.days_left is not None:
        if neglects == "preparing" or known.days_left <= _LAST_DAYS:
            return enemy[-1]
        if enemy[0].danger <= level + 0.5 or known.days_left <= _LAST_DAYS * len(enemy) - 4:
            return enemy[0]
    errands = [aim for aim in known.aims if aim.role == "quest" and (aim.days is None or aim.days > 2)]
    fitting = sorted(errands, key=lambda aim: (aim.danger == 0, max(aim.danger - level, 0), aim.days or 99))
    return next(iter((*fitting, *enemy)), None)


BOTS: dict[str, Bot] = {
    "sensible": leader,
    "only-rounds": partial(leader, neglects="fights"),
    "careless": partial(leader, neglects="choices"),
    "rushing": partial(leader, neglects="preparing"),
    "resting": partial(leader, neglects="time"),
}
