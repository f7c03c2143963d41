"""An encounter in the dark: sneak by, confront it, or run."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from rushlight.game.play import Play
from rushlight.game.scene import Move, Scene
from rushlight.game.world import World
from rushlight.procedures.grayrock import messenger as man
from rushlight.procedures.grayrock.escapes import Waylayer
from rushlight.procedures.grayrock.messenger import Messenger
from rushlight.rules import two_d
from rushlight.words import capital, counted

_CONFRONTING = {"kick": "Kick it", "coin": "Give a coin", "brawl": "Use your fists", "fight": "Draw sword"}


@dataclass
class Waylaid(Scene, tag="waylaid"):
    """Finishes "past" or "fallen". Once `seen`, there is no more sneaking."""

    rule: ClassVar[str] = "grayrock#encounters"

    foe: Waylayer
    count: int
    in_alley: bool
    seen: bool = False

    def prompt(self, world: World) -> str:
        who = capital(counted(self.count, self.foe.name, self.foe.plural))
        return f"{who}, Power {self.foe.power}. {'You are seen.' if self.seen else 'You are not seen yet.'}"

    def _modifier(self, messenger: Messenger, how: str) -> int:
        return {
            "sneak": man.SNEAK + self.in_alley - (self.count - 1),
            "run": man.RUN - 2 * man.ANKLE * messenger.ankle,
            "confront": 0 if self.foe.manner == "coin" else man.FIGHT,
            "pistol": man.FIGHT + man.PISTOL,
            "dagger": man.FIGHT,
        }[how]

    def moves(self, world: World) -> Iterator[Move]:
        messenger, manner = world.peek(Messenger), self.foe.manner

        def odds(how: str) -> Fraction:
            return two_d.chance_of(self._modifier(messenger, how), self.foe.power)

        yield Move(self.sneak, "Sneak", chance=odds("sneak"), hint="1 turn", barred="You have been seen." * self.seen)
        if manner == "coin" and messenger.coins:
            yield Move(self.confront, _CONFRONTING[manner], chance=Fraction(1), hint=f"{messenger.coins} left")
        else:
            yield Move(
                self.confront,
                "Plead" if manner == "coin" else _CONFRONTING[manner],
                chance=odds("confront"),
                hint="to hit" * (manner == "fight"),
            )
        yield Move(self.run, "Run", chance=odds("run"), hint="noisy")
        if manner == "fight":
            yield Move(
                self.fire,
                "Pistol",
                chance=odds("pistol"),
                hint="loud",
                barred="" if messenger.pistols else "Both are empty.",
            )
            yield Move(
                self.throw,
                "Dagger",
                chance=odds("dagger"),
                hint="quiet",
                barred="" if messenger.dagger else "It is gone.",
            )

    def _tries(self, play: Play, how: str) -> bool:
        return two_d.task(play.dice, capital(how), self._modifier(play.world.get(Messenger), how), self.foe.power)

    def sneak(self, play: Play) -> None:
        if self._tries(play, "sneak"):
            play.world.get(Messenger).turns -= 1
            play.say(f"You wait in the shadows. {self.foe.passed}", "good")
            play.finish("past")
        else:
            play.say("You are seen.", "bad")
            self._they_act(play)

    def run(self, play: Play) -> None:
        away = self._tries(play, "run")
        play.say(
            "You take to your heels, and lose them." if away else "You run, and are headed off.",
            "good" if away else "bad",
        )
        play.world.get(Messenger).make_noise(play)
        if away:
            play.finish("past")
        else:
            self._they_act(play)

    def confront(self, play: Play) -> None:
        messenger, manner = play.world.get(Messenger), self.foe.manner
        if manner == "coin" and messenger.coins:
            messenger.coins -= 1
            self._fell(play, "A coin changes hands.")
        elif not self._tries(play, "confront"):
            play.say("It does no good." if manner == "coin" else "You miss.")
            self._they_act(play)
        elif manner != "fight":
            self._fell(play, "It works.")
        elif two_d.wounds(play.dice):
            self._fell(play, f"Your sword finds the {self.foe.name}.")
        else:
            play.say(f"The {self.foe.name} reels.")
            self._they_act(play, stunned=1)

    def fire(self, play: Play) -> None:
        messenger = play.world.get(Messenger)
        messenger.pistols -= 1
        hit = self._tries(play, "pistol")
        play.say("The shot splits the night." if hit else "The shot goes wide.", "" if hit else "bad")
        messenger.make_noise(play, 2)
        if hit:
            play.say("One falls, and the rest scatter." if self.count > 1 else f"The {self.foe.name} falls.", "good")
            play.finish("past")
        else:
            self._they_act(play)

    def throw(self, play: Play) -> None:
        play.world.get(Messenger).dagger = False
        if self._tries(play, "dagger"):
            self._fell(play, "The dagger flies true.")
        else:
            play.say("The dagger clatters away into the dark.")
            self._they_act(play)

    def _fell(self, play: Play, how: str) -> None:
        self.count -= 1
        play.say(f"{how} {'' if self.count else self.foe.beaten}".strip(), "good")
        if self.count:
            self._they_act(play)
        else:
            play.finish("past")

    def _they_act(self, play: Play, stunned: int = 0) -> None:
        """A stun costs the messenger his next action, so they strike again."""
        messenger, self.seen = play.world.get(Messenger), True
        if self.foe.manner in ("coin", "kick"):
            play.say(f"The {self.foe.name} raises a din.")
            messenger.make_noise(play)
        if self.foe.manner == "coin":
            play.finish("past")
            return
        reeling = False
        for _ in range(self.count - stunned):
            if two_d.task(play.dice, "Defend", man.DEFEND, self.foe.power):
                play.say("You keep out of harm's way.")
            elif not messenger.take_hit(play, f"The {self.foe.name} draws blood.", "You are knocked reeling."):
                reeling = True
            if messenger.fallen:
                play.finish("fallen")
                return
        if reeling:
            self._they_act(play)
