"""The names that a fight shares with the lines of items, advances and quirks."""

from dataclasses import dataclass, field
from typing import Protocol

from rushlight.adventure.bindings import effect, value
from rushlight.game.play import Play
from rushlight.script.embedded import Effect
from rushlight.systems.krawl.acts import is_plain, spoil
from rushlight.systems.krawl.battle import Battle
from rushlight.systems.krawl.effects import wound
from rushlight.systems.krawl.foes import Foe
from rushlight.systems.krawl.hero import HeroContext, Heroes
from rushlight.systems.krawl.heroes import standing, worst_hurt
from rushlight.systems.krawl.host import MOST_WEAKENED


class Appraisal(Protocol):
    """What a bot makes of the fight, in wounds saved."""

    later: dict[str, float]

    def wounding(self, foe: Foe, wounds: int) -> float: ...
    def stunning(self, foe: Foe, actions: int = 1) -> float: ...
    def snuffing(self, foe: Foe) -> float: ...


@dataclass(kw_only=True)
class FightContext(HeroContext):
    """`foe` is the target, or else the attacker. `gift` is the key of what has this line. Only a bot has `counsel`."""

    battle: Battle
    foe: Foe
    gift: str
    counsel: Appraisal = field(init=False)

    def struck_by(self, change: Effect) -> list[Foe]:
        """After a kill, what is aimed at the foe falls on the next."""
        living = self.battle.living if change.amount > 0 else []
        if change.name.endswith(" all") or not living:
            return living
        return [self.foe if self.foe.left else self.battle.reachable()[0]]


value("Health", "fight", lambda at: at.hero.health)
value("Front", "fight", lambda at: int(at.battle.in_front(at.world, at.hero)))
value("Foe", "fight", lambda at: at.foe.name, "")
value("Kind", "fight", lambda at: at.foe.kind, "")
value("Boss", "fight", lambda at: int(at.foe.boss))
value("Stunned", "fight", lambda at: int(at.foe.stunned > 0))
value("Plain", "fight", lambda at: int(is_plain(at.foe)))
value("Weakened", "fight", lambda at: at.foe.weakened)
value("Hurt", "fight", lambda at: sum(who.wounds > 0 for who in at.party.present))
value("Round", "fight", lambda at: max(at.battle.round, 1))
value("Order", "fight", lambda at: at.battle.order, "")
value("Foes", "fight", lambda at: len(at.battle.living))


def _partners(at: FightContext) -> int:
    return sum(who.id != at.hero.id and at.gift in who.features(at.world.library) for who in standing(at.party))


value("Partners", "fight", _partners)


def _harm_done(at: FightContext, change: Effect) -> float:
    counsel, snuffs = at.counsel, at.battle.snuffs()
    return sum(counsel.wounding(foe, change.amount) + counsel.snuffing(foe) * snuffs for foe in at.struck_by(change))


@effect("Harm", "fight", worth=_harm_done)
@effect("Harm all", "fight", worth=_harm_done)
def _harm(play: Play, at: FightContext, change: Effect) -> None:
    for foe in at.struck_by(change):
        foe.left = max(foe.left - change.amount, 0)
        play.say(f"{foe.name} {'is wounded' if foe.left else 'falls'}.", "good")
        if foe.boss:
            at.battle.striker = at.hero.id
        at.battle.snuff(play, foe)


def _time_won(at: FightContext, change: Effect) -> float:
    return sum(at.counsel.stunning(foe, change.amount) for foe in at.struck_by(change))


@effect("Stun", "fight", worth=_time_won, helps=lambda at, change: not at.foe.wary and at.foe.stunned < change.amount)
@effect("Stun all", "fight", worth=_time_won)
def _stun(play: Play, at: FightContext, change: Effect) -> None:
    for foe in at.struck_by(change):
        play.say(f"{foe.name} {'is stunned' if foe.stun(change.amount) else 'shakes it off'}.", "good")


@effect(
    "Weaken",
    "fight",
    worth=lambda at, change: 0.3 * at.counsel.later[at.foe.id] * min(change.amount, MOST_WEAKENED - at.foe.weakened),
    helps=lambda at, change: at.foe.weakened < MOST_WEAKENED,
)
def _weaken(play: Play, at: FightContext, change: Effect) -> None:
    for foe in at.struck_by(change):
        by = min(change.amount, MOST_WEAKENED - foe.weakened)
        foe.power -= by
        foe.weakened += by
        play.say(f"{foe.name} {f'has Power {foe.power}' if by else 'can be weakened no more'}.", "good")


