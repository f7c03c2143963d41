"""How a bot leads a clash. It uses only what the cards show."""

from rushlight.campaigns.krawl.clash import ATTACK, FLANK, HOLD, Clash
from rushlight.game.world import World
from rushlight.systems.krawl.acts import intent
from rushlight.systems.krawl.counsel import Counsel, Prospect
from rushlight.systems.krawl.hero import Heroes

_MOVES = {ATTACK: "play_round", HOLD: "hold", FLANK: "flank"}
_WORTH_A_TAP = 0.15


def _cost_of(world: World, clash: Clash, order: str, usual: Counsel) -> float:
    """The wounds that the party can expect after that order, in this round and those to come."""
    view, party = clash.under(order), world.peek(Heroes)
    now, left = dict(Counsel(world, view).now), {foe.id: float(foe.left) for foe in clash.living}
    blast = sum(map(usual.snuffing, clash.living))
    spoiling = view.worth_spoiling() if order == FLANK else []
    marks = [*spoiling, clash.aimed_at(), *sorted(view.reachable(), key=lambda foe: foe.left)]
    for who in (each for each in map(party.member, clash.to_act) if not view.holds(world, each)):
        foe = spoiling.pop(0) if spoiling else next((each for each in marks if left[each.id] > 0.3), marks[0])
        blow = view.blow(world, who, view.plain_blow(world, who))
        hit = float(blow.chance_to_wound(foe))
        left[foe.id] = max(left[foe.id] - hit * blow.targets, 0)
        if order == FLANK:
            now[foe.id] += hit * min(usual.risks[foe.id] * 1.2 - now[foe.id], 0)
            blast *= 1 - hit * foe.boss
    taken = blast + sum(now[each] * min(left[each], 1) for each in left)
    answers = 0.85 * len(clash.front_rank(party)) * (order == HOLD)
    for foe in (
        each for each in clash.living if intent(world.library, each).aim in ("front", "rank") and not each.stunned
    ):
        dealt = min(answers, left[foe.id], 0.85 * (1 + foe.extra_blows))
        answers, left[foe.id] = answers - dealt, left[foe.id] - dealt
    return taken + sum(usual.later[foe.id] * left[foe.id] / foe.left for foe in clash.living)


def _own_moves(world: World, clash: Clash) -> list[Prospect]:
    """Each by how much better it is than that hero's part in an attack."""
    foe, found = clash.aimed_at(), []
    for who in map(world.peek(Heroes).member, clash.to_act):
        view = clash.led_by(who.id)
        counsel, pressing = Counsel(world, view), view.under(ATTACK)
        plain = float(pressing.blow(world, who, pressing.plain_blow(world, who)).chance_to_wound(foe))
        for move in view.own_moves(world, foe):
            gain = counsel.worth(move, foe) - plain * counsel.wounding(foe, 1)
            gain = 9 * counsel.had_better_fall_back() if move.name == "fall_back" else gain
            found.append(Prospect("", "lead", {"hero": who.name, "move": move.name, **move.given}, gain))
    return found


def best_move(world: World, clash: Clash) -> Prospect:
    counsel, aimed = Counsel(world, clash), clash.aimed_at()
    if counsel.hopeless():
        return Prospect("", "flee", {}, 0)
    danger = {foe.id: counsel.wounding(foe, foe.left) / foe.left for foe in clash.reachable()}
    worst = max(danger, key=danger.__getitem__)
    if danger[worst] > 1.4 * danger[aimed.id]:
        return Prospect("", "aim", {"foe": worst}, 0)
    own = max(_own_moves(world, clash), key=lambda each: each.worth, default=None)
    if own and own.worth > _WORTH_A_TAP:
        return own
    return Prospect("", _MOVES[min(_MOVES, key=lambda order: _cost_of(world, clash, order, counsel))], {}, 0)
