"""Doors, traps, secret passages and stairs, for any scene that goes underground."""

from collections.abc import Sequence

from rushlight.dice.sources import Dice
from rushlight.game.play import Play
from rushlight.rules import three_d
from rushlight.rules.parley import Style
from rushlight.rules.party import Character, Party, hurt
from rushlight.words import listed

DOORS, TRAPS, STAIRS = "dungeon-turns#doors", "dungeon-turns#traps-and-searching", "dungeon-turns#steep-stairs"
MOST_PUSHERS = 3
STAIR_FEET = 30
STAIR_COST = 40
"""Feet of movement for each 10-foot square of steep stairs."""


def force_door(play: Play, style: Style, pushers: Sequence[Character], penalty: int | None = None) -> bool:
    """The door always opens; failing only makes noise. Returns whether it went quietly."""
    if style == "classic":
        quiet = play.dice.in_six(2, "Force the door")
    else:
        best, *helpers = sorted((who.stat(play, "Forced Entry") for who in pushers[:MOST_PUSHERS]), reverse=True)
        if penalty is None:
            penalty = play.dice.total("1d6-1", "How stuck it is")
        untrained = 10
        quiet = three_d.check(
            play.dice, "Forced Entry", (best or untrained) - penalty + sum(map(bool, helpers))
        ).success
    how = "The door gives." if quiet else "The door gives at last, with a crash."
    names = listed(who.name for who in pushers[:MOST_PUSHERS])
    play.say(f"{how} {names} cannot react at once to what is behind it.", "" if quiet else "bad", DOORS)
    return quiet


def listening_penalty(dr: int, hp: int, horn: bool) -> int:
    return (dr + hp) // 5 + (0 if horn else 2)


def listen(play: Play, dice: Dice, style: Style, penalty: int) -> bool:
    """Whether anything that breathes would be heard."""
    if style == "classic":
        return dice.in_six(1, "Listen")
    return three_d.check(dice, "Hearing", play.world.get(Party).best(play, "Hearing") - penalty).success


def search_wall(play: Play, dice: Dice, style: Style, penalty: int | None = 5) -> bool:
    """Whether a secret passage would be found. With no `penalty`, it is rolled."""
    if style == "classic":
        return dice.in_six(1, "Search")
    skill = play.world.get(Party).best(play, "Search")
    return three_d.check(
        dice, "Search", skill - (dice.total("2d6-2", "How well hidden") if penalty is None else penalty)
    ).success


def spot_trap(play: Play, style: Style) -> bool:
    if style == "classic":
        return play.dice.in_six(1, "Spot the trap")
    return three_d.check(play.dice, "Traps", play.world.get(Party).best(play, "Traps")).success


def spring_trap(play: Play) -> None:
    sprung = [who for who in play.world.get(Party).present if play.dice.in_six(2, who.name)]
    play.say(
        "The trap springs." if sprung else "Everyone passes; the trap does not spring.",
        "bad" if sprung else "good",
        TRAPS,
    )
    hurt(play, sprung, "the trap")


def keep_footing(play: Play, who: Character, feet: int) -> None:
    """For hurrying on steep stairs, or being hurt on them."""
    if "Dexterity" not in who.classic:
        who.classic["Dexterity"] = play.ask(f"What is {who.name}'s Dexterity?", 10, 3, 18)
    dexterity = who.classic["Dexterity"]
    calls = [("Passed", dexterity), ("Failed", dexterity + 1)]
    if play.dice.roll("1d20", f"{who.name}, Dexterity", f"needs {dexterity} or less", calls.copy).total <= dexterity:
        play.say(f"{who.name} stays upright.", rule=STAIRS)
    else:
        damage = play.dice.total(f"{max(feet // 10, 1)}d6", "The fall")
        play.say(f"{who.name} falls to the bottom, for {damage} damage.", "bad", STAIRS)
