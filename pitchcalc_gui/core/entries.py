"""What each field shows of the State, and how typing or nudging there changes it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction

from pitchcalc_gui.core.parse.second import parse_second
from pitchcalc_gui.language import tr, tr_count, tr_later

from . import bend_report, display, midi
from .interval import SEMITONE_CENTS, Cents, Interval, Number, Ratio, telling_fraction
from .interval_sound import AUDIBLE_HERTZ
from .note import Pitch
from .parse import (
    parse_bend_bytes,
    parse_cents,
    parse_number,
    parse_pitch,
    parse_ratio,
    parse_whole,
)
from .parse.number import SEMITONES_UNIT
from .report import ratio_words
from .state import Nearest, State, Tab

_LIKELY_CENTS = 16  # a bare number above this is four octaves as a ratio


@dataclass(frozen=True)
class Entry:
    name: str  # the field's object name
    label: str
    text: Callable[[State, int], str]  # these two also take the number of decimals
    hint: Callable[[State, int], str]
    enter: Callable[[State, str], State]
    nudge: Callable[[State, Fraction], State]  # by 1 or 0.1, up or down
    optional: bool = False  # an empty field is no problem
    written: bool = False  # it takes a transposing instrument's written notes


def _pitch_entry(
    name: str,
    label: str,
    get: Callable[[State], Pitch],
    put: Callable[[State, Pitch], State],
    get_nearest: Callable[[State], Nearest],
) -> Entry:
    def hint(state: State, decimals: int) -> str:
        hertz, nearest = state.hertz(get(state)), get_nearest(state)
        place, offset = nearest.full_name, display.cents(nearest.cents, decimals)
        if nearest.cents:  # after “Degree 19 ≈ A4”, an offset would seem to be from A4
            place = (
                f"{place} {offset}"
                if nearest.named
                else tr("{offset} from {place}", offset=offset, place=place)
            )
        parts = [display.hertz(hertz, decimals), place]
        if 0 <= nearest.note.midi <= 127:
            parts.append(f"MIDI {nearest.note.midi}")
        if not AUDIBLE_HERTZ[0] <= hertz <= AUDIBLE_HERTZ[1]:
            low = hertz < AUDIBLE_HERTZ[0]
            parts.append(tr("below human hearing") if low else tr("above human hearing"))
        return " · ".join(parts)

    def nudge(state: State, cents: Fraction) -> State:
        pitch = get(state)
        return put(state, Pitch(pitch.base, pitch.offset_cents + cents))

    return Entry(
        name,
        label,
        lambda state, decimals: display.pitch(get(state), state.notation, decimals),
        hint,
        lambda state, text: put(state, parse_pitch(text, state.notation)),
        nudge,
        written=True,
    )


def _first_entry(name: str, label: str, tab: Tab) -> Entry:
    return _pitch_entry(
        name,
        label,
        lambda s: s.first,
        lambda s, pitch: s.with_first(pitch, tab),
        lambda s: s.first_nearest,
    )


def _second_entry(name: str, label: str, tab: Tab) -> Entry:
    """It takes a pitch, or its distance from the first."""
    plain = _pitch_entry(
        name,
        label,
        lambda s: s.second_pitch,
        lambda s, p: replace(s, second=p),
        lambda s: s.second_nearest,
    )

    def is_distance(state: State) -> bool:
        return state.typed_on is tab is Tab.FREQUENCIES and not isinstance(state.second, Pitch)

    def text(state: State, decimals: int) -> str:
        if not is_distance(state):
            return plain.text(state, decimals)
        if isinstance(state.second, Ratio):
            return state.second.text
        return f"{display.entered(state.interval.cents, decimals, plus=True)} ¢"

    def enter(state: State, text: str) -> State:
        second = parse_second(text, state.notation, state.first_hertz)
        is_relative = not isinstance(second, Pitch) or second.offset_cents
        return replace(state, second=second, typed_on=tab if is_relative else None)

    def nudge(state: State, cents: Fraction) -> State:
        return (_nudge_interval if is_distance(state) else plain.nudge)(state, cents)

    return replace(plain, text=text, enter=enter, nudge=nudge)


def _nudge_interval(state: State, cents: Fraction) -> State:
    """A ratio gains a term, as in 3:2 * 1c, so that nudging back leaves it exact."""
    interval: Interval = state.interval
    if isinstance(interval, Cents):
        return replace(state, second=Cents(interval.cents + cents))
    head = interval.text
    if nudged := re.fullmatch(r"(.+) \* (-?[0-9]+(?:\.[0-9])?)c", head):
        head, cents = nudged[1], cents + Fraction(nudged[2])
    term = f" * {display.for_programs(cents, 1)}c" if cents else ""
    return replace(state, second=parse_ratio(head + term))


def _ratio_text(state: State, decimals: int) -> str:
    if isinstance(state.interval, Ratio) and (
        state.second is state.interval or telling_fraction(state.interval.ratio)
    ):
        return state.interval.text
    return display.ratio_figure(state.interval.ratio, decimals)


def _ratio_hint(state: State, decimals: int) -> str:
    typed = state.second.text if isinstance(state.second, Ratio) else ""
    if re.fullmatch(r"[0-9.,]+", typed) and state.interval.ratio > _LIKELY_CENTS:
        return tr("Read as a ratio. For cents, type {cents}.", cents=f"{typed}c")
    return ratio_words(state, decimals)


def _semitones_hint(cents: Number, decimals: int, *, both_ways: bool = False) -> str:
    semitones = cents / SEMITONE_CENTS
    figure = display.short(semitones, decimals + 2, plus=not both_ways)
    one = abs(display.rounded(semitones, decimals + 2)) == 1
    figure = f"±{figure}" if both_ways else figure
    return tr_count("{figure} semitone", "{figure} semitones", 1 if one else 2, figure=figure)


def _cents_entry(name: str, label: str, tab: Tab) -> Entry:
    return Entry(
        name,
        label,
        lambda state, decimals: display.entered(state.interval.cents, decimals),
        lambda state, decimals: _semitones_hint(state.cents, decimals),
        lambda state, text: replace(state, second=parse_cents(text), typed_on=tab),
        _nudge_interval,
    )


def number_entry(
    name: str,
    label: str,
    get: Callable[[State], Number],
    put: Callable[[State, Number], State],
    read: Callable[[str], Number],
    hint: Callable[[State, int], str],
) -> Entry:
    return Entry(
        name,
        label,
        lambda state, decimals: display.entered(get(state), decimals),
        hint,
        lambda state, text: put(state, read(text)),
        lambda state, amount: put(state, get(state) + amount),
    )


def with_bend_value(state: State, value: int) -> State:
    cents = midi.value_to_cents(value, state.bend_range_semitones)
    return replace(state, second=Cents(cents), typed_on=None)


def _midi_entry(
    name: str,
    label: str,
    write: Callable[[State, int], str],
    enter: Callable[[State, str], State],
    hint: Callable[[State, int], str],
) -> Entry:
    """One form of the bend value. It is empty while the range does not reach the bend."""

    def text(state: State, _decimals: int) -> str:
        value = bend_report.bend_value(state)
        return "" if value is None else write(state, value)

    explains = hint is bend_report.rounding
    return Entry(name, label, text, hint, enter, _nudge_interval, optional=not explains)


def _enter_bytes(state: State, text: str) -> State:
    channel, value = parse_bend_bytes(text)
    return replace(with_bend_value(state, value), midi_channel=channel)


FREQUENCY_1 = _first_entry("frequency1", tr_later("Frequency 1 (reference)"), Tab.FREQUENCIES)
FREQUENCY_2 = _second_entry("frequency2", tr_later("Frequency 2 (measured)"), Tab.FREQUENCIES)
RATIO = Entry(
    "ratio",
    tr_later("Ratio"),
    _ratio_text,
    _ratio_hint,
    lambda state, text: replace(state, second=parse_ratio(text), typed_on=None),
    _nudge_interval,
)
RATIO_CENTS = _cents_entry("ratioCents", tr_later("Cents"), Tab.RATIO)
RATIO_BASE = _first_entry("ratioBase", tr_later("Base pitch"), Tab.RATIO)
BEND_ORIGINAL = _first_entry("bendOriginal", tr_later("Original pitch"), Tab.BEND)
BEND_BENT = _second_entry("bendBent", tr_later("Bent pitch"), Tab.BEND)
BEND_CENTS = _cents_entry("bendCents", tr_later("Bend in cents"), Tab.BEND)
BEND_GOAL = number_entry(
    "bendGoal",
    tr_later("Goal in cents"),
    lambda state: state.goal_cents,
    State.with_goal,
    lambda text: parse_cents(text).cents,
    lambda state, decimals: _semitones_hint(state.goal_cents, decimals),
)
BEND_RANGE = number_entry(
    "bendRange",
    tr_later("Range ±"),
    lambda state: state.bend_range_semitones,
    lambda state, semitones: replace(state, bend_range_semitones=semitones),
    lambda text: parse_number(text, tr("{one} or {other}", one=2, other=48), SEMITONES_UNIT),
    lambda state, _: _semitones_hint(state.bend_range_semitones * 100, 2, both_ways=True),
)
BEND_MIDI = _midi_entry(
    "bendMidi",
    tr_later("MIDI bend value"),
    lambda _, value: str(value),
    lambda state, text: with_bend_value(state, parse_whole(text, 0, midi.HIGHEST)),
    bend_report.rounding,
)
BEND_SIGNED = _midi_entry(
    "bendSigned",
    tr_later("Signed value"),
    lambda _, value: display.fixed(value - midi.CENTRE, 0, plus=True),
    lambda state, text: with_bend_value(state, parse_whole(text, -8192, 8191) + midi.CENTRE),
    lambda *_: tr("0 is no bend"),
)
BEND_BYTES = _midi_entry(
    "bendBytes",
    tr_later("Bytes in hex"),
    lambda state, value: midi.bend_bytes(value, state.midi_channel),
    _enter_bytes,
    lambda *_: tr("Status, low, high. Paste to decode."),
)
BEND_CHANNEL = number_entry(
    "bendChannel",
    tr_later("Channel"),
    lambda state: state.midi_channel,
    lambda state, channel: replace(state, midi_channel=round(channel)),
    lambda text: parse_whole(text, 1, 16),
    lambda *_: "1 to 16",
)
