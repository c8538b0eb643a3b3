"""Two notes at once, in words."""

from ...core import display
from ...core.bearings_text import bearing_words
from ...core.beats import COUNTABLE_PER_SECOND, find_beats
from ...core.deviation import Deviation
from ...core.interval import SEMITONE_CENTS, ratio_to_cents
from ...core.interval_names import equal_name, nearest_pure, pure_name
from ...core.live import LIVE_DECIMALS
from ...core.parse.number import quoted
from ...core.readings import SWELL_PER_SECOND, SoundingNotes
from ...core.settings_report import tuning_title
from ...core.state import Nearest, State, Target
from ...language import tr
from .aim import PairAim, wide_per_second
from .sequence import BearingStep

_STILL_PER_SECOND = 0.05


def pair_deviation(aim: PairAim, state: State) -> Deviation:
    """Of the note that should move, so that the needle turns as its peg does."""
    cents = ratio_to_cents(aim.ratio)
    interval, size = equal_name(round(cents / SEMITONE_CENTS)), display.short(cents, 1)
    if aim.target is Target.PURE:
        ratio = nearest_pure(cents)
        interval, fraction = pure_name(ratio), display.fraction(ratio)
        name = tr("the pure {interval} ({ratio})", interval=interval, ratio=fraction)
        interval = tr("pure {interval}", interval=interval)
    elif aim.target is Target.EQUAL:
        name = tr("the equal {interval} ({cents} ¢)", interval=interval, cents=size)
    else:
        parts = {"interval": interval, "tuning": quoted(tuning_title(state)), "cents": size}
        name = tr("this {interval} in {tuning} ({cents} ¢)", **parts)
    title = interval[:1].upper() + interval[1:]
    if aim.moves_lower:
        title = tr("{interval}, lower note", interval=title)
    moved = 0 if aim.moves_lower else 1
    error = -aim.wide_cents if aim.moves_lower else aim.wide_cents
    hertz, note = aim.wanted_hertz[moved], aim.notes[moved]
    return Deviation(
        error, hertz, name, state.zone_cents, decimals=LIVE_DECIMALS, nearest=note, title=title
    )


def _letter(note: Nearest) -> str:
    return note.letter if note.named else note.name


def move_words(aim: PairAim, deviation: Deviation) -> str:
    if deviation.in_tune:
        return ""
    low, high = map(_letter, aim.notes)
    note, flat = low if aim.moves_lower else high, deviation.cents < 0
    if low != high:
        words = (
            tr("The {note} is too low", note=note)
            if flat
            else tr("The {note} is too high", note=note)
        )
    elif aim.moves_lower:
        words = (
            tr("The lower {note} is too low", note=note)
            if flat
            else tr("The lower {note} is too high", note=note)
        )
    else:
        words = (
            tr("The upper {note} is too low", note=note)
            if flat
            else tr("The upper {note} is too high", note=note)
        )
    return f"{deviation.shape} {words}"


def rate_words(wide: float, *, unison: bool = False) -> str:
    if abs(wide) < _STILL_PER_SECOND:
        return tr("no beats")
    if abs(wide) > 2 * COUNTABLE_PER_SECOND:
        return tr("too fast to count")
    rate = display.fixed(abs(wide), 1)
    if unison:
        return tr("{rate} a second", rate=rate)
    return (
        tr("{rate} a second, wide", rate=rate)
        if wide > 0
        else tr("{rate} a second, narrow", rate=rate)
    )


def beats_words(aim: PairAim, together: SoundingNotes) -> tuple[str, str]:
    """Those that are heard, and those that are wanted."""
    if not (beats := aim.beats):
        return "–", "–"
    unison = beats.first_partial == beats.second_partial
    heard, wanted = (
        rate_words(wide_per_second(beats, each), unison=unison)
        for each in (aim.hertz, aim.wanted_hertz)
    )
    if not find_beats(*aim.hertz):
        return tr("too far off to beat"), wanted
    return heard if together.swell else "…", wanted


def wants_words(target: Target, state: State) -> str:
    titles = {Target.EQUAL: tr("Equal interval"), Target.PURE: tr("Pure interval")}
    return tr("{tuning} wants", tuning=titles.get(target) or quoted(tuning_title(state)))


def swell_words(aim: PairAim, together: SoundingNotes) -> str:
    if not (together.swell and aim.beats):
        return tr("Hold both notes, and their beats show here") if aim.beats else ""
    return tr(
        "Where the two meet, at {hertz} · the last {seconds} s",
        hertz=display.hertz(aim.beats.first_partial * aim.hertz[0], 0),
        seconds=display.fixed(len(together.swell) / SWELL_PER_SECOND, 1),
    )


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
