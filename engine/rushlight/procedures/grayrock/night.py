"""The night itself: the climbs, the squares between them, and the coming of dawn."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from rushlight.dice.sources import Dice
from rushlight.game.play import Play
from rushlight.game.scene import KEYS, Move, Scene, Stack
from rushlight.game.simulate import Tally
from rushlight.game.world import Record, World
from rushlight.procedures.grayrock import messenger as man
from rushlight.procedures.grayrock.board import Board
from rushlight.procedures.grayrock.escapes import STEPS, STREET, Escape, Stage, Waylayer, ground, start_of, step
from rushlight.procedures.grayrock.messenger import Messenger
from rushlight.procedures.grayrock.waylaid import Waylaid
from rushlight.rules import two_d
from rushlight.view.screen import Figure, Look, Panel, Stat
from rushlight.words import capital, counted

CLIMBS = {"castle": "Climb down from the castle.", "up": "Climb the town wall.", "down": "Climb down its far side."}
_CLIMBED = {
    "castle": "You go down the castle wall like a spider.",
    "up": "You haul yourself on to the town wall.",
    "down": "You drop into the long grass, outside the town.",
}
_LABELS = {"back": "Back", "left": "Up", "right": "Down", "ahead": "Ahead"}


def waylays(dice: Dice, in_street: bool) -> bool:
    return dice.in_six(3 if in_street else 2, "Encounter")


@dataclass
class Route(Record, tag="route"):
    """The game's own copy of its escape, and of the foes on its charts."""

    escape: Escape
    foes: dict[str, Waylayer]


