"""The sensible choice for a hero, which is what "Play the round" makes. It uses nothing that the player cannot see."""

from typing import TYPE_CHECKING

from rushlight.game.scene import Move
from rushlight.procedures.krawl.adventure import Spell
from rushlight.procedures.krawl.foes import Foe
from rushlight.procedures.krawl.heroes import hero, stock
from rushlight.rules.party import Party
from rushlight.tables.library import library

if TYPE_CHECKING:
    from rushlight.procedures.krawl.melee import Melee


def sensible(fight: "Melee", party: Party) -> tuple[Foe, Move]:
    foe = min(fight.reachable(), key=lambda foe: _lateness(fight, foe))
    moves = [move for move in fight.choices(party, foe) if not move.barred]
    return foe, max(moves, key=lambda move: _worth(fight, party, foe, move))


def _lateness(fight: "Melee", foe: Foe) -> float:
    """The weakest first, but a boss at once if he has lit a fuse or would raise the fallen."""
    if foe.boss:
        return -9 if fight.fuse_lit or fight.tactic in ("raises", "rallies") else 9
    return foe.left + 0.4 * bool(foe.stunned) - 0.1 * foe.power


def _worth(fight: "Melee", party: Party, foe: Foe, move: Move) -> float:
    """Roughly, in wounds dealt or saved. Supplies are dear, except against a boss."""
    who, final = party.named(fight.to_act[0]), any(each.boss for each in fight.enemies)
    price = 0.02 if final else 0.3 if stock(who) > 2 else 0.6
    if move.name == "tend":
        health, remedy = hero(party.named(move.given["who"])).health, str(move.given["remedy"])
        return {0: 1.6, 1: 0.75 if final else 0.1}.get(health, 0) - 0.1 * (remedy != "dressing")
    if move.name == "enchant":
        return 0.25 * sum(each.left for each in fight.living) * (fight.round == 1) / 2 - 2 * price
    if move.name != "attack":
        return 0
    how = move.given["how"]
    blow, spell = fight.blow(party, who, how), library().get(Spell, how) if library().has(Spell, how) else None
    cost, targets = spell.cost if spell else how == "flask", min(blow.targets, len(fight.living))
    if spell and spell.effect != "harm":
        return float(move.chance or 0) * (foe.left if spell.effect == "rout" else 0.3 * targets) - price * cost
    each = float(blow.chance_to_wound(foe)) * min(blow.damage, foe.left) + 0.15 * float(move.chance or 0)
    return each * targets - price * cost
