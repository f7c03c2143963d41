"""Kevin's Krawl: a tile dungeon on 2d6, where only the players roll."""

from typing import Any

from rushlight.game.play import Play
from rushlight.game.procedure import Procedure
from rushlight.game.simulate import Tally, first_of, open_buttons
from rushlight.game.world import World
from rushlight.procedures.krawl import heroes
from rushlight.procedures.krawl.adventure import Adventure
from rushlight.procedures.krawl.crawl import Crawl, Quest
from rushlight.procedures.krawl.tiles import TileMap
from rushlight.rules.hero import TOP_LEVEL
from rushlight.rules.party import carried
from rushlight.shapes import copied
from rushlight.tables.library import library
from rushlight.view.fields import Field, choice, integer
from rushlight.view.screen import Button, Screen

ANY = "any"


def _setup() -> list[Field]:
    adventures = {name: adventure.name for name, adventure in library().all(Adventure).items()}
    return [
        choice("adventure", "Adventure", {ANY: "Whichever comes", **adventures}),
        integer("level", "Level", 1, 1, TOP_LEVEL),
        *heroes.hero_fields(),
    ]


def _begin(play: Play, adventure: str, level: int, party: str, veterans: str) -> None:
    company = play.world.put(heroes.company(party, veterans, level))
    chosen = play.scenery.pick(library().ids(Adventure)) if adventure == ANY else adventure
    play.world.put(Quest(copied(library().get(Adventure, chosen))))
    play.world.put(Tally())
    play.push(Crawl(heroes.party_level(company)))


def _sequel(world: World) -> dict[str, Any]:
    """The same heroes, in the next adventure of the library."""
    names = {adventure.name: name for name, adventure in library().all(Adventure).items()}
    order, played = list(names), world.peek(Quest).adventure.name
    return carried(world) | {
        "adventure": names[order[(order.index(played) + 1) % len(order)]] if played in names else ANY
    }


def sensible(screen: Screen) -> Button:
    """Heals the badly hurt, rests when battered, takes the best odds, and otherwise presses on."""
    buttons = open_buttons(screen)
    health = [[int(part) for part in stat.text.split()[-1].split("/")] for stat in screen.status]
    wounds, critical = sum(full - left for left, full in health), any(left < 2 for left, _ in health)
    before_boss = isinstance(screen.figure, TileMap) and any(
        tile.mark == "crown" for tile in screen.figure.tiles.values()
    )
    odds = max(
        (button for button in buttons if button.name in ("attempt", "sneak_past")),
        key=lambda each: (each.chance or 0) - 0.2 * (each.hint == "noisy"),
        default=None,
    )
    if odds and (odds.name == "attempt" or (odds.chance or 0) > 0.55):
        return odds
    remedies = [
        button
        for button in buttons
        if not button.group and (button.name == "dress_wound" or ((critical or before_boss) and button.name == "drink"))
    ]
    if remedies:
        return remedies[0]
    return first_of(screen, "play_round", "fight", *["rest"] * (wounds >= len(health)), "go_down", "press_on")


PROCEDURE = Procedure(
    "krawl",
    "Kevin's Krawl",
    "Four heroes, a stack of tiles, and something nasty at the bottom of it.",
    _begin,
    _setup,
    endings={
        "won": "Victory! The heroes gain a level.",
        "lost": "The party has fallen.",
        "retreated": "You live to try again.",
    },
    bots={"sensible": sensible},
    sequel=_sequel,
    fatal=("lost",),
)
