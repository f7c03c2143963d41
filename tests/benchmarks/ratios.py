from statistics import median


def interleaved(runs, *trials):
    """The median of each trial, taken in turn so that a busy machine slows them all alike."""
    return [median(each) for each in zip(*([trial() for trial in trials] for _ in range(runs)), strict=True)]


def ratio(what, ours, theirs, most):
    verdict = "ok" if ours / theirs <= most else "MISSED"
    return f"{what}: {ours:,.2f} ms against {theirs:,.2f} ms = {ours / theirs:.2f} (at most {most}: {verdict})"
