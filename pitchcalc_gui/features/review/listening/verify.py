"""Whether what was found is the player's own. The search hears what it expects; this asks proof."""

import math
from collections.abc import Sequence
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from pitchcalc_gui.audio.recording.attacks import around
from pitchcalc_gui.audio.spectrum import Samples, cents_between
from pitchcalc_gui.features.review.judged_note import Aside

from .evidence import Hearing
from .follower import Sound
from .route import Route

_AROUND = 5  # notes on each side
_COMPANY = 0.25  # of the time, someone else plainly sounds: the player is accompanied
_SECOND_PLAYER, _SECOND_IN_CROWD = 0.25, 0.4  # its power, and more where other parts confuse that
_BRIEF, _BRIEF_SECONDS = 0.35, 0.1  # of their usual length, and at the most
_BLIP, _BLIP_SECONDS = 0.2, 0.09  # of what the player's pace gives the note, and at the most
_FAINT, _WEAK = 0.4, 0.7  # of the player's usual strength
_HELD, _HELD_UNNAMED, _STRUCK_RUN = 0.4, 0.65, 3  # two shares of the notes, and a count
# A sound that cost less than this speaks for the music, and one that cost more against it.
_EVEN_ALONE, _EVEN_IN_CROWD = 2.2, 1.95
_MOST_PRICE = 5.5
_BREAK, _MOST_BREAKS = 1.5, 3  # the price of each other note, or octave, between two sounds
_SLACK_SECONDS, _PAUSE_SECONDS = 0.1, 0.5
_PROOF_ALONE, _PROOF_IN_CROWD = 10.0, 9.0  # that a passage needs,
_PROOF_FOR_LENGTH, _USUAL_NOTES = 3.0, 40  # more in a long piece, where a tune fits in more places
_REPEATED = 0.4  # of its worth is left to a note with the pitch of the one before
_PROOF_A_NOTE = 0.8  # or so much for each note of a short piece or a short take


def is_accompanied(sounds: Sequence[Sound]) -> bool:
    return bool(sounds) and fmean(each.company for each in sounds) > _COMPANY


def doubts(sounds: Sequence[Sound], *, plucked: bool | None) -> list[Aside | None]:
    """`plucked` is None if the instrument is not known."""
    if not sounds:
        return []
    rows = [
        (s.strength, s.heard.end_seconds - s.heard.start_seconds, s.struck, s.company)
        for s in sounds
    ]
    own = np.array(rows).T
    strength, seconds, struck, company = (around(each, 2 * _AROUND + 1, "reflect") for each in own)
    faint = own[0] < _FAINT * np.median(strength, axis=1)
    brief = own[1] < np.minimum(_BRIEF * np.median(seconds, axis=1), _BRIEF_SECONDS)
    mostly_struck = (struck == 1).sum(axis=1) > np.maximum((struck == 0).sum(axis=1), _AROUND / 2)
    weak = own[0] < _WEAK * np.median(strength, axis=1)
    piano = np.where(mostly_struck, own[2] > 0, (own[2] == 1) & weak) & (not plucked)
    anothers = (company.mean(axis=1) > _COMPANY) & (faint | brief | piano)
    if not plucked:
        anothers |= _piano_passages(own[2], _HELD_UNNAMED if plucked is None else _HELD)
    return [
        Aside.ANOTHERS if is_anothers else Aside.TWO_PLAYERS if _has_two_players(sound) else None
        for sound, is_anothers in zip(sounds, anothers, strict=True)
    ]


def _piano_passages(struck: Samples, held_share: float) -> NDArray[np.bool_]:
    """Runs of struck notes, where so many others are held that the player does not strike them."""
    held = struck == 0
    runs = np.cumsum(held)
    in_a_run = (np.bincount(runs, struck == 1)[runs] >= _STRUCK_RUN) & ~held
    found: NDArray[np.bool_] = in_a_run & (held.sum() > held_share * (struck % 1 == 0).sum())
    return found


