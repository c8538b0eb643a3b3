"""What a take is compared with: an earlier try of its music, or its class's earlier rounds."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.state import State
from pitchcalc_gui.storage.takes import Take

from .analysis import TakeAnalysis, analyse_stored
from .result import Turn
from .shelf import Shelf
from .tries import try_number


@dataclass(frozen=True)
class Comparison:
    earlier: TakeAnalysis | None = None
    last_time: dict[str, Turn] = field(default_factory=dict)  # each player's, by id


def tries_before(take: Take, tries: Sequence[Take]) -> Sequence[Take]:
    return tries[: max(try_number(take, tries) - 1, 0)]


def compare(
    take: Take, before: Sequence[Take], shelf: Shelf, state: State, most_seconds: float
) -> Comparison:
    """With the latest of those in which anything was judged."""
    if take.room:
        turns = (shelf.found_result(each, state).turns for each in before)
        return Comparison(last_time={key: turn for own in turns for key, turn in own.items()})
    results = ((each, shelf.result(each)) for each in reversed(before))
    if other := next((each for each, result in results if not result or result.total), None):
        with suppress(InputError):  # it is told of when it is opened
            earlier = analyse_stored(replace(other, level=take.level), state, most_seconds)
            return Comparison(None if earlier.measured.is_listening else earlier)
    return Comparison()
