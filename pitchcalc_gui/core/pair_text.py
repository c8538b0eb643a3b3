"""Two notes at once, in words."""

from pitchcalc_gui.language import tr

from . import display
from .beats import COUNTABLE_PER_SECOND, find_beats
from .deviation import Deviation
from .interval import SEMITONE_CENTS, Number, ratio_to_cents
from .interval_names import equal_name, nearest_pure, pure_name
from .live import LIVE_DECIMALS
from .pair_aim import PairAim, wide_per_second
from .parse.number import quoted
from .readings import SWELL_PER_SECOND, SoundingNotes
from .settings_report import tuning_title
from .state import Nearest, State, Target

_STILL_PER_SECOND = 0.05


def pair_deviation(aim: PairAim, sounding: SoundingNotes, state: State) -> Deviation:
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
        error,
        hertz,
        name,
        pair_zone(aim, sounding, state),
        decimals=LIVE_DECIMALS,
        nearest=note,
        title=title,
    )


def pair_zone(aim: PairAim, sounding: SoundingNotes, state: State) -> Number:
    """An interval that should not beat, and is heard to, is not in tune."""
    beats = aim.is_beatless and sounding.swell
    return min(state.zone_cents, aim.still_cents) if beats else state.zone_cents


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
    if aim.is_beatless and heard != wanted and abs(round(aim.wide_cents, 1)) <= aim.still_cents:
        heard = tr("almost none")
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
