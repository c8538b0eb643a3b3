"""A job, and the steps of setting it by beats, in words."""

from datetime import date

from pitchcalc_gui.core import display
from pitchcalc_gui.core.bearings_text import bearing_words
from pitchcalc_gui.core.pair_text import rate_words
from pitchcalc_gui.language import tr

from .bearings import BearingStep
from .job import Job


def step_words(step: BearingStep) -> str:
    if step.is_check:
        return tr("Check {interval}", interval=bearing_words(step.bearing))
    if step.bearing.pure == 1:
        hertz = display.hertz(step.tuned.hertz, 2)
        return tr("Tune {note} to {hertz}", note=step.tuned.name, hertz=hertz)
    return tr("Tune {note} from {given}", note=step.tuned.name, given=step.given.name)


def play_words(step: BearingStep) -> str:
    low, high = step.bearing.low.name, step.bearing.high.name
    if step.bearing.pure == 1:
        return tr("Play {note}", note=low)
    return tr("Play {low} with {high}", low=low, high=high)


def step_beats(step: BearingStep) -> str:
    bearing = step.bearing
    return rate_words(bearing.per_second if bearing.cents > 0 else -bearing.per_second)


def progress_words(job: Job) -> str:
    if job.is_done:
        return tr("✓ All {count} keys are in tune", count=len(job.compass))
    return tr("{good} of {count} keys are in tune", good=len(job.ticked), count=len(job.compass))


def begun_words(job: Job) -> str:
    day = date.fromtimestamp(job.begun)
    recent = {0: tr("Begun today"), 1: tr("Begun yesterday")}
    return recent.get((date.today() - day).days) or tr("Begun {date}", date=day.isoformat())
