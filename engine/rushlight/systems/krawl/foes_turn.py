"""The foes' side of a round: what each shows that it will do, the doing of it, and what a boss does besides."""

from rushlight.adventure import two_d
from rushlight.adventure.terms import terms
from rushlight.game.events import Beat, Gist
from rushlight.game.play import Play
from rushlight.systems.krawl import events, powers
from rushlight.systems.krawl.acts import Act, intent, plain_act, repertoire
from rushlight.systems.krawl.battle import Battle
from rushlight.systems.krawl.foes import MOST_FOES, Foe
from rushlight.systems.krawl.hero import Hero, Heroes
from rushlight.systems.krawl.heroes import standing

FIRST_BLOWS = 3
"""The foes who get to strike before the first round, when theirs is the first move."""
_FILCHED = 10
"""One part in so many of the purse."""
_DEEDS = {
    "wounded": ("wounds", "wound"),
    "badly wounded": ("badly wounds", "badly wound"),
    "wounded and stunned": ("wounds and stuns", "wound and stun"),
    "badly wounded and stunned": ("badly wounds and stuns", "badly wound and stun"),
    "stunned": ("stuns", "stun"),
    "unmoved": ("cannot shake", "cannot shake"),
    "down": ("fells", "fell"),
}


def declare(play: Play, battle: Battle) -> None:
    library, party = play.world.library, play.world.peek(Heroes)
    for foe in battle.living:
        sensible = [name for name in repertoire(library, foe) if _has_a_point(library.get(Act, name), battle, foe)]
        foe.act = play.scenery.pick(sensible)
        act = library.get(Act, foe.act)
        foe.shielded = act.effect == "shield"
        exposed = battle.exposed(party, act)
        foe.mark = play.scenery.pick(exposed).id if exposed and act.aim != "rank" else ""
        if act.about and foe.act not in battle.shown and act.used_by and not foe.stunned:
            battle.shown.append(foe.act)
            play.say(f"{foe.name} shows its next move: {act.tell}. {act.about}", "change")


def _has_a_point(act: Act, battle: Battle, foe: Foe) -> bool:
    match act.effect:
        case "mend":
            return any(each.left < each.full for each in battle.living if each is not foe)
        case "goad":
            return len(battle.living) > 2 and not battle.goaded
        case "shield":
            return len(battle.living) > 1
        case "filch":
            return not foe.boss
    return True


def foes_act(play: Play, battle: Battle) -> None:
    party = play.world.get(Heroes)
    battle.stunned = []
    for foe in battle.living if battle.round else battle.living[-FIRST_BLOWS:]:
        if foe.left and foe.boss and standing(party):
            _scheme(play, battle, foe)
        foe.wary = foe.boss and foe.stunned > 0
        if foe.stunned:
            foe.stunned -= 1
        elif foe.left and standing(party):
            _act(play, battle, foe, intent(play.world.library, foe))
        for _ in range(foe.extra_blows):
            if foe.left and standing(party):
                _act(play, battle, foe, play.world.library.get(Act, plain_act(foe)))


def _act(play: Play, battle: Battle, foe: Foe, act: Act) -> None:
    if act.effect == "mend":
        if hurt := [each for each in battle.living if each.left < each.full]:
            patient = min(hurt, key=lambda each: each.left)
            patient.left += 1
            play.say(f"{foe.name} closes a wound of {patient.name}.", "bad")
    elif act.effect == "goad" and not battle.goaded:
        battle.goaded = True
        for each in battle.living:
            each.power += 1
        play.say(f"{foe.name} goads them on. Each gains a point of Power.", "bad")
    elif act.aim != "nobody":
        victims = battle.victims(play.world.peek(Heroes), foe, act)
        for who in victims if act.aim == "rank" else [play.scenery.pick(victims)]:
            if foe.left:
                _strike(play, battle, foe, who, f"{foe.name} {act.verb}", act)


def _scheme(play: Play, battle: Battle, boss: Foe) -> None:
    """A boss's tactic comes on top of its attack, and no stun stops it."""
    fallen = [foe for foe in battle.enemies if not (foe.left or foe.fled)]
    if battle.tactic == "rallies" and battle.reserve and len(battle.living) < MOST_FOES:
        battle.enemies.append(battle.reserve.pop(0))
        play.say(f"{boss.name} bawls for help. {battle.enemies[-1].name} comes running.", "bad")
    elif battle.tactic == "raises" and fallen:
        fallen[0].left = 1
        play.say(f"{boss.name} lifts a finger. {fallen[0].name} gets up again.", "bad")
    elif battle.tactic == "blasts" and battle.fuse_lit:
        battle.fuse_lit = False
        for who in standing(play.world.get(Heroes)):
            _strike(play, battle, boss, who, "The blast reaches", Act("", ""))
    elif battle.tactic == "blasts":
        battle.fuse_lit = True
        play.say(f"{boss.name} readies a blast. Only {battle.stops_a_blast} will stop it!", "bad")


def _strike(play: Play, battle: Battle, foe: Foe, who: Hero, attack: str, act: Act) -> None:
    parried, missed = Beat("miss", who.id, foe.id, "parried"), Gist("foes", foe.name, "misses", "miss")
    if battle.defence(play.world, who).roll(play.dice, f"{who.name} defends", foe.power).success:
        play.say(f"{attack} {who.name}, in vain.", beat=parried, gist=missed)
        battle.parried(play, who, foe, act)
        powers.trigger(play, battle, who, "parry", foe)
    elif who.id in battle.shields:
        battle.shields.remove(who.id)
        play.say(f"{attack} {who.name}, and the blow is turned.", beat=parried)
    elif act.effect == "filch":
        party = play.world.get(Heroes)
        taken = party.gold // _FILCHED
        party.gold -= taken
        foe.flee()
        play.say(f"{foe.name} slips past {who.name}, and is off with {taken:,} {terms(play.world).money}.", "bad")
    else:
        _hurt(play, battle, foe, who, attack, act)


def _hurt(play: Play, battle: Battle, foe: Foe, who: Hero, attack: str, act: Act) -> None:
    lowest = battle.lowest_to_wound(foe, act)
    wounded = lowest == 1 or two_d.wounds(play.dice, lowest)
    stunned = not wounded or foe.knack == "venom" or act.effect == "hex"
    stunned = stunned and battle.can_stun(play.world, who)
    if wounded:
        who.wounds += min(act.damage, who.health)
    if stunned:
        battle.stunned.append(who.id)
    if act.effect == "hex":
        who.spent += 1
    hurt = "wounded" if act.damage == 1 else "badly wounded"
    state = " and ".join(each for each, holds in ((hurt, wounded), ("stunned", stunned)) if holds) or "unmoved"
    says = f"−{act.damage}" if wounded else "stunned" if stunned else "grazed"
    if not who.health:
        state = says = "down"
    gist = Gist("foes", foe.name, *_DEEDS[state], who.name)
    told = "falls" if state == "down" else f"is {state}"
    play.say(f"{attack} {who.name}, who {told}.", "bad", beat=Beat("blow", who.id, foe.id, says), gist=gist)
    if not who.health:
        play.emit(events.HeroFell())
        battle.felled[who.id] = battle.enemies.index(foe)
    elif wounded:
        powers.trigger(play, battle, who, "hurt", foe)
