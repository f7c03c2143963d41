"""Charts and single figures for prose, worked out by the engine when the site is built."""

import json
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path
from typing import Any

from rushlight import catalogue
from rushlight.dice.sources import chance
from rushlight.errors import Refused, nearest
from rushlight.game.simulate import simulate
from rushlight.procedures.dungeon_roll import danger
from rushlight.procedures.dungeon_roll.table import RollTable
from rushlight.procedures.dungeon_turns.rule_sets import RuleSet
from rushlight.procedures.grayrock.night import waylays
from rushlight.procedures.hexcrawl.encounters import odds_chart
from rushlight.rules.durations import duration_chart, survival
from rushlight.rules.parley import reaction_chart
from rushlight.tables.library import library
from rushlight.view.charts import Chart
from rushlight.words import decimal, percent
from rushlight_site.bundle import archives, assets, vendor

SIMULATIONS = Path(__file__).with_name("simulations.json")
"""Thousands of games take minutes, so `make bench` plays them and writes this."""
ROUTE_GAMES = 400
_WINS = ("won", "escaped")


def win_rate(result: dict[str, Any]) -> float:
    return float(sum(result["outcomes"].get(name, 0) for name in _WINS) / result["games"])


def _simulated(group: str, title: str, across: str) -> Chart:
    results = json.loads(SIMULATIONS.read_text(encoding="utf-8"))[group]
    games = next(iter(results.values()))["games"]
    return Chart(
        f"{title}, over {games:,} games each", across, list(results), {"Wins": [*map(win_rate, results.values())]}
    )


def _route(bot: str, fast: bool) -> float:
    def play() -> bytes:
        return json.dumps(
            simulate(catalogue.find("grayrock"), ROUTE_GAMES, "routes", bot, 200, {"fast_streets": fast})
        ).encode()

    rules = assets.content_hash(
        archives.engine_files(library(), {})
    )  # kept until the rules change, to spare `mkdocs serve`
    return win_rate(json.loads(vendor.cached(f"routes-{bot}-{fast}-{ROUTE_GAMES}-{rules}.json", play)))


def _routes() -> Chart:
    bots = ["streets", "sensible", "alleys"]
    series = {
        name: [_route(bot, fast) for bot in bots] for name, fast in (("Fast streets", True), ("As played", False))
    }
    return Chart(f"Escapes by choice of route, over {ROUTE_GAMES} games each", "the way taken", bots, series)


def _within(rules: str, turns: int) -> Fraction:
    return library().get(RuleSet, rules).chance_within(turns)


def _wanderers() -> Chart:
    series = {name: [float(_within(name, turns)) for turns in range(1, 19)] for name in ("classic", "3d6", "delve")}
    return Chart("The chance of having met a wandering monster", "turns", [str(turn) for turn in range(1, 19)], series)


def _roll_table(name: str) -> tuple[list[str], int]:
    table = library().get(RollTable, name)
    return table.kinds(), table.die


_CHARTS: dict[str, Callable[[], Chart]] = {
    "durations-1d6": lambda: duration_chart("1d6"),
    "durations-2d4": lambda: duration_chart("2d4"),
    "wanderers": _wanderers,
    "reactions-classic": lambda: reaction_chart("classic", 0),
    "reactions-3d6": lambda: reaction_chart("3d6", 0),
    "hex-encounters-3d": lambda: odds_chart(6),
    "hex-encounters-2d": lambda: odds_chart(12),
    "salt-abbey-danger": lambda: danger.danger_chart(*_roll_table("salt-abbey")),
    "salt-abbey-first-fight": lambda: danger.first_fight_chart(*_roll_table("salt-abbey")),
    "drowned-mill-danger": lambda: danger.danger_chart(*_roll_table("drowned-mill")),
    "krawl-bots": lambda: _simulated("krawl-bots", "First-level adventures won", "bot"),
    "krawl-levels": lambda: _simulated("krawl-levels", "Adventures won by the sensible bot", "level"),
    "grayrock-bots": lambda: _simulated("grayrock-bots", "Escapes made", "bot"),
    "grayrock-routes": _routes,
    "starfighters-bots": lambda: _simulated("starfighters-bots", "Patrols won", "bot"),
}
_FIGURES: dict[str, Callable[..., str]] = {
    "mean-duration": lambda dice, method: decimal(sum(survival(dice, method)), 2),
    "lasts": lambda dice, method, turns: percent(survival(dice, method)[int(turns) - 1]),
    "wanderer-within": lambda rules, turns: percent(_within(rules, int(turns))),
    "rooms-to-fight": lambda table: decimal(danger.rooms_to_fight(*_roll_table(table))),
    "fight-at": lambda table, dice: percent(danger.kind_chances(*_roll_table(table), int(dice))["combat"]),
    "waylaid": lambda square: percent(chance(lambda dice: waylays(dice, square == "street"))),
    "escapes": lambda bot, streets: percent(_route(bot, streets == "fast")),
}


def chart(name: str) -> str:
    if name not in _CHARTS:
        raise Refused(f"There is no chart '{name}'. {nearest(name, _CHARTS)}")
    return _CHARTS[name]().html()


def figure(asked: str) -> str:
    """Such as `mean-duration 1d6 progressive`."""
    name, *arguments = asked.split() or [""]
    if name not in _FIGURES:
        raise Refused(f"There is no figure '{name}'. {nearest(name, _FIGURES)}")
    try:
        return _FIGURES[name](*arguments)
    except (TypeError, ValueError, IndexError) as error:
        raise Refused(f"The figure '{name}' cannot be worked out from {arguments}: {error}") from None
