"""The names that any game with tales has: the party's, a tale's and a room's."""

from functools import partial

from rushlight.adventure.bindings import effect, given, value
from rushlight.adventure.fights import FightRequest
from rushlight.adventure.items import ATTRIBUTES, item
from rushlight.adventure.terms import terms
from rushlight.content.library import Library
from rushlight.game.play import Play
from rushlight.game.world import World
from rushlight.script.embedded import Effect
from rushlight.script.events import signed
from rushlight.systems.krawl import events
from rushlight.systems.krawl.features import Quirk
from rushlight.systems.krawl.hero import Hero, HeroContext, Heroes
from rushlight.systems.krawl.host import MOST_WEAKENED, host
from rushlight.words import capital, listed, with_article

FAIR_TARGET = 9
ANY = "any"
DWELLERS = "dwellers"


def score(library: Library, who: Hero, attribute: str) -> int:
    return who.figure(attribute) + who.mastery + sum(each.amount for each in who.bonuses(library, attribute))


def best_at(world: World, attribute: str) -> Hero:
    """Of equals, the healthier."""
    return max(world.peek(Heroes).present, key=lambda who: (score(world.library, who, attribute), who.health))


def restock(play: Play, store: str, was: int, by: int) -> int:
    now = max(was + by, 0)
    if now != was:
        play.say(f"{store} {signed(now - was)} (now {now:,})", "change")
    return now


def wound(play: Play, heroes: list[Hero], wounds: int) -> None:
    """Or heals them, by less than none. It never takes the last point of health."""
    changed = []
    for who in heroes:
        was = who.health
        who.wounds = max(who.wounds + min(wounds, max(was - 1, 0)), 0)
        if who.health != was:
            changed.append(f"{who.name} {who.health}")
    if changed:
        play.say(f"{'Hurt' if wounds > 0 else 'Healed'}. Health: {listed(changed)}.", "bad" if wounds > 0 else "good")


def find_item(play: Play, name: str) -> None:
    play.world.get(Heroes).found.append(name)
    found = item(play.world.library, name)
    play.say(f"You find {with_article(found.name)}. {found.about}".strip(), "good")


def mark(play: Play, who: Hero, name: str, story: str) -> None:
    """Gives a hero a quirk, scar or injury, and tells of it."""
    if name in who.quirks:
        return
    quirk = play.world.library.get(Quirk, name)
    who.gain(name, quirk, story)
    play.say(
        f"{who.name} has a new {quirk.kind}: {quirk.name}. {quirk.about}", "bad" if quirk.kind == "injury" else "change"
    )
    if quirk.kind == "injury":
        play.emit(events.HeroInjured())


def cure(play: Play, who: Hero, name: str) -> None:
    quirk = play.world.library.get(Quirk, name)
    del who.quirks[name]
    who.hardy -= quirk.health
    play.say(f"{who.name} is rid of an injury: {quirk.name}.", "good")


# The party

value("Hero", "party", lambda at: at.hero.name, "")


@effect("Gold", "party", read=lambda at: at.party.gold, worth=0.012)
def _gold(play: Play, at: HeroContext, change: Effect) -> None:
    party, money = play.world.get(Heroes), terms(play.world).money
    party.gold = restock(play, "Gold" if money == "gp" else capital(money), party.gold, change.amount)


@effect("Potions", "party", read=lambda at: at.party.potions, worth=1.2)
def _potions(play: Play, at: HeroContext, change: Effect) -> None:
    party = play.world.get(Heroes)
    party.potions = restock(play, f"{capital(terms(play.world).potion)}s", party.potions, change.amount)


def _wounds_saved(at: HeroContext, change: Effect) -> float:
    by = change.amount
    return -sum(min(by, who.health - 1) if by > 0 else max(by, -who.wounds) for who in at.party.present)


@effect(
    "Wounds",
    "party",
    read=lambda at: at.hero.wounds,
    worth=lambda at, change: _wounds_saved(at, change) / len(at.party.present),
    helps=lambda at, change: change.amount < 0 < at.hero.wounds,
    hints=("a wound", "heals"),
)
def _wounds(play: Play, at: HeroContext, change: Effect) -> None:
    wound(play, [play.world.get(Heroes).member(at.hero.id)], change.amount)


