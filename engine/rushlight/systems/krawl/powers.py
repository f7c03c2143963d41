"""What a hero's items, advances and quirks do in a fight."""

from collections.abc import Callable, Iterator

from rushlight.adventure.bindings import FIGHT, Binding, bound, compiled
from rushlight.adventure.items import Moment, Use
from rushlight.adventure.scripts import run_line, sheet_for
from rushlight.game.play import Play
from rushlight.game.world import World
from rushlight.script.embedded import Effect
from rushlight.script.lookahead import Lookahead
from rushlight.systems.krawl.battle import Battle
from rushlight.systems.krawl.fight_effects import FightContext
from rushlight.systems.krawl.foes import Foe
from rushlight.systems.krawl.hero import Hero
from rushlight.systems.krawl.heroes import stock


def trigger(play: Play, battle: Battle, who: Hero, moment: Moment, foe: Foe) -> None:
    for key, feature in who.features(play.world.library).items():
        if moment in feature.when:
            _play(play, FightContext(play.world, who, battle=battle, foe=foe, gift=key), feature.when[moment])


def uses(world: World, battle: Battle, who: Hero, foe: Foe) -> Iterator[tuple[str, Use, str]]:
    """Each with its gift's key, and why it cannot be used now."""
    for key, feature in who.features(world.library).items():
        if not feature.use:
            continue
        if stock(world.library, who) < feature.use.cost:
            yield key, feature.use, "It costs more than is left."
        elif f"{who.id} {key}" in battle.used:
            yield key, feature.use, "It works once a fight."
        else:
            bout = FightContext(world, who, battle=battle, foe=foe, gift=key)
            useful = foreseen(bout, feature.use, _helps)
            yield key, feature.use, "" if useful else "It would do nothing now."


def foreseen(bout: FightContext, use: Use, judge: Callable[[Binding, FightContext, Effect], float]) -> float:
    script = compiled(use.line, FIGHT, bout.world.library.site)
    values = sheet_for(script, FIGHT, bout).values
    ahead = Lookahead(script, values, lambda change: judge(bound(change.name, FIGHT), bout, change))
    return ahead.worth(script.steps[0].block)


def _helps(binding: Binding, bout: FightContext, change: Effect) -> bool:
    return binding.helps(bout, change)


def use(play: Play, battle: Battle, who: Hero, key: str) -> None:
    feature = who.features(play.world.library)[key]
    assert feature.use
    who.spent += feature.use.cost
    if feature.use.spent:
        who.items.remove(key.partition("/")[2])
    elif not feature.use.cost:
        battle.used.append(f"{who.id} {key}")
    what = f"the {feature.name}" if feature.name[0].islower() else feature.name
    play.mention(f"{who.name} uses {'up ' if feature.use.spent else ''}{what}.")
    _play(play, FightContext(play.world, who, battle=battle, foe=battle.aimed_at(), gift=key), feature.use.line)


def _play(play: Play, bout: FightContext, line: str) -> None:
    script = compiled(line, FIGHT, play.world.library.site)
    with play.remarking():
        run_line(play, script, FIGHT, bout)