@dataclass
class Night(Scene, tag="night"):
    """Finishes "escaped", "fallen" or "dawn". `over` is set once a stage is done, but for any encounter it brought."""

    rule: ClassVar[str] = "grayrock#crossing-the-town"

    fast: bool
    number: int = -1
    trail: list[tuple[int, int]] = field(default_factory=list)
    climb: Literal["", "castle", "up", "down"] = ""
    over: bool = False
    sights: int = 0

    def _stage(self, world: World) -> Stage:
        return world.peek(Route).escape.stages[self.number]

    def begin(self, play: Play) -> None:
        escape = play.world.peek(Route).escape
        self.sights = play.scenery.below(100)
        play.say(escape.name, "heading")
        play.say(escape.opening)
        self._next_stage(play)

    def _next_stage(self, play: Play) -> None:
        escape, messenger = play.world.peek(Route).escape, play.world.get(Messenger)
        if self.number + 1 == len(escape.stages):
            play.say(escape.victory, "good")
            play.finish("escaped")
            return
        self.number, self.over = self.number + 1, False
        stage = self._stage(play.world)
        self.trail, self.climb = [start_of(stage.squares)], "castle" if stage.walled else ""
        messenger.turns, messenger.noise = stage.turns, messenger.noise // 2
        play.say(stage.opening)

    def when(self, world: World) -> str:
        return f"{self._stage(world).name} · {counted(max(world.peek(Messenger).turns, 0), 'turn')} left"

    def status(self, world: World) -> list[Stat]:
        messenger = world.peek(Messenger)
        return [
            Stat(f"Wounds {messenger.wounds}/{man.HEALTH}", "bad" if messenger.wounds > 1 else ""),
            Stat(f"Noise {messenger.noise}", "bad" if messenger.noise > 1 else ""),
            *[Stat("Ankle", "bad")] * messenger.ankle,
            Stat(counted(messenger.pistols, "pistol")),
            Stat(counted(messenger.ropes, "rope")),
        ]

    def prompt(self, world: World) -> str:
        stage = self._stage(world)
        return (
            CLIMBS.get(self.climb)
            or f"Which way? Trouble is likelier on the {stage.street}{', but it is quick' * self.fast}."
        )

    def figure(self, world: World, look: Look) -> Figure:
        stage, stack = self._stage(world), world.peek(Stack)
        moving = not self.climb and len(stack.scenes) == 1 and not stack.outcome
        return Board(stage.squares, stage.walled, self.fast, self.trail, moving)

    def panels(self, world: World, look: Look) -> Iterator[Panel]:
        messenger, foes = world.peek(Messenger), world.peek(Route).foes
        kit = (
            f"{counted(messenger.pistols, 'loaded pistol')}, "
            f"{counted(messenger.ropes, 'rope')}, {counted(messenger.coins, 'coin')}"
        )
        yield Panel("You carry", [f"A sword, {'a dagger, ' * messenger.dagger}{kit}."])
        rows = [
            [str(face), foes[name].name, foes[name].count, str(foes[name].power)]
            for face, name in enumerate(self._stage(world).chart, 1)
        ]
        yield Panel("Encounters", grid=[["d6", "Who", "How many", "Power"], *rows])

    def moves(self, world: World) -> Iterator[Move]:
        messenger, stage = world.peek(Messenger), self._stage(world)
        if self.climb:
            for rope, label in ((False, "Climb by hand"), (True, "Use a rope")):
                odds, hint = two_d.chance_of(self._climbing(messenger, rope)), f"{messenger.ropes} left" * rope
                barred = "You have left both ropes behind." * (rope and not messenger.ropes)
                yield Move(self.climb_wall, label, {"rope": rope}, chance=odds, hint=hint, barred=barred)
            return
        for direction in STEPS:
            there = step(stage.squares, self.trail[-1], direction, self.fast)
            hint = "" if there is None else stage.street if ground(stage.squares, *there) == STREET else stage.alley
            hint += " ×2" * (there != step(stage.squares, self.trail[-1], direction, False))
            yield Move(
                self.go,
                _LABELS[direction],
                {"direction": direction},
                hint=hint,
                barred="" if there else "There is no way through.",
                group=KEYS,
                spot=direction,
            )
        yield Move(
            self.lie_low, "Lie low", hint="2 turns, less noise", barred="" if messenger.noise else "All is quiet."
        )

    def _climbing(self, messenger: Messenger, rope: bool) -> int:
        return man.CLIMB + man.ROPE * rope - man.ANKLE * messenger.ankle

    def climb_wall(self, play: Play, rope: bool) -> None:
        messenger, climb = play.world.get(Messenger), self.climb
        climbed = two_d.task(play.dice, "Climb", self._climbing(messenger, rope))
        messenger.ropes -= rope and (climbed or climb != "up")
        if climbed:
            play.say(_CLIMBED[climb], "good", "grayrock#climbs")
        elif climb == "up":
            messenger.turns -= 1
            play.say("You slide back, in a rattle of mortar.", "bad", "grayrock#climbs")
        else:
            play.say("You fall the last ten feet.", "bad", "grayrock#climbs")
            messenger.ankle |= not messenger.take_hit(
                play, "Something cracks. That is a wound.", "You have turned your ankle."
            )
        if climbed or climb != "up":
            self.climb, self.over = "down" if climb == "up" else "", climb == "down"
        if not climbed and not messenger.fallen:
            self._check(play)
        self._carry_on(play)

    def go(self, play: Play, direction: str) -> None:
        stage = self._stage(play.world)
        there = step(stage.squares, self.trail[-1], direction, self.fast)
        assert there
        self.trail.append(there)
        play.world.get(Messenger).turns -= 1
        play.world.get(Tally).add("street moves" if ground(stage.squares, *there) == STREET else "alley moves")
        if there[0] == len(stage.squares[0]) - 1:
            self.climb, self.over = "up" if stage.walled else "", not stage.walled
        if not self._check(play):
            self.sights += 1
            way = stage.street if ground(stage.squares, *there) == STREET else stage.alley
            play.say(f"{capital(way)}. {stage.sights[self.sights % len(stage.sights)] if stage.sights else ''}".strip())
        self._carry_on(play)

    def lie_low(self, play: Play) -> None:
        messenger = play.world.get(Messenger)
        messenger.turns, messenger.noise = messenger.turns - 2, messenger.noise - 1
        play.say(f"You lie still until the hue and cry moves on. Noise {messenger.noise}.")
        self._carry_on(play)

    def _check(self, play: Play) -> bool:
        stage, foes = self._stage(play.world), play.world.peek(Route).foes
        in_street, noise = ground(stage.squares, *self.trail[-1]) == STREET, play.world.peek(Messenger).noise
        if not waylays(play.dice, in_street):
            return False
        alarm = noise if in_street else max(noise - 1, 0)
        calls = [(foes[name].name, face) for face, name in enumerate(stage.chart, 1)]
        foe = foes[
            stage.chart[min(play.dice.roll(f"1d6{alarm:+}" if alarm else "1d6", "Who", calls=calls.copy).total, 6) - 1]
        ]
        count = max(play.dice.total(foe.count, "How many"), 1)
        play.say(foe.met, "bad")
        play.world.get(Tally).add("encounters")
        play.push(Waylaid(foe, count, not in_street))
        return True

    def resume(self, play: Play, scene: Scene, result: str) -> None:
        self._carry_on(play)

    def _carry_on(self, play: Play) -> None:
        messenger = play.world.get(Messenger)
        if not play.on_top(self):
            return
        if messenger.fallen:
            play.say("The third wound. The letter will be found on you.", "bad")
            play.finish("fallen")
        elif self.over:
            self._next_stage(play)
        elif messenger.turns <= 0 and self.climb != "down":
            play.say("The sky greys. There is nowhere left to hide.", "bad")
            play.finish("dawn")