@effect(
    "Party wounds",
    "party",
    worth=_wounds_saved,
    helps=lambda at, change: any(who.wounds for who in at.party.present),
    hints=("hurts all", "heals all"),
)
def _party_wounds(play: Play, at: HeroContext, change: Effect) -> None:
    wound(play, play.world.get(Heroes).present, change.amount)


@effect("Vigour", "party", worth=0.8, hints=("refreshing", "tiring"))
def _vigour(play: Play, at: HeroContext, change: Effect) -> None:
    for who in play.world.get(Heroes).present:
        who.spent = max(who.spent - change.amount, 0)
    result = f"gets back {change.amount}, if any are spent" if change.amount > 0 else f"loses {-change.amount}"
    play.say(f"Whoever has {terms(play.world).spell_point}s, flasks or dressings {result}.", "change")


# A tale


def _best_score(attribute: str, at: HeroContext) -> int:
    return score(at.world.library, best_at(at.world, attribute), attribute)


def _held(at: HeroContext) -> list[tuple[str, ...]]:
    """Each item's id and traits."""
    return [(name, *item(at.world.library, name).traits) for who in at.party.present for name in who.items]


for _attribute in ATTRIBUTES:
    value(capital(_attribute), "tale", partial(_best_score, _attribute))
value("Danger", "tale", lambda at: host(at.world).danger(at.world))
value("Target", "tale", lambda at: FAIR_TARGET + (host(at.world).danger(at.world) - 1) // 2)
value("Items", "tale", lambda at: [word for each in _held(at) for word in each], [])
value("Professions", "tale", lambda at: [who.profession for who in at.party.present], [])


@effect("Gain", "tale", blank="", worth=2.2, choices=lambda library: [ANY, *library.sections["items"]])
def _gain(play: Play, at: HeroContext, change: Effect) -> None:
    find_item(play, host(play.world).find(play) if change.what == ANY else change.what)


def _losable(library: Library) -> list[str]:
    items = library.sections["items"]
    return [ANY, *items, *(trait for each in items.values() for trait in each.get("traits", ()))]


def _loss(at: HeroContext, change: Effect) -> float:
    return -2 * (bool(_held(at)) if change.what == ANY else sum(change.what in each for each in _held(at)))


@effect("Lose", "tale", blank="", worth=_loss, choices=_losable)
def _lose(play: Play, at: HeroContext, change: Effect) -> None:
    library = play.world.library
    held = [(who, name) for who in play.world.get(Heroes).present for name in who.items]
    if change.what == ANY:
        held = play.scenery.shuffled(held)[:1]
    for who, name in held:
        if change.what in (ANY, name, *item(library, name).traits):
            who.items.remove(name)
            play.say(f"{who.name}'s {item(library, name).name} is gone.", "bad")


@effect(
    "Quirk",
    "tale",
    blank="",
    worth=lambda at, change: -1.5 if at.world.library.get(Quirk, change.what).kind == "injury" else 0.8,
    choices=lambda library: library.ids(Quirk),
)
def _quirk(play: Play, at: HeroContext, change: Effect) -> None:
    mark(play, play.world.get(Heroes).member(at.hero.id), change.what, f"in {host(play.world).place(play.world)}")


# A room

given("Won", "room")


@effect(
    "Fight", "room", blank="", worth=-2, halts=True, choices=lambda library: [DWELLERS, *library.sections["creatures"]]
)
def _fight(play: Play, at: HeroContext, change: Effect) -> None:
    foes = host(play.world).dwellers(play, "" if change.what == DWELLERS else change.what)
    foes.appear(play)
    play.request(FightRequest(foes))


@effect("Noise", "room", worth=-0.7, hints=("noisy", ""), afterwards=lambda play, scene, change: scene.make_noise(play))
def _noise(play: Play, at: HeroContext, change: Effect) -> None:
    host(play.world).alert(play, change.amount)


@effect(
    "Weakness", "room", read=lambda at: host(at.world).weakened(at.world), worth=1.5, hints=("weakens the boss", "")
)
def _weakness(play: Play, at: HeroContext, change: Effect) -> None:
    game = host(play.world)
    was = game.weakened(play.world)
    now = min(max(was + change.amount, 0), MOST_WEAKENED)
    if now != was and game.weaken(play, now):
        play.say(
            f"Whoever rules here will have {now} Power less." if now else "Whoever rules here has recovered.",
            "good" if now > was else "bad",
        )
