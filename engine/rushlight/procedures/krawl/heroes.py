"""Building heroes, what they can do, how they are healed, and how they advance."""

import re
from collections.abc import Iterator

from rushlight.errors import Refused, nearest
from rushlight.game.play import Play
from rushlight.game.scene import Move
from rushlight.game.world import World
from rushlight.procedures.krawl.adventure import Spell
from rushlight.rules.hero import ATTRIBUTES, PRIME, PROFESSIONS, TOP_LEVEL, Hero
from rushlight.rules.party import Character, Party, check_names, mustered, party_fields
from rushlight.tables.library import library
from rushlight.view.fields import Field
from rushlight.view.screen import Panel, Stat
from rushlight.words import capital, counted, listed, with_article

MOST_HEROES = 4
FREE_POINTS = 2
MOST_POTIONS = 4
POTION = 2
"""Wounds that a potion heals."""
GEAR = {"keen blade": "melee", "yew bow": "shoot", "ash wand": "cast", "mail shirt": "defend"}
"""Each adds 1 to its roll."""
_ROLLS = {"melee": "strength", "shoot": "dexterity", "defend": "dexterity", "cast": "spirit", "throw": "intelligence"}
_STOCKS = {"wizard": ("spell point", 3, 1), "doctor": ("dressing", 2, 3), "scientist": ("flask", 3, 3)}
"""What a profession spends: its name, how many at first level, and how many levels bring one more."""
_WANTS = {
    "soldier": "keen blade",
    "rogue": "yew bow",
    "wizard": "ash wand",
    "doctor": "yew bow",
    "scientist": "yew bow",
}


def hero(who: Character) -> Hero:
    assert who.krawl
    return who.krawl


def standing(party: Party) -> list[Character]:
    return [who for who in party.present if hero(who).health]


def bonus(who: Character, roll: str) -> int:
    block = hero(who)
    soldierly = block.profession == "soldier" and roll in ("melee", "shoot", "defend")
    return block.modifier(_ROLLS[roll]) + soldierly + sum(GEAR.get(item) == roll for item in block.gear)


def stock(who: Character) -> int:
    block = hero(who)
    _, first, every = _STOCKS.get(block.profession, ("", 0, TOP_LEVEL))
    return first + (block.level - 1) // every - block.spent


def stock_words(who: Character) -> str:
    return counted(stock(who), _STOCKS[hero(who).profession][0]) if hero(who).profession in _STOCKS else ""


def spells_of(who: Character) -> dict[str, Spell]:
    known = library().all(Spell) if hero(who).profession == "wizard" else {}
    return {name: spell for name, spell in known.items() if spell.level <= hero(who).level}


def worst_hurt(party: Party) -> Character | None:
    return min((who for who in party.present if hero(who).wounds), key=lambda who: hero(who).health, default=None)


def heal(play: Play, patient: Character, wounds: int, how: str) -> None:
    block = hero(patient)
    block.wounds = max(block.wounds - wounds, 0)
    play.say(f"{how} {patient.name} has {block.health} health.", "good")


def drink(play: Play, who: str) -> None:
    party = play.world.get(Party)
    party.potions -= 1
    heal(play, party.named(who), POTION, "A potion!")


def dress_wound(play: Play, healer: str, who: str) -> None:
    party = play.world.get(Party)
    hero(party.named(healer)).spent += 1
    heal(play, party.named(who), 1, f"{healer} binds a wound.")


def mend(play: Play, healer: str, spell: str, who: str) -> None:
    party, cast = play.world.get(Party), library().get(Spell, spell)
    hero(party.named(healer)).spent += cast.cost
    heal(play, party.named(who), cast.damage, f"{healer} casts {cast.name}.")


def distil(play: Play, who: str) -> None:
    party = play.world.get(Party)
    hero(party.named(who)).spent += 2
    party.potions += 1
    play.say(f"{who} boils two flasks down into a potion.", "good")


def care(world: World, group: str = "Heroes") -> Iterator[Move]:
    """What heroes can do for each other between fights."""
    party = world.peek(Party)
    for who in party.present:
        if hero(who).wounds:
            for healer in standing(party):
                if hero(healer).profession == "doctor" and stock(healer) > 0:
                    given = {"healer": healer.name, "who": who.name}
                    yield Move(dress_wound, f"Treat {who.name}", given, hint=stock_words(healer), group=group)
                for name, spell in spells_of(healer).items():
                    if spell.effect == "heal" and stock(healer) >= spell.cost:
                        given = {"healer": healer.name, "spell": name, "who": who.name}
                        yield Move(
                            mend,
                            f"{spell.name} {who.name}",
                            given,
                            hint=counted(spell.cost, "spell point"),
                            group=group,
                        )
            if party.potions:
                yield Move(
                    drink, f"Potion for {who.name}", {"who": who.name}, hint=f"{party.potions} left", group=group
                )
        if hero(who).profession == "scientist" and stock(who) > 1:
            full = f"You cannot keep more than {MOST_POTIONS} fresh." * (party.potions >= MOST_POTIONS)
            yield Move(distil, "Distil a potion", {"who": who.name}, hint="2 flasks", barred=full, group=group)
    if len(party.members) > 1:
        yield party.reordering(group)


