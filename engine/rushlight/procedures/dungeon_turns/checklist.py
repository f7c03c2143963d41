"""The delve rule set: each turn goes down a list, and time also runs in one-minute rounds."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rushlight.game.play import Play
from rushlight.game.scene import Move
from rushlight.game.world import World
from rushlight.procedures.dungeon_turns.delve import WANDERERS, Delve
from rushlight.procedures.dungeon_turns.tracker import Tracker
from rushlight.rules import clock
from rushlight.rules.party import Character, Party
from rushlight.words import counted

ACTIONS = {
    "explore": "Explore (methodical)",
    "search": "Search (methodical)",
    "work": "Work at a lock or door (methodical)",
    "watch": "Keep watch (methodical)",
    "rest": "Rest (methodical)",
    "hasty": "Something hasty (one round)",
}
TIRING_FIGHT = 10


@dataclass
class Checklist(Delve, tag="checklist"):
    """A turn is `begun` once actions are picked and the random encounter is checked for.

    One that was played in a single tap is `interrupted` by its encounter, and marked off when that is over.
    """

    begun: bool = False
    interrupted: bool = False
    checked: int = 0
    minute: int = 0
    actions: dict[str, str] = field(default_factory=dict)

    def when(self, world: World) -> str:
        return super().when(world) + f" · minute {self.minute + 1}" * (self.minute > 0)

    def prompt(self, world: World) -> str:
        if self.begun:
            return "Steps 3 to 5: doors, then movement and traps, then whoever is there."
        if world.peek(Tracker).lights:
            return "Step 1: pick each delver's action."
        return "Light up. Mappers are chosen under More." if world.peek(Tracker).turn == 1 else super().prompt(world)

    def moves(self, world: World) -> Iterator[Move]:
        tracker, picks = world.peek(Tracker), world.peek(Party).picking("delver", ACTIONS, self.actions)
        if self.site:
            yield from self.walking(world)
        if self.begun:
            yield Move(self.end_turn, "Mark it off", hint="step 6")
            yield Move(self.hasty_round, "A hasty round", hint="1 minute")
        else:
            yield Move(self.begin_turn, "Begin the turn", hint="same actions")
            yield Move(self.pick_actions, "Pick actions", fields=picks)
        if not self.site:
            yield Move(self.go_on, "Go on", hint="until something happens")
        yield Move(self.rest, "Rest", hint="everyone", group="The delve" * bool(self.site))
        yield tracker.lighting(world, "torch")
        yield Move(self.search, "Search", group="The delve")
        yield from self.other_moves(world)

    def pick_actions(self, play: Play, **picks: str) -> None:
        self.actions = {
            who.name: picks[f"delver_{place}"] for place, who in enumerate(play.world.peek(Party).present, 1)
        }
        self.begin_turn(play)

    def begin_turn(self, play: Play) -> None:
        self.begun = True
        picked = (f"{who.name}: {self.actions.get(who.name, 'explore')}" for who in play.world.peek(Party).present)
        play.say(f"Turn {play.world.peek(Tracker).turn}. {'; '.join(picked)}.")
        self.follow_up(play, self._step_two(play))

    def _step_two(self, play: Play) -> str:
        tracker = play.world.peek(Tracker)
        if self.checked == tracker.turn or tracker.turn % tracker.rules.check_every:
            return ""
        self.checked = tracker.turn
        result = self.check(play, moving=True)
        if result:
            minute = play.dice.roll("1d10", "Which minute", calls=lambda: [(str(n), n) for n in range(1, 11)]).total
            self.minute = max(self.minute, minute - 1)
            play.say(f"Something comes, in minute {self.minute + 1}.", "bad", WANDERERS)
        return result

    def trap_seen(self, play: Play) -> None:
        if self.begun:
            self.begun = False
            play.say("The delvers may change their actions for the rest of the turn.")

    def hasty_round(self, play: Play) -> None:
        play.say("A round goes by.")
        self._spend_rounds(play, 1)

    def _spend_rounds(self, play: Play, rounds: int) -> None:
        for _ in range(rounds):
            self.minute += 1
            if self.minute >= clock.TURN:
                self.take_time(play, "hurrying")
            else:
                play.world.get(Tracker).tick(play, "rounds")

    def end_turn(self, play: Play) -> None:
        moving = "explore" in (self.actions.get(who.name, "explore") for who in play.world.peek(Party).present)
        searching = "search" in self.actions.values()
        if moving and not self.site:
            if searching:
                self.look_for_secrets(play)
            self.move_on(play)
        elif searching:
            self.search(play)
        else:
            self.wait(play)

    def take_time(self, play: Play, doing: str) -> None:
        result = self._step_two(play)
        if result == "encounter" and self.minute < clock.TURN and play.on_top(self):
            self.interrupted = True
        else:
            walked = self.site and doing in ("moving", "retracing")
            everyone = [] if walked else play.world.get(Party).present
            resting = [
                who for who in everyone if doing == "resting" or (self.begun and self.actions.get(who.name) == "rest")
            ]
            if resting and self.minute:
                play.say("Only a whole turn counts as a rest.")
            self.mark_off(play, [] if self.minute else resting)
        self.follow_up(play, result)

    def follow_up(self, play: Play, result: str) -> None:
        super().follow_up(play, result)
        if self.interrupted and play.on_top(self):
            self.mark_off(play, [])

    def mark_off(self, play: Play, resting: list[Character]) -> None:
        play.world.get(Tracker).mark_off(play, resting, rounds=clock.TURN - min(self.minute, clock.TURN - 1))
        clock.spend(play.world, clock.TURN)
        self.begun, self.interrupted, self.minute = False, False, 0

    def after_fight(self, play: Play, seconds: int) -> None:
        minutes = -(-seconds // 60)
        if seconds >= TIRING_FIGHT:
            for who in play.world.get(Party).present:
                who.fp_lost += 1 + who.stat(play, "Encumbrance")
        play.say(
            f"The fight took {counted(minutes, 'minute')}."
            + " It costs each delver 1 FP, plus encumbrance." * (seconds >= TIRING_FIGHT)
        )
        self._spend_rounds(play, minutes)
