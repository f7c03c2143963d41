"""One game in play. Every action goes through here, and one that is refused or crashes changes nothing."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from rushlight.errors import Refused, nearest
from rushlight.game import history, journal, saves
from rushlight.game.answers import Answer, Unanswered
from rushlight.game.asides import asides
from rushlight.game.play import Drawn, Play, Streams
from rushlight.game.procedure import Procedure
from rushlight.game.scene import Move, Scene, Stack
from rushlight.game.waiting import Waiting
from rushlight.game.world import Record, World
from rushlight.shapes import Secret, to_data
from rushlight.view.fields import read_all
from rushlight.view.screen import Look, Panel, Screen

RECENT = 16


@dataclass
class Origin(Record, tag="origin"):
    """How the game began: the seed, and the set-up where it was not the default."""

    seed: Secret[str]
    setup: Secret[dict[str, Any]]


@dataclass
class Habits(Record, tag="habits"):
    """The player's own choices, which undo leaves alone."""

    name: str = ""
    own_dice: bool = False


@dataclass(frozen=True)
class Action:
    """A move that is on offer, with usable `arguments`."""

    name: str
    label: str
    arguments: dict[str, Any] = field(default_factory=dict)


class Game:
    def __init__(self, procedure: Procedure, world: World) -> None:
        self.procedure = procedure
        self.world = world

    @classmethod
    def begun(cls, procedure: Procedure, seed: str, setup: Mapping[str, object]) -> "Game":
        fields, world = procedure.setup(), World()
        values = read_all(fields, setup)
        chosen = {each.name: values[each.name] for each in fields if values[each.name] != each.default}
        for record in (Origin(seed, chosen), Streams.seeded(seed), Habits(), Stack(), Drawn()):
            world.put(record)
        world.put(journal.Journal())
        world.put(history.History())
        play = Play(world, procedure, False, (), aside=False)
        procedure.begin(play, **values)
        play.close()
        world.commit()
        return cls(procedure, world)

    @property
    def outcome(self) -> str | None:
        return self.world.peek(Stack).outcome or None

    def actions(self) -> list[Action]:
        return [
            Action(move.name, move.label, {**move.given, **read_all(move.fields, {})})
            for move in self.moves()
            if not (move.referee or move.barred)
        ]

    def do(self, action: Action | str, /, **arguments: object) -> None:
        if isinstance(action, Action):
            arguments = {**action.arguments, **arguments}
            action = action.name
        with self._whole_or_nothing():
            waiting = self.waiting
            if waiting is None:
                self._run(action, arguments, self.world.peek(Habits).own_dice, ())
                return
            move, values = _matching(self.world.get(Waiting).moves(), action, arguments)
            move.act(**values)
            if waiting.move:
                self._run(waiting.move, waiting.arguments, waiting.own_dice, waiting.answers)
            else:
                self._stop_waiting()

    def undo(self) -> None:
        """Takes back the last move, and the dice with it. A waiting roll is cancelled instead."""
        with self._whole_or_nothing():
            if self.waiting:
                self._stop_waiting()
            else:
                self._travel(forward=False)

    def redo(self) -> None:
        with self._whole_or_nothing():
            if self.waiting:
                raise Refused("Answer or cancel the waiting roll first.")
            self._travel(forward=True)

    def view(self, viewer: str = "player") -> dict[str, Any]:
        if viewer not in ("player", "referee"):
            raise Refused(f"A view is for the 'player' or the 'referee', not {viewer!r}.")
        look = Look(referee=viewer == "referee")
        return {**to_data(self.screen(look)), "panels": to_data(self.panels(look))}

    def save(self) -> str:
        return saves.written(self.procedure.name, self.world)

    # The rest is for the widgets and the tests.

    @property
    def waiting(self) -> Waiting | None:
        return self.world.peek(Waiting) if self.world.has(Waiting) else None

    @property
    def scenes(self) -> list[Scene]:
        """From the top down."""
        return self.world.peek(Stack).scenes[::-1]

    def set_habits(self, **habits: Any) -> None:
        vars(self.world.get(Habits)).update(habits)
        self.world.commit()

    def moves(self) -> list[Move]:
        if waiting := self.waiting:
            return list(waiting.moves())
        return [] if self.outcome else list(self.scenes[0].moves(self.world))

    def screen(self, look: Look, entries: int = RECENT) -> Screen:
        world, scenes, waiting = self.world, self.scenes, self.waiting
        screen = Screen(self.procedure.title, outcome=self.outcome or "")
        screen.when = next(filter(None, (scene.when(world) for scene in scenes)), "")
        screen.status = next(filter(None, (scene.status(world) for scene in scenes)), [])
        screen.figure = next(filter(None, (scene.figure(world, look) for scene in scenes)), None)
        screen.earlier, screen.latest = journal.recent(world, look.referee, entries)
        moves = self.moves()
        if waiting:
            screen.prompt = waiting.prompt()
            screen.earlier, screen.latest = screen.earlier + screen.latest, waiting.so_far
        elif screen.outcome:
            screen.prompt = self.procedure.endings.get(screen.outcome, "The game is over.")
        else:
            screen.prompt = scenes[0].prompt(world)
            if look.spot:
                screen.about = scenes[0].about(world, look)
                moves += scenes[0].moves_at(world, look.spot, look.referee)
        screen.buttons = [move.button() for move in moves]
        return screen

    def panels(self, look: Look) -> list[Panel]:
        found = {panel.title: panel for scene in self.scenes[::-1] for panel in scene.panels(self.world, look)}
        return list(found.values())

    def check_playable(self) -> None:
        """Refuses a game whose records have the right shapes, but do not hang together."""
        try:
            self.view("referee")
            self.world.peek(history.History)
            Play(self.world, self.procedure, self.world.peek(Habits).own_dice, (), aside=False)
        except Refused:
            raise
        except Exception as error:
            raise Refused(f"This game is damaged: its records do not agree ({type(error).__name__}).") from None
        finally:
            self.world.roll_back()

    @contextmanager
    def _whole_or_nothing(self) -> Iterator[None]:
        try:
            yield
        finally:
            self.world.roll_back()

    def _stop_waiting(self) -> None:
        self.world.drop(Waiting)
        self.world.commit()

    def _travel(self, forward: bool) -> None:
        history.travel(self.world, forward)
        try:
            self.screen(Look(), entries=0)
        except Exception:
            history.travel(self.world, not forward)
            raise Refused("That step of this game's history is damaged.") from None

    def _offered(self, name: str, arguments: Mapping[str, object]) -> tuple[list[Move], bool]:
        """The moves that `name` may mean, and whether they are asides."""
        moves = [] if self.outcome else list(self.scenes[0].moves(self.world))
        if "at" in arguments and not self.outcome:
            moves += self.scenes[0].moves_at(self.world, str(arguments["at"]), True)
        if all(move.name != name for move in moves):
            if aside := [move for move in asides() if move.name == name]:
                return aside, True
            if self.outcome:
                raise Refused("The game is over, and no move is left.")
        return moves, False

    def _run(self, name: str, arguments: Mapping[str, object], own_dice: bool, answers: Sequence[Answer]) -> None:
        moves, aside = self._offered(name, arguments)
        move, values = _matching(moves, name, arguments)
        play = Play(self.world, self.procedure, own_dice, answers, aside)
        try:
            move.act(play, **values)
        except Unanswered as stop:
            self.world.roll_back()
            self.world.put(Waiting(name, values, stop.question, list(answers), play.page.entries, own_dice))
            self.world.commit()
            return
        play.close()
        self.world.drop(Waiting)
        before = self.world.commit()
        before.pop(Waiting.tag, None)
        history.remember(self.world, before)


def _matching(moves: Iterable[Move], name: str, arguments: Mapping[str, object]) -> tuple[Move, dict[str, Any]]:
    offered = list(moves)
    named = [move for move in offered if move.name == name]
    if not named:
        raise Refused(f"{name!r:.40} is not on offer now. {nearest(str(name), {move.name for move in offered})}")
    fitting = [move for move in named if all(arguments.get(key, value) == value for key, value in move.given.items())]
    if not fitting:
        raise Refused(f"'{named[0].label}' is not on offer with {dict(arguments)!r:.80}.")

    def misfit(move: Move) -> tuple[bool, bool]:
        return not set(arguments) <= {*move.given, *(each.name for each in move.fields)}, bool(move.barred)

    move = min(fitting, key=misfit)
    if move.barred:
        raise Refused(move.barred)
    typed = {key: value for key, value in arguments.items() if key not in move.given}
    return move, {**move.given, **read_all(move.fields, typed)}