def refresh(party: Party, wounds: int) -> None:
    for who in party.present:
        hero(who).wounds, hero(who).spent = max(hero(who).wounds - wounds, 0), 0


def award_gear(party: Party) -> str:
    """Weapons for those who use them best come first, then armour from the front rank back."""
    wishes = [(who, _WANTS[hero(who).profession]) for who in party.members]
    wishes += [(who, "mail shirt") for who in party.members]
    for who, item in wishes:
        if item not in hero(who).gear:
            hero(who).gear.append(item)
            return f"{who.name} takes {with_article(item)}: +1 to {GEAR[item]}."
    party.potions += 1
    return "You find a potion."


def advance(who: Character) -> str:
    block = hero(who)
    if block.level == TOP_LEVEL:
        return f"{who.name} has nothing left to learn."
    block.level += 1
    gains = [spell.name for spell in spells_of(who).values() if spell.level == block.level]
    if block.level in (3, 6, 8):
        attribute = (
            PRIME[block.profession] if block.level != 6 else "strength" if block.profession == "rogue" else "dexterity"
        )
        setattr(block, attribute, getattr(block, attribute) + 1)
        gains.append(f"+1 {capital(attribute)}")
    gains += ["+1 to every roll"] * (block.level % 3 == 1) + ["+1 health"] * (block.level in (5, 9))
    return f"{who.name} reaches level {block.level}{': ' + listed(gains) if gains else ''}."


def built(line: str) -> Character:
    """From a line such as `Ada: wizard, spirit, dexterity`. Unnamed free points go to the prime attribute."""
    name, _, rest = line.rpartition(":") if ":" in line else line.partition(",")
    profession, *points = re.findall(r"[^\W\d]+", rest.lower()) or [""]
    chosen = next((each for each in PROFESSIONS if each == profession), None)
    if chosen is None:
        raise Refused(
            f"Write a hero as 'Ada: wizard, spirit, dexterity'. For '{line[:60]}': {nearest(profession, PROFESSIONS)}"
        )
    if len(points) > FREE_POINTS:
        raise Refused(f"{name.strip()} has {FREE_POINTS} free points, not {len(points)}.")
    block = Hero(chosen)
    for point in (*points, *[PRIME[chosen]] * (1 + FREE_POINTS - len(points))):
        attribute = next((each for each in ATTRIBUTES if len(point) > 2 and each.startswith(point)), None)
        if attribute is None:
            raise Refused(f"'{point}' is not an attribute. {nearest(point, ATTRIBUTES)}")
        setattr(block, attribute, getattr(block, attribute) + 1)
    return Character(name.strip(), krawl=block)


def hero_fields() -> list[Field]:
    hint = (
        "Leave it empty for a ready party. Or write one to four lines, each a name, a profession "
        "(soldier, scientist, rogue, doctor, wizard) "
        "and two free points (strength, dexterity, intelligence, spirit). Ada: wizard, spirit, dexterity"
    )
    return party_fields(hint)


def company(party: str, veterans: str, level: int) -> Party:
    """Veterans keep their level; anyone else is brought up to `level`, with the gear that they would have found."""
    if party and not veterans:
        found = Party([built(line) for line in re.split("[\n;]", party) if line.strip()])
    else:
        found = mustered("", veterans, "heroes")
    check_names([who.name for who in found.members], MOST_HEROES)
    if not all(who.krawl for who in found.members):
        raise Refused("Every member of this party needs a Krawl profession.")
    for _ in range(0 if veterans else level - 1):
        award_gear(found)
        for who in found.members:
            advance(who)
    refresh(found, wounds=TOP_LEVEL)
    found.potions = min(max(found.potions, 1), 3)
    return found


def party_level(party: Party) -> int:
    return max(hero(who).level for who in party.members)


def health_status(party: Party) -> Iterator[Stat]:
    for who in party.present:
        yield Stat(
            f"{who.name.split()[-1][:8]} {hero(who).health}/{hero(who).full_health}",
            "bad" if hero(who).health < 2 else "",
        )


def hero_sheet(party: Party) -> Panel:
    rows = [["Hero", "Str", "Dex", "Int", "Spi", "Fight", "Shoot", "Def"]]
    lines = [f"{counted(party.potions, 'potion')}, {party.gold:,} gp."]
    for who in party.members:
        block = hero(who)
        rolls = (f"{bonus(who, roll):+}" for roll in ("melee", "shoot", "defend"))
        rows.append([who.name, *(str(getattr(block, each)) for each in ATTRIBUTES), *rolls])
        having = [f"health {block.health} of {block.full_health}", stock_words(who), *block.gear]
        lines.append(f"{who.name}, level {block.level} {block.profession}: {', '.join(filter(None, having))}.")
        lines += [f"{spell.name} ({spell.cost}): {spell.about}" for spell in spells_of(who).values()]
    return Panel("Heroes", lines, rows)