@effect(
    "Rout",
    "fight",
    worth=lambda at, change: 0 if at.foe.boss else at.counsel.wounding(at.foe, at.foe.left),
    helps=lambda at, change: not at.foe.boss,
)
def _rout(play: Play, at: FightContext, change: Effect) -> None:
    for foe in at.struck_by(change):
        if not foe.boss:
            foe.flee()
        play.say(f"{foe.name} {'stands firm' if foe.boss else 'flees'}.", "good")


@effect(
    "Actions",
    "fight",
    worth=lambda at, change: 0 if at.hero.id in at.battle.hasted else 0.8,
    helps=lambda at, change: False,  # it would cost the action that it gives
)
def _actions(play: Play, at: FightContext, change: Effect) -> None:
    battle, who = at.battle, at.hero
    if change.amount > 0 and battle.to_act[:1] == [who.id] and who.id not in battle.hasted:
        battle.hasted.append(who.id)
        battle.to_act.insert(1, who.id)
    elif change.amount > 0 and battle.living:
        play.mention(f"{who.name} has had an extra action already this round.")


def _hits_turned(at: FightContext, change: Effect) -> float:
    return 0.5 * change.amount * (at.battle.in_front(at.world, at.hero) and at.hero.id not in at.battle.shields)


@effect("Shield", "fight", worth=_hits_turned)
def _shield(play: Play, at: FightContext, change: Effect) -> None:
    at.battle.shields += [at.hero.id] * change.amount


def _wounds_mended(at: FightContext, change: Effect) -> float:
    patient = worst_hurt(at.party)
    return min(change.amount, patient.wounds) * {0: 2.5, 1: 1.44, 2: 0.78}.get(patient.health, 0.6) if patient else 0


@effect("Mend", "fight", worth=_wounds_mended, helps=lambda at, change: worst_hurt(at.party) is not None)
def _mend(play: Play, at: FightContext, change: Effect) -> None:
    if change.amount > 0 and (patient := worst_hurt(play.world.get(Heroes))):
        wound(play, [patient], -change.amount)


def _edge(at: FightContext) -> float:
    return 0.3 * sum(at.counsel.later.values())


@effect(
    "Aim", "fight", worth=lambda at, _: _edge(at) * (not at.battle.blessed), helps=lambda at, _: not at.battle.blessed
)
def _aim(play: Play, at: FightContext, change: Effect) -> None:
    at.battle.blessed |= change.amount > 0


@effect(
    "Cover", "fight", worth=lambda at, _: _edge(at) * (not at.battle.warded), helps=lambda at, _: not at.battle.warded
)
def _cover(play: Play, at: FightContext, change: Effect) -> None:
    at.battle.warded |= change.amount > 0


@effect(
    "Spoil",
    "fight",
    worth=lambda at, _: 0.5 * at.counsel.stunning(at.foe) * (not is_plain(at.foe)),
    helps=lambda at, _: not is_plain(at.foe),
)
def _spoil(play: Play, at: FightContext, change: Effect) -> None:
    for foe in at.struck_by(change):
        spoil(foe)


@effect(
    "Expose",
    "fight",
    worth=lambda at, _: 0.9 * at.counsel.wounding(at.foe, 1) * (at.foe.left > 1),
    helps=lambda at, _: at.foe.left > 1 and not at.foe.exposed,
)
def _expose(play: Play, at: FightContext, change: Effect) -> None:
    for foe in at.struck_by(change):
        foe.exposed = True


@effect("Draw", "fight", worth=lambda at, _: 0.2 * (at.hero.health - 2), helps=lambda at, _: not at.battle.guard)
def _draw(play: Play, at: FightContext, change: Effect) -> None:
    at.battle.guard = at.hero.id if change.amount > 0 else at.battle.guard


@effect(
    "Feint",
    "fight",
    worth=lambda at, _: 0.5 * bool(at.battle.last_order),
    helps=lambda at, _: bool(at.battle.last_order),
)
def _feint(play: Play, at: FightContext, change: Effect) -> None:
    if change.amount > 0:
        at.battle.last_order = ""
