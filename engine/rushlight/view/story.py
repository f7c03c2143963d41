"""A move's lines as they are read: a round in a sentence or two, and a long one a page at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from rushlight.game.events import REMARK, Gist, Tone
from rushlight.game.journal import Entry
from rushlight.words import capital, listed

_SHORT, _LONG = 260, 600
"""Sizes of text: what fits under a phone's picture, and what would push the picture out."""


def _summary(blows: list[Entry]) -> Entry:
    """What was done to somebody comes first. Then come the misses, of those who did nothing else."""
    gists = [Gist(*each.gist) for each in blows]
    landed = {gist.who for gist in gists if gist.whom}
    doers: dict[tuple[str, str, str], list[str]] = {}
    for gist in sorted(gists, key=lambda gist: not gist.whom):
        if gist.whom or gist.who not in landed:
            doers.setdefault((gist.does, gist.do, gist.whom), []).append(gist.who)
    victims: dict[str, list[str]] = {}
    for (does, do, whom), everybody in doers.items():
        names = list(dict.fromkeys(everybody))
        times = len(everybody) if whom and len(names) == 1 else 1
        again = "" if times == 1 else " twice" if times == 2 else f" {times} times"
        victims.setdefault(f"{listed(names)} {does if len(names) == 1 else do}", []).append(whom + again)
    clauses = [f"{deed} {listed(whom)}".strip() for deed, whom in victims.items()]
    tone: Tone = next((each.tone for each in blows if each.tone), "")
    rolls = [roll for each in blows for roll in each.rolls]
    return replace(blows[0], text=f"{capital('; '.join(clauses))}.", rolls=rolls, tone=tone)


def _paragraph(remarks: list[Entry]) -> Entry:
    """Mere words are not said twice. A line with a tone tells of a change, and each of those counts."""
    texts: list[str] = []
    for each in remarks:
        if each.tone or each.text not in texts:
            texts.append(each.text)
    tones = {each.tone for each in remarks if each.tone}
    rolls, rule = [roll for each in remarks for roll in each.rolls], max(each.rule for each in remarks)
    return Entry(" ".join(texts), rolls, tones.pop() if len(tones) == 1 else "", rule, remarks[0].audience)


def _with_remarks_last(entries: Iterable[Entry]) -> Iterator[Entry]:
    """They wait until that side has struck its last blow."""
    remarks, side = list[Entry](), list[str]()
    for entry in entries:
        if entry.gist == list(REMARK):
            remarks.append(entry)
            continue
        if remarks and not (side and entry.gist[:1] == side):
            yield _paragraph(remarks)
            remarks = []
        side = entry.gist[:1]
        yield entry
    if remarks:
        yield _paragraph(remarks)


def condensed(entries: Iterable[Entry]) -> list[Entry]:
    """One side's blows become one sentence, and a roll with no words of its own joins the line beside it."""
    told: list[Entry] = []
    for side, group in groupby(_with_remarks_last(entries), lambda entry: entry.gist[:1]):
        run = list(group)
        for entry in [_summary(run)] if side and len(run) > 1 else run:
            if told and not entry.text and entry.audience == told[-1].audience:
                told[-1] = replace(told[-1], rolls=told[-1].rolls + entry.rolls)
            elif (
                told
                and not (told[-1].text or entry.moment or entry.tone == "heading")
                and entry.audience == told[-1].audience
            ):
                told[-1] = replace(entry, rolls=told[-1].rolls + entry.rolls, rule=entry.rule or told[-1].rule)
            else:
                told.append(entry)
    return told


class Screenful(NamedTuple):
    """What has the whole screen until it has been read: a big moment, or with no `title` the bulk of a long result."""

    title: Entry | None
    lines: list[Entry]


def _size(entries: list[Entry]) -> int:
    """In letters, with half a phone's line for the end of each."""
    return sum(len(entry.text) + 20 + _SHORT * bool(entry.picture) for entry in entries)


def _where_the_end_begins(entries: list[Entry]) -> int:
    at = len(entries) - 1
    while at > 0 and _size(entries[at - 1 :]) <= _SHORT:
        at -= 1
    return max(at, 0)


def paged(entries: list[Entry], long_ones: bool) -> tuple[list[Screenful], int]:
    """The pages of a move, and where the lines begin that stay beside its buttons, since the buttons answer those."""
    titles = [at for at, entry in enumerate(entries) if entry.moment]
    pages = [Screenful(entries[at], entries[at + 1 : end]) for at, end in pairwise([*titles, len(entries)])]
    if not titles:
        end = _where_the_end_begins(entries) if long_ones and _size(entries) > _LONG else 0
        return [Screenful(None, entries[:end])] * bool(end), end
    lead = entries[: titles[0]]
    if _size(lead) > _SHORT:
        pages.insert(0, Screenful(None, lead))
    else:
        pages[0].lines[:0] = lead
    return pages, titles[-1] + _where_the_end_begins(entries[titles[-1] :])
