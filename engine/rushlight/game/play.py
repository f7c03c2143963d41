"""Scenes, and the `Play` that their moves work with. Each is written in terms of the other, so they share a file."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, ClassVar, NamedTuple, TypeVar

from rushlight.dice.sources import Dice, Seeded
from rushlight.errors import Refused
from rushlight.fields import integer
from rushlight.game.answers import Answer, Answered
from rushlight.game.events import REMARK, Beat, Event, Gist, Line, Noted, Said, Tone, Warned, Whispered, Withheld
from rushlight.game.journal import Journal
from rushlight.game.moves import IN_SIGHT, Move
from rushlight.game.narrator import Narrator
from rushlight.game.streams import Drawn, Streams
from rushlight.game.world import Record, World
from rushlight.shapes import Tagged, copied
from rushlight.tables.roller import TableRoller, find_table

MOST_REACTIONS = 1_000


class Scene(Tagged):
    """A dataclass with a permanent `tag`. Moves come from the top scene of the stack.

    Offering moves must change nothing, and read no `Secret`.
    """

    rule: ClassVar[str] = ""
    """The page and anchor that this scene's rolls link to."""

    def begin(self, play: "Play") -> None:
        """Called once, when the scene is pushed."""

    def moves(self, world: World) -> Iterable[Move]:
        raise NotImplementedError

    def moves_at(self, world: World, spot: str, referee: bool) -> Iterable[Move]:
        """The moves of a tapped place. Each is given it as `at`."""
        return ()

    def moves_for(self, world: World, who: str) -> Iterable[Move]:
        """Those that the player of one character may make, from their own seat."""
        return ()

    def for_the_referee(self, world: World, moves: list[Move]) -> list[Move]:
        """`moves` as the referee's view offers them, with any more. This alone may read a `Secret`."""
        return moves

    def resume(self, play: "Play", scene: Any, result: str) -> None:
        """For authors: `scene`, which was above this one, has finished with a word."""


class Result:
    """What a scene hands down when it finishes."""


@dataclass
class Ending(Result):
    """The result of a scene that may be a whole game, whose `outcome` it then is."""

    outcome: str


class Request:
    """Something that a scene needs played, without saying by which rules."""

    def usual(self) -> Scene | None:
        """The scene that plays it when no director chooses another."""
        return None


class Modifier(NamedTuple):
    label: str
    amount: int


class Director(Scene):
    """A scene that others are played above. It keeps a say in them from wherever it is in the stack."""

    def receive(self, play: "Play", result: Result) -> None:
        """The scene above has finished."""

    def answer(self, play: "Play", request: Request) -> Scene | None:
        """The scene that is to play `request`, if this one wants to choose."""
        return None

    def react(self, play: "Play", event: Event) -> None:
        """Called for each event in turn, when the move ends."""

    def run_pending(self, play: "Play") -> None:
        """Called when all have reacted, and again after anything that it sets off. It starts what has been waiting."""

    def moves_above(self, world: World, top: Scene) -> Iterable[Move]:
        """Moves to offer beside those of the top scene."""
        return ()

    def moves_about(self, world: World, spot: str) -> Iterable[Move]:
        """The referee's moves on a `Leaf` of its own, whatever is on top. Each is given the `spot` as `at`."""
        return ()

    def rearrange(self, world: World, top: Scene, moves: list[Move]) -> None:
        """May change where all that is offered sits and how it is labelled, or withhold some of it."""

    def is_brisk(self, world: World) -> bool:
        """Whether lines of routine are to be left out."""
        return False

    def modifiers(self, world: World, check: str) -> Iterable[Modifier]:
        """What this scene adds to the check of that name."""
        return ()


S = TypeVar("S", bound=Scene)


