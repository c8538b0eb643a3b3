"""Cuts readings into notes, the same way for a microphone and a file.

Pauses and dips in loudness part the sound into syllables. Level steps are fitted to the line
without its vibrato, and syllable.py says which of them are notes.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

import numpy as np

from pitchcalc_gui.audio.spectrum import Samples, cents_between
from pitchcalc_gui.audio.vibrato import Turn, find_turns, measure_vibrato, stretches
from pitchcalc_gui.core.readings import DELAY_SECONDS, HOP_SECONDS, HeardNote, Reading

from .attacks import around, dips
from .line import DECIBELS, SPAN, pitch_line, reading_table
from .steps import boundaries, slopes
from .syllable import Plateau, syllable_notes

_CLEAN_CENTS = 4.0  # an instrument usually stays this near its steps, and a voice does not
_CLEAN_READINGS = 50  # on each side, over which that is judged
_VIBRATO_MARGIN_CENTS = 55  # further outside a vibrato's swing, a reading is another note
_TRILL_SLOPE = 0.08  # of its swing; a line whose usual slope is less leaps between level notes
_SHORTEST_READINGS = 3  # of a syllable
_SETTLING_READINGS = 6  # an attack wavers in loudness for this long, so no tongue is heard in it
_BLIP_READINGS = 10  # a sound this short is no note,
_BLIP_DECIBELS = 9  # if it is this far below the loudest near it
_NEAR_READINGS = 51
_JOIN_SECONDS, _JOIN_CENTS = 0.09, 20


@dataclass(frozen=True)
class _Phrase:
    """One unbroken stretch of sound."""

    readings: slice
    line: Samples  # without its vibrato
    vibratos: list[list[Turn]]
    edges: list[int]  # of its steps


def find_notes(readings: Sequence[Reading]) -> list[HeardNote]:
    start_seconds = readings[0].seconds - HOP_SECONDS if readings else 0
    return notes_in(reading_table(readings), start_seconds)


def notes_in(table: Samples, start_seconds: float = 0) -> list[HeardNote]:
    """`start_seconds` is the time at which the table's first hop began."""
    cents, decibels = pitch_line(table), table[:, DECIBELS]
    ends = np.flatnonzero(np.diff(np.isfinite(cents), prepend=False, append=False))
    if not (phrases := [_phrase(cents, slice(*each)) for each in ends.reshape(-1, 2).tolist()]):
        return []
    strays = np.full(len(cents), np.nan)
    for phrase in phrases:
        for start, end in pairwise(phrase.edges):
            own = phrase.line[start:end]
            strays[phrase.readings][start:end] = np.abs(own - np.sort(own)[len(own) // 2])
    attacks = dips(decibels)
    below = around(decibels, _NEAR_READINGS).max(axis=1) - decibels
    origin = start_seconds + HOP_SECONDS / 2 - DELAY_SECONDS
    notes = []
    for phrase in phrases:
        turns = list(dict.fromkeys(turn for stretch in phrase.vibratos for turn in stretch))
        places = [turn.place for turn in turns]
        for note in _notes(phrase, decibels, attacks, strays):
            start, end = (phrase.readings.start + each for each in (note.start, note.end))
            if note.length <= _BLIP_READINGS and below[start:end].min() > _BLIP_DECIBELS:
                continue
            swings = stretches(turns[bisect(places, note.start) : bisect(places, note.end)])
            span_seconds = float(table[(start + end) // 2, SPAN])
            vibrato = measure_vibrato(max(swings, key=len), span_seconds) if swings else None
            begins, stops = (origin + each * HOP_SECONDS for each in (start, end))
            notes.append(HeardNote(max(begins, 0), stops, 2 ** (note.cents / 1200), vibrato))
    return notes


def joined(notes: Sequence[HeardNote]) -> list[HeardNote]:
    """Neighbours at one pitch, with no pause between, as one. A long note may waver in loudness."""
    runs: list[list[HeardNote]] = []
    for note in notes:
        last = runs[-1][-1] if runs else None
        goes_on = last and note.start_seconds - last.end_seconds < _JOIN_SECONDS
        if last and goes_on and abs(cents_between(last.hertz, note.hertz)) < _JOIN_CENTS:
            runs[-1].append(note)
        else:
            runs.append([note])
    return list(map(_as_one, runs))


def _as_one(notes: list[HeardNote]) -> HeardNote:
    seconds = [each.end_seconds - each.start_seconds for each in notes]
    hertz = fmean([each.hertz for each in notes], seconds)
    vibrato = notes[seconds.index(max(seconds))].vibrato
    return HeardNote(notes[0].start_seconds, notes[-1].end_seconds, hertz, vibrato)


def _phrase(cents: Samples, readings: slice) -> _Phrase:
    own = cents[readings]
    vibratos = [turns for turns in stretches(find_turns(own.tolist())) if not _is_trill(own, turns)]
    line = _without_vibrato(own, vibratos)
    return _Phrase(readings, line, vibratos, boundaries(line))


def _is_trill(cents: Samples, turns: list[Turn]) -> bool:
    swing = np.median(np.abs(np.diff([turn.cents for turn in turns])))
    usual = np.median(slopes(cents[int(turns[0].place) : int(turns[-1].place) + 1]))
    return bool(swing > _VIBRATO_MARGIN_CENTS and usual < _TRILL_SLOPE * swing)


def _notes(
    phrase: _Phrase, decibels: Samples, attacks: tuple[Samples, Samples], strays: Samples
) -> Iterator[Plateau]:
    def is_clean(start: int, end: int) -> bool:
        first = phrase.readings.start
        near = strays[max(first + start - _CLEAN_READINGS, 0) : first + end + _CLEAN_READINGS]
        return bool(np.median(near[np.isfinite(near)]) < _CLEAN_CENTS)

    plain, soft = (_over_vibrato(each[phrase.readings], phrase.vibratos) for each in attacks)
    cuts, edges = [0], phrase.edges
    for place in np.flatnonzero(np.maximum(plain, soft) > 1).tolist():
        if plain[place] > 1:
            begins = place - cuts[-1] >= _SHORTEST_READINGS
        else:
            settled = place - max(cuts[-1], edges[bisect(edges, place) - 1]) >= _SETTLING_READINGS
            begins = settled and len(plain) - place >= _SETTLING_READINGS and is_clean(place, place)
        if begins:
            cuts.append(place)
    for start, end in pairwise([*cuts, len(plain)]):
        own = [start, *edges[bisect(edges, start) : bisect(edges, end - 1)], end]
        yield from syllable_notes(
            phrase.line, decibels[phrase.readings], own, clean=is_clean(start, end)
        )


def _over_vibrato(depths: Samples, vibratos: list[list[Turn]]) -> Samples:
    """Loudness also swings with a vibrato, so there a dip must stand out from the others."""
    usual = np.zeros(len(depths))
    for turns in vibratos:
        within = slice(int(turns[0].place), int(turns[-1].place))
        if len(own := np.sort(depths[within])) > len(turns):
            usual[within] = own[-(len(turns) // 4 + 1)]
    return depths - usual


def _without_vibrato(cents: Samples, vibratos: list[list[Turn]]) -> Samples:
    """Within a vibrato, each reading becomes the mean of the cycle around it."""
    line = cents.copy()
    sums, edges = np.r_[0, cents.cumsum()], np.arange(len(cents) + 1) - 0.5
    for turns in vibratos:
        places = np.array([turn.place for turn in turns])
        periods = places[2:] - places[:-2]
        means = (np.interp(places[2:], edges, sums) - np.interp(places[:-2], edges, sums)) / periods
        first = round(places[0] - periods[0] / 4) if places[0] > periods[0] else 0
        last = min(round(places[-1] + periods[-1] / 2), len(cents) - 1)
        own = slice(first, last + 1)
        middle = np.interp(np.arange(first, last + 1), places[1:-1], means)
        width = np.abs(np.diff([turn.cents for turn in turns])).max() / 2
        line[own] = np.where(
            np.abs(cents[own] - middle) < width + _VIBRATO_MARGIN_CENTS, middle, line[own]
        )
    return line
