"""What an action works with: the world, the dice, the journal and the stack of scenes."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rushlight.dice.generator import Generator
from rushlight.dice.rolling import Roll
from rushlight.dice.sources import Dice, Seeded
from rushlight.game import journal
from rushlight.game.answers import Answer, Answered
from rushlight.game.procedure import Procedure
from rushlight.game.scene import Scene, Stack
from rushlight.game.world import Record, World
from rushlight.shapes import Secret, copied
from rushlight.tables.drawing import Drawer, shipped
from rushlight.tables.table import Table
from rushlight.view.fields import integer
from rushlight.view.screen import Entry, Tone
from rushlight.words import slug

STREAMS = ("open", "secret", "scenery", "aside")


@dataclass
class Streams(Record, tag="streams"):
    """Separate streams, so that a secret roll or a free roll never changes the next open one. States are in hex."""

    states: Secret[dict[str, str]]

    @classmethod
    def seeded(cls, seed: str) -> "Streams":
        return cls({name: f"{Generator.seeded(f'{name} {seed}').state:x}" for name in STREAMS})


@dataclass
class Drawn(Record, tag="drawn"):
    """The rows already taken from tables that do not repeat."""

    rows: Secret[dict[str, list[int]]] = field(default_factory=dict)


@dataclass
class OwnTable(Record, tag="own-table"):
    """The game's own copy of a user's table, so that its save works on any device."""

    table: Table


class Play:
    """`dice` are rolled in the open. `secret` dice show only to the referee. `scenery` is chance that nobody rolls."""

    def __init__(self, world: World, procedure: Procedure, own_dice: bool, answers: Sequence[Answer], aside: bool):
        self.world = world
        self.procedure = procedure
        self.page = journal.Page()
        self._streams = {name: Generator(int(state, 16)) for name, state in world.peek(Streams).states.items()}
        self._rolls: list[Roll] = []
        self._secret_rolls: list[Roll] = []
        self.dice = Answered(self._streams["aside" if aside else "open"], self._rolls)
        self.dice.own, self.dice.answers = own_dice, answers
        self.secret: Dice = Seeded(self._streams["secret"], self._secret_rolls)
        self.scenery = self._streams["aside" if aside else "scenery"]
        self._stack = world.get(Stack)
        self._rule = self._stack.scenes[-1].rule if self._stack.scenes and not aside else ""

    def say(self, text: str, tone: Tone = "", rule: str = "") -> None:
        """Writes in the journal, beside the open rolls made since the last line."""
        self.page.entries.append(Entry(text, self._rolls[:], tone, rule or self._rule if self._rolls else ""))
        self._rolls.clear()

    def flush(self, rule: str = "") -> None:
        """Journals any open rolls that changed nothing, and so need no words."""
        if self._rolls:
            self.say("", rule=rule)

    def whisper(self, text: str) -> None:
        """Writes in the referee's journal, beside the secret rolls made since the last whisper."""
        self.page.whispers.append((len(self.page.entries), Entry(text, self._secret_rolls[:], "secret")))
        self._secret_rolls.clear()

    def ask(self, question: str, default: int, low: int, high: int) -> int:
        return self.dice.ask(integer("value", question, default, low, high))

    def table(self, name: str) -> Table | None:
        return self.world.peek(OwnTable, slug(name)).table if self.world.has(OwnTable, slug(name)) else shipped(name)

    def drawer(self, dice: Dice | None = None) -> Drawer:
        return Drawer(dice or self.dice, self.table, self.world.get(Drawn).rows)

    def colour(self, table: str) -> str:
        """A line of description from a table. Nobody wants to roll for it, or to see its dice."""
        return self.drawer(Seeded(self.scenery)).text(table)

    def on_top(self, scene: Scene) -> bool:
        """False once something has interrupted `scene`, or the game has ended."""
        return self._stack.scenes[-1] is scene and not self._stack.outcome

    def push(self, scene: Scene) -> None:
        """The stack takes a copy, as a save would, so two scenes never share an object."""
        scene = copied(self.procedure.recast(self, scene) if self.procedure.recast else scene)
        self._stack.scenes.append(scene)
        self._rule = scene.rule
        scene.begin(self)

    def finish(self, result: str = "done") -> None:
        """Ends the top scene. The first scene has nobody to report to, so its result is the game's outcome."""
        if len(self._stack.scenes) == 1:
            self._stack.outcome = result
            return
        scene = self._stack.scenes.pop()
        self._rule = self._stack.scenes[-1].rule
        self._stack.scenes[-1].resume(self, scene, result)

    def close(self) -> None:
        self.flush()
        if self._secret_rolls:
            self.whisper("")
        journal.write(self.world, self.page)
        self.world.put(Streams({name: f"{stream.state:x}" for name, stream in self._streams.items()}))
