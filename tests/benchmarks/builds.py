"""Whether any one profession, tactic, building or advance decides a campaign."""

from multiprocessing import Pool

from benchmarks.campaigns import ANSWERS, GAMES, ORDERS, many, wins
from scripted import LIBRARY

EACH_PARTY, BY_LOT, FEWEST = 100, 300, 50
EACH_TACTIC = 100
SUITED = {
    "drill-yard": "late-garrison",
    "market-hall": "night-shift",
    "still": "faculty",
    "infirmary": "resurrection-men",
    "smithy": "bailiffs",
    "watchtower": "verderers",
}
"""The company for which each building should be the best buy."""
HEROES = {
    "soldier": "Ada: soldier, strength, dexterity",
    "rogue": "Bo: rogue",
    "scientist": "Cy: scientist",
    "doctor": "Di: doctor",
    "wizard": "Ed: wizard",
}


def professions(pool):
    """The four parties that have one, against the party of the other four professions."""
    parties = {lacking: "\n".join(hero for name, hero in HEROES.items() if name != lacking) for lacking in HEROES}
    without = {name: wins(many(pool, EACH_PARTY, "sensible", {"party": party})) for name, party in parties.items()}
    for name, rate in without.items():
        having = (sum(without.values()) - rate) / (len(without) - 1)
        yield f"A {name} adds {having - rate:+.0f} points (aim 15): {having:.0f}% against {rate:.0f}%"


def advances(pool):
    """Advances are picked by lot, so taking one when it is first offered is a fair trial of it."""
    games, gains = many(pool, BY_LOT, "sensible", {}, True), {}
    for name in LIBRARY.sections["advances"]:
        took, left = ([game for game in games if game.offers.get(name) is taken] for taken in (True, False))
        if len(took) >= FEWEST:
            gains[name] = wins(took) - wins(left)
    best = ", ".join(f"{name} {gains[name]:+.0f}" for name in sorted(gains, key=gains.get, reverse=True)[:4])
    yield f"Of {len(gains)} advances taken {FEWEST} times or more, the best add (aim 15): {best}"


def tactics(pool):
    for name in (*ORDERS, *ANSWERS):
        yield f"Always {name}: {wins(many(pool, EACH_TACTIC, 'sensible', {}, False, None, name)):.0f}%"


def buildings(pool):
    """Each company plays the same campaigns with each building as its only one, and with none."""
    for name, company in SUITED.items():
        rates = {each: wins(many(pool, GAMES, "sensible", {"company": company}, False, each)) for each in (*SUITED, "")}
        ranked = ", ".join(
            f"{each or 'none'} {rates[each]:.0f}%" for each in sorted(rates, key=rates.get, reverse=True)
        )
        yield f"For {company} (aim: {name} first): {ranked}"


def run():
    with Pool() as pool:
        for trial in (tactics, professions, buildings, advances):
            yield from trial(pool)
