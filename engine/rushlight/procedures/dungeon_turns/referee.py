"""What a referee running their own module may set by hand. Each is journalled."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rushlight.dice.odds import odds
from rushlight.dice.sources import Seeded
from rushlight.game.play import Play
from rushlight.game.scene import Move, Paper
from rushlight.game.world import Record, World
from rushlight.procedures.dungeon_turns.tracker import Tracker
from rushlight.rules import clock
from rushlight.rules.bestiary import Foes, brings_nobody
from rushlight.rules.own_tables import wandering_row
from rushlight.rules.parley import first_reaction
from rushlight.rules.party import Party
from rushlight.shapes import Secret
from rushlight.view.charts import grid
from rushlight.view.fields import integer
from rushlight.view.markup import joined, tag
from rushlight.view.screen import Look

DAY = 144


@dataclass
class Prerolled(Record, tag="prerolled"):
    rows: Secret[list[list[str]]] = field(default_factory=list)


def referee_moves(world: World, depth: int) -> Iterator[Move]:
    tracker, party = world.peek(Tracker), world.peek(Party)
    rules = tracker.rules
    supplies = [
        integer("turn", "It is turn", tracker.turn, 1, 100_000),
        integer("torches", "Torches", party.torches, 0, 999),
        integer("oil", "Flasks of oil", party.oil, 0, 999),
        integer("gold", "Gold pieces", party.gold, 0, 10**9),
    ]
    settings = [
        integer("check_every", "Check for wanderers every so many turns", rules.check_every, 1, 144),
        integer(
            "chance",
            "Chance in 6" if rules.check_dice == "1d6" else "Encounter on this or less",
            rules.chance,
            0,
            int(odds(rules.check_dice).high),
        ),
        integer("torch", "Turns that a torch burns", rules.torch, 1, 144),
        integer("oil", "Turns that a flask burns", rules.oil, 1, 144),
    ]
    checks = [integer("checks", "How many checks", 24, 1, 100)]
    yield Move(correct, "Correct time and supplies", fields=supplies, group="Referee", referee=True)
    yield Move(set_rules, "Checks and lights", fields=settings, group="Referee", referee=True)
    yield Move(preroll, "Pre-roll a sheet of checks", {"depth": depth}, checks, group="Referee", referee=True)


def correct(play: Play, turn: int, torches: int, oil: int, gold: int) -> None:
    tracker, party = play.world.get(Tracker), play.world.get(Party)
    skipped = max(turn - tracker.turn, 0)
    clock.spend(play.world, skipped * clock.TURN)
    for _ in range(min(skipped, DAY)):  # so that effects run down, and the party tires
        tracker.mark_off(play, [])
    tracker.turn, party.torches, party.oil, party.gold = turn, torches, oil, gold
    for light in tracker.lights:
        light.lit = min(light.lit, turn)
    play.say(f"It is turn {turn}, with {torches} torches, {oil} flasks of oil and {gold:,} gp.", "ruling")
    if not 0 < skipped <= DAY:
        tracker.burn(play)


def set_rules(play: Play, **numbers: int) -> None:
    rules = play.world.get(Tracker).rules
    vars(rules).update(numbers)
    checks = f"Check every {rules.check_every} turns, with a chance of {rules.chance} on {rules.check_dice}"
    play.say(f"{checks}. A new torch burns {rules.torch} turns, and a flask {rules.oil}.", "ruling")


def preroll(play: Play, depth: int, checks: int) -> None:
    tracker, dice = play.world.peek(Tracker), Seeded(play.scenery)
    rules, rows = tracker.rules, [["Turn", "Check", "Who", "Reaction"]]
    first = -(-tracker.turn // rules.check_every)
    for turn in range(first * rules.check_every, (first + checks) * rules.check_every, rules.check_every):
        result, who, mood = rules.wandering_check(dice, moving=True), "", ""
        if result == "encounter":
            row = wandering_row(play, dice, depth)
            who = row.text
            if not brings_nobody(row):
                foes = Foes.from_row(play.world, dice, row)
                who, mood = foes.seen(), first_reaction(dice, rules.style, foes.creature.reaction)
        rows.append([str(turn), result or "nothing", who, mood])
    play.world.put(Prerolled(rows))
    play.say(f"{checks} checks are pre-rolled. Print them from the menu, in the referee's view.", "ruling")


def referee_papers(world: World, look: Look) -> Iterator[Paper]:
    title = "Wandering checks and reactions"
    if look.referee and world.has(Prerolled):
        rows = world.peek(Prerolled).rows
        yield Paper(
            "Print the pre-rolled checks", "checks.html", lambda: joined(tag("h1", "", title), grid(rows, title))
        )
