"""Inputs of our own that several tests share."""

COMBATS = [25, 28, 31, 32, 39, 42, 43, 46, 47, 49, 52, 53, 57, 58, 60, 61, 63, 65, 67, 69, 71, 73, 75, 77]


def pasted_dungeon():
    """A referee's table as they really come: a wrong header, phases named once, and a short last row."""
    texts = dict.fromkeys(COMBATS, "COMBAT: 1d4+2 rats") | {15: "A gong raises the Dungeon Roll by 1d6"}
    rows = (f"| {total} | {texts.get(total, 'All is quiet')} | {'Cooldown' * (total == 1)} |" for total in range(1, 78))
    return "\n".join(("| 6d6 | Result | Phase |", "|---|---|---|", *rows, "| 78 | BOON: 6d4 x 10 gp"))