@dataclass
class Stack(Record, tag="stack"):
    scenes: list[Scene] = field(default_factory=list)
    outcome: str = ""

    @property
    def directors(self) -> list[Director]:
        return [scene for scene in self.scenes if isinstance(scene, Director)]

    def find(self, kind: type[S]) -> S | None:
        return next((scene for scene in self.scenes if isinstance(scene, kind)), None)

    def moves_at(self, world: World, spot: str, referee: bool) -> list[Move]:
        about = [move for scene in self.directors if referee for move in scene.moves_about(world, spot)]
        return about or list(self.scenes[-1].moves_at(world, spot, referee))

    def moves(self, world: World, referee: bool = False) -> list[Move]:
        """What the directors offer comes first under More."""
        if self.outcome:
            return []
        top = self.scenes[-1]
        moves = list(top.moves(world))
        beneath = [scene for scene in self.directors if scene is not top]
        lent = [move for scene in beneath for move in scene.moves_above(world, top)]
        if lent:
            more = next((at for at, move in enumerate(moves) if move.group not in IN_SIGHT), len(moves))
            moves[more:more] = lent
        for scene in beneath:
            scene.rearrange(world, top, moves)
        return top.for_the_referee(world, moves) if referee else [move.unspoilt() for move in moves]


class Play:
    """`dice` are rolled in the open. `secret` dice show only to the referee. `scenery` is chance that nobody rolls."""

    def __init__(self, world: World, own_dice: bool = False, answers: Sequence[Answer] = (), aside: bool = False):
        self.world = world
        self.events: list[Event] = []
        self._keeping_back = self._remarking = False
        self._unsaid = ""
        self._stack = world.get(Stack)
        self._streams = world.peek(Streams).generators()
        self.narrator = Narrator(self._stack.scenes[-1].rule if self._stack.scenes and not aside else "")
        self.dice = Answered(self._streams["aside" if aside else "open"], self.narrator.rolls)
        self.dice.own, self.dice.answers = own_dice, answers
        self.secret: Dice = Seeded(self._streams["secret"], self.narrator.secret_rolls)
        self.scenery = self._streams["aside" if aside else "scenery"]

    def emit(self, event: Event) -> None:
        """The directors react to it when the move ends. A line is told beside the rolls just made."""
        if self._keeping_back and type(event) is Said:
            event = Withheld(event.line._replace(moment=""))
        if self._remarking and type(event) is Said:
            event = Said(event.line._replace(gist=REMARK))
        self.events.append(event)
        if isinstance(event, Said):
            self.narrator.tell(event.line, event.audience, showable=isinstance(event, Withheld))

    def say(
        self,
        text: str,
        tone: Tone = "",
        rule: str = "",
        beat: Beat | None = None,
        gist: Gist | None = None,
    ) -> None:
        self.emit(Said(Line(text, tone, rule, beat, gist)))

    @property
    def brisk(self) -> bool:
        return any(director.is_brisk(self.world) for director in self._stack.directors)

    def mention(self, text: str, tone: Tone = "", rule: str = "") -> None:
        """A line of routine. A brisk game keeps only its rolls, unless the move has nothing else to say."""
        if self.brisk:
            self.flush(rule)
            self._unsaid = text
        else:
            self.say(text, tone, rule)

    def moment(self, title: str, art: str) -> None:
        """Begins a big moment, which takes the whole screen until the next. `art` is a sign, a kind or an emblem."""
        self.emit(Said(Line(title, "heading", moment=art)))

    @contextmanager
    def told_first(self) -> Iterator[None]:
        """For a premise, which cannot be told until all that it speaks of has been made."""
        lines, events = len(self.narrator.entries), len(self.events)
        yield
        self.narrator.bring_forward(lines)
        self.events[:] = self.events[events:] + self.events[:events]

    @contextmanager
    def remarking(self) -> Iterator[None]:
        """Within this, whatever is said is a `REMARK`."""
        was, self._remarking = self._remarking, True
        try:
            yield
        finally:
            self._remarking = was

    def whisper(self, text: str) -> None:
        self.emit(Whispered(Line(text)))

    def picture(self, address: str, words: str, secret: bool = False) -> None:
        self.emit((Whispered if secret else Said)(Line(words, picture=address)))

    def withhold(self, text: str) -> None:
        """A whisper that the referee can show to the players with one tap."""
        self.emit(Withheld(Line(text)))

    def note(self, text: str, tone: Tone = "note", rule: str = "") -> None:
        """A line for whoever runs the game. It is never shared."""
        self.emit(Noted(Line(text, tone, rule)))

    def warn(self, text: str) -> None:
        """Of something that the user brought."""
        self.emit(Warned(Line(text, "note")))

    @contextmanager
    def behind_screen(self, hidden: bool = True) -> Iterator[None]:
        """Within this, real dice are still asked for, but only the referee sees what is rolled, and why."""
        was = self.dice.record, self.dice.veiled
        if hidden:
            self.dice.record, self.dice.veiled = self.narrator.secret_rolls, True
        try:
            yield
        finally:
            self.dice.record, self.dice.veiled = was

    @contextmanager
    def kept_back(self, hidden: bool = True) -> Iterator[None]:
        """Within this, whatever is said is withheld, and its dice are behind the screen."""
        was, self._keeping_back = self._keeping_back, self._keeping_back or hidden
        try:
            with self.behind_screen(hidden):
                yield
        finally:
            self._keeping_back = was

    @property
    def page(self) -> int:
        """The number that this move's page of the journal will have."""
        return self.world.peek(Journal).pages + 1

    def flush(self, rule: str = "") -> None:
        """Journals any open rolls that changed nothing, and so need no event."""
        self.narrator.flush(rule)

    def ask(self, question: str, default: int, low: int, high: int) -> int:
        return self.dice.ask(integer("value", question, default, low, high))

    def roller(self, dice: Dice | None = None, brought: bool = False) -> TableRoller:
        """Only a table that the user `brought` finds their others, so one that is named Weather is not the game's."""
        library = self.world.library if brought else self.world.library.site
        return TableRoller(dice or self.dice, partial(find_table, library), self.world.get(Drawn).rows)

    def colour(self, table: str) -> str:
        """A line of description from a table. Nobody wants to roll for it, or to see its dice."""
        return self.roller(Seeded(self.scenery)).text(table)

    @property
    def top(self) -> Scene | None:
        """None once the game has ended."""
        return None if self._stack.outcome else self._stack.scenes[-1]

    def on_top(self, scene: Scene) -> bool:
        """False once something has interrupted `scene`, or the game has ended."""
        return self.top is scene

    def push(self, scene: Scene) -> None:
        """The stack takes a copy, as a save would, so two scenes never share an object."""
        scene = copied(scene)
        self._stack.scenes.append(scene)
        self.narrator.rule = scene.rule
        scene.begin(self)

    def request(self, request: Request) -> bool:
        """Has `request` played by the scene that the lowest director chooses, or else the usual one, if it has one."""
        chosen = (director.answer(self, request) for director in self._stack.directors)
        scene = next(filter(None, chosen), None) or request.usual()
        if scene:
            self.push(scene)
        return scene is not None

    def finish(self, result: Result | str = "done") -> None:
        """Ends the top scene. The first scene has nobody to report to, so its result is the game's outcome."""
        if len(self._stack.scenes) == 1:
            assert isinstance(result, Ending | str)
            self.end(result if isinstance(result, str) else result.outcome)
            return
        scene = self._stack.scenes.pop()
        beneath = self._stack.scenes[-1]
        self.narrator.rule = beneath.rule
        if isinstance(result, Result):
            assert isinstance(beneath, Director)
            beneath.receive(self, result)
        else:
            beneath.resume(self, scene, result)

    def end(self, outcome: str) -> None:
        """Ends the game. The scenes stay, so that the last screen can show them."""
        self._stack.outcome = outcome

    def close(self, by_referee: Callable[[], bool] = bool) -> None:
        """Lets the directors react, to each other too, and then writes the move into the world."""
        most = len(self.events) + MOST_REACTIONS
        if not self.events:
            self._run_pending()
        for event in self.events:
            for director in self._stack.directors:
                director.react(self, event)
            if event is self.events[-1]:
                self._run_pending()
            if len(self.events) > most:
                raise Refused("The rules set each other off without end, so the move was not made.")
        if self._unsaid and not any(isinstance(event, Said) for event in self.events):
            self.say(self._unsaid)
        written = self.world.get(Journal)
        written.pages += 1
        self.world.put(self.narrator.finished_page(written.pages, by_referee()), written.pages)
        self.world.put(Streams.of(self._streams))

    def _run_pending(self) -> None:
        for director in self._stack.directors:
            if self.top:
                director.run_pending(self)
