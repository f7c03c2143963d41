"""Whole games played by bots, which see only the player's screen."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from rushlight.dice.generator import Generator
from rushlight.errors import Refused, nearest
from rushlight.game.game import Game
from rushlight.game.procedure import Bot, Procedure
from rushlight.game.world import Record
from rushlight.view.screen import Button, Look, Screen

UNFINISHED = "unfinished"


@dataclass
class Tally(Record, tag="tally"):
    """Things that a procedure counts for its closing record and for simulations, such as encounters."""

    counts: dict[str, int] = field(default_factory=dict)

    def add(self, what: str, number: int = 1) -> None:
        self.counts[what] = self.counts.get(what, 0) + number


def open_buttons(screen: Screen) -> list[Button]:
    return [button for button in screen.buttons if not (button.barred or button.referee)]


def first_of(screen: Screen, *names: str) -> Button:
    """The first open button with the earliest of `names`, or else the first of all."""
    buttons = open_buttons(screen)
    return next((button for name in names for button in buttons if button.name == name), buttons[0])


def random_bot(seed: str) -> Bot:
    generator = Generator.seeded(f"bot {seed}")
    return lambda screen: generator.pick(open_buttons(screen))


def bot_for(procedure: Procedure, name: str, seed: str) -> Bot:
    if name not in ("random", *procedure.bots):
        raise Refused(f"{procedure.name} has no bot {name!r}. {nearest(name, ['random', *procedure.bots])}")
    return procedure.bots.get(name) or random_bot(seed)


def usual_bot(procedure: Procedure) -> str:
    return next(iter(procedure.bots), "random")


def chosen_by(bot: Bot, game: Game) -> Button:
    """A question about a roll or a stat gets its usual answer."""
    screen = game.screen(Look(), entries=0)
    return first_of(screen) if game.waiting else bot(screen)


def take_turn(game: Game, bot: Bot) -> None:
    button = chosen_by(bot, game)
    game.do(button.name, **button.given)


def simulate(
    procedure: Procedure, games: int, seed: str, bot: str, max_actions: int, setup: dict[str, Any]
) -> dict[str, Any]:
    outcomes, counts, longest = Counter[str](), Counter[str](), 0
    for number in range(games):
        player = bot_for(procedure, bot, f"{seed}/{number}")
        game, actions = Game.begun(procedure, f"{seed}/{number}", setup), 0
        while not game.outcome and actions < max_actions:
            take_turn(game, player)
            actions += 1
        outcomes[game.outcome or UNFINISHED] += 1
        counts.update(game.world.peek(Tally).counts if game.world.has(Tally) else {}, actions=actions)
        longest = max(longest, actions)
    means = {what: round(total / games, 2) for what, total in sorted(counts.items())}
    return {"games": games, "bot": bot, "outcomes": dict(outcomes.most_common()), "means": means, "longest": longest}