def _has_two_players(sound: Sound) -> bool:
    return sound.second_player > _SECOND_PLAYER + _SECOND_IN_CROWD * sound.crowd


def proven(
    sounds: Sequence[Sound], hearing: Hearing, route: Route, *, finished: bool
) -> list[Sound]:
    """Without blips, which speak against their passage: talk glides through any scale."""
    seconds = np.array([each.heard.end_seconds - each.heard.start_seconds for each in sounds])
    paces = seconds / route.beats[[each.note for each in sounds]]
    usual = np.percentile(paces, 75) if sounds else 0
    is_blip = (seconds < _BLIP_SECONDS) & (paces < _BLIP * usual)
    blips = {each.heard for each, blip in zip(sounds, is_blip, strict=True) if blip}
    if not finished:  # the search has then passed a sound before it is known for talk
        blips |= {each.heard for each in sounds if _is_talk(each, hearing)}
    priced = [
        each._replace(price=_MOST_PRICE - (_MOST_PRICE - _EVEN_IN_CROWD) * each.company)
        if each.heard in blips
        else each
        for each in sounds
    ]
    passages = _passages(priced, hearing, len(route.meant))
    return [each for each in passages if each.heard not in blips]


def _is_talk(sound: Sound, hearing: Hearing) -> bool:
    during = hearing.notes_between(sound.heard.start_seconds, sound.heard.end_seconds)
    return sound.crowd < 0.5 and all(hearing.talk[index] for index in during)


def _passages(sounds: Sequence[Sound], hearing: Hearing, written_count: int) -> list[Sound]:
    """Only those that fit too well for chance. Any tune fits a few notes of another."""
    crowded = fmean([each.crowd for each in sounds] or [0]) > 0.5
    even, most = (_EVEN_IN_CROWD, _PROOF_IN_CROWD) if crowded else (_EVEN_ALONE, _PROOF_ALONE)
    most += _PROOF_FOR_LENGTH * max(math.log(written_count / _USUAL_NOTES), 0) * (not crowded)
    played = len(hearing.talk) - sum(hearing.talk)
    proof = min(most, _PROOF_A_NOTE * (min(written_count, max(played, len(sounds))) - 3))
    if proof <= 0:  # with so few notes, a bad fit is only wrong notes
        return list(sounds)
    outside, inside, changes, ended = 0.0, -math.inf, [], math.inf
    last_hertz, breaks = 1.0, 0.0
    last_offset = sounds[0].offset if sounds else 0
    for sound in sounds:
        heard = sound.heard
        between = hearing.notes_between(
            ended + _SLACK_SECONDS, heard.start_seconds - _SLACK_SECONDS
        )
        breaks = min(sum(not hearing.talk[index] for index in between), _MOST_BREAKS)
        if crowded:  # whose line is anybody's
            breaks = heard.start_seconds - ended > _PAUSE_SECONDS
        breaks += round(abs(sound.offset - last_offset) / 12)
        share = _REPEATED if abs(cents_between(last_hertz, heard.hertz)) < 50 else 1
        worth = even - min(sound.price, _MOST_PRICE)
        going_on = inside - _BREAK * breaks + min(worth, worth * share)
        beginning = max(outside, inside) - proof + max(worth * share, 0.5)
        changes.append((inside > outside, beginning > going_on))
        outside, inside = max(outside, inside), max(going_on, beginning)
        ended, last_hertz, last_offset = heard.end_seconds, heard.hertz, sound.offset
    # A wrong last note has nothing after it to speak for it, so it stays if it followed on.
    grace = _MOST_PRICE * (breaks < 2 and outside > 0)
    kept, is_inside = [], inside + grace > outside
    for sound, (was_inside, began) in zip(sounds[::-1], changes[::-1], strict=True):
        if is_inside:
            kept.append(sound)
        is_inside = (is_inside and not began) or was_inside
    return kept[::-1]
