"""A tuning in words."""

from collections.abc import Sequence
from itertools import groupby

from pitchcalc_gui.language import tr


def unreached_words(keys: Sequence[int]) -> str:
    runs = ([key for _, key in run] for _, run in groupby(enumerate(keys), lambda p: p[1] - p[0]))
    listed = ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return tr(
        "These keys are unmapped or beyond this format, and are not retuned: {keys}.", keys=listed
    )
