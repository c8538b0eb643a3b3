"""The tracker's memory: which candidate is the note, and whether to believe it yet."""

import math
from collections import deque

from pitchcalc_gui.audio.detect import HIGHEST_HERTZ, LOWEST_HERTZ, Frame
from pitchcalc_gui.audio.partials import Fit
from pitchcalc_gui.audio.spectrum import Samples, cents_between
from pitchcalc_gui.core.readings import Dropped

from .envelope import Envelope
from .hum import HumGuard
from .onsets import Onsets

_SAME_CENTS = 70
_SLIDE_CENTS = 200  # from one frame to the next
_STEADY_CENTS = 12  # the same
_STILL_CENTS = 2.5  # the same

# Keeping a note.
_FAINT = 0.25  # the least clarity
_DROWNED = 0.08  # the least share of the sound
_CROWDED = 0.9  # with a smaller share than this, it has company
_COAST_FRAMES = 3  # its reading outlasts this many frames without one,
_FRAMES_PER_COAST = 8  # each earned by this much of its age
_SHORT_STRING_HERTZ = 1500  # above this, a struck note dies as fast as one that is let go

# Giving way to a rival. Doubt is the rival's lead in clarity, summed over frames.
_MARGIN = 0.02  # a smaller lead is no lead
_SLIDE_LEAD = 0.3  # with this lead, a rival close by is the note itself, moving
_FRESH_DOUBT = 0.15  # enough after an onset, or early in the note
_STEADY_DOUBT = 1.5  # enough at any other time
_OUTLASTED_FRAMES = 45  # the wait of a rival that leads only because the note has faded
_JOINER_LEAD = 0.25  # with less, a sound that joins below the note is the quieter one
_YOUNG_FRAMES = 20
_OLD = 0.5  # the newness below which a rival is background
_OVERTONE_REACH = 0.02
_UNSHARED = 0.06  # with this share of the sound to itself, a note is not ousted by its own partial
_PUT_OFF_FRAMES = 30
_UNPROVEN_FRAMES = 3  # a note that was lost sooner was only an attack's noise

# Beginning a note. Evidence is summed over frames.
_EVIDENCE = 0.5
_PHRASE_EVIDENCE = 0.2  # enough for a tone that carries on a phrase:
_PHRASE_FRAMES = 25  # this soon after the last note,
_PHRASE_CENTS = 550  # and this near it
_CLARITY_POWER = 3  # one very clear frame is evidence enough; a dull note needs many
_PROMINENT = 10  # its loudest partial, over the noise beside it
_RINGING = 60  # a steady partial this prominent counts for at least
_RINGING_EVIDENCE = 0.2  # this, even through the thud of a hammer
_NEAR_LOUDNESS = 0.01  # of full scale; a quieter sound may be talk across the room
_DRY = 0.9  # a quiet sound this clear has no echo of its own earlier pitch, and so is near
_HELD_FRAMES = 8  # a quiet sound that holds still for this long is a note
_HELD_CENTS = 25  # how still that is
_LATELY_FRAMES = 100
_BABBLE_FRAMES = 12  # this many lately, as loud but with no note, are babble
_BABBLE_LOUDNESS = (0.5, 2)  # what counts as that loud
_BABBLE_HELD_FRAMES = 15  # amid babble, a quiet note must hold still for this long

# Doing without a search.
_MOST_SKIPPED = 3  # frames in a row
_STILL_FRAMES = 16  # a younger note is always fitted
_STEADY_LOUDNESS = (0.75, 1.15)  # of that at the last search
_STEADY_PROMINENCE = 0.6  # the same
_RESTING = 1.05  # of the last frame's loudness; more may be a note beginning


class Follower:
    def __init__(self) -> None:
        self.note: float | None = None  # remembered through gaps, until something new sounds
        self.age = 0  # in frames
        self.clarity = 0.0  # of this frame's choice
        self.crowded = False
        self.dropped: Dropped | None = None
        self._onsets = Onsets()
        self._envelope = Envelope()
        self._hum = HumGuard()
        self._missed = 1  # frames since the note was last measured
        self._coast = 0
        self._doubt = 0.0
        self._put_off = 0  # frames for which a leap to an overtone may still be granted
        self._outlasted = 0  # frames for which a rival has led
        self._candidate: float | None = None  # the last frame's pitch, believed or not
        self._moved_cents = math.inf  # how far it had moved
        self._last_shown = 1.0  # its hertz, remembered even through silence
        self._evidence = 0.0  # for the candidate
        self._held: list[float] = []  # its latest pitches, while it holds still
        self._noteless: deque[float] = deque(
            maxlen=_LATELY_FRAMES
        )  # loudnesses since the last note
        self._skipped = 0
        self._searched = (0.0, 0.0)  # the loudness and the prominence at the last search

    @property
    def sounding(self) -> bool:
        return self._missed <= self._coast

    @property
    def background(self) -> Samples | None:
        return self._onsets.background

    @property
    def struck(self) -> bool:
        return self._envelope.struck

    @property
    def _calm(self) -> bool:
        return not (self._missed or self._doubt or self._onsets.began)

    @property
    def settled(self) -> bool:
        """Whether the next frame may do without a search, if `confirms` agrees."""
        return self._calm and self._moved_cents < _STEADY_CENTS and self._skipped < _MOST_SKIPPED

    @property
    def still(self) -> bool:
        """Whether the pitch has stood so still that the next frame may do without a fit, too."""
        return self._calm and self._moved_cents < _STILL_CENTS and self.age > _STILL_FRAMES

    def confirms(self, fit: Fit | None, loudness: float) -> bool:
        """In place of `choose`: whether the note's fit shows that nothing else has happened."""
        was_loudness, was_prominence = self._searched
        if not fit or not self.note or fit.prominence < _STEADY_PROMINENCE * was_prominence:
            return False
        if not _STEADY_LOUDNESS[0] < loudness / was_loudness < _STEADY_LOUDNESS[1]:
            return False
        if abs(cents_between(self.note, fit.mean_hertz)) > _STEADY_CENTS:
            return False
        self._skipped += 1
        self.repeat()
        return True

    def rests(self, loudness: float) -> bool:
        """In place of `choose`, on every other frame of a noise that holds no note."""
        toneless = self._missed > _COAST_FRAMES and self.clarity < _FAINT
        if not toneless or self._skipped or loudness > _RESTING * self._envelope.loudness:
            return False
        self._skipped += 1
        return True

    def repeat(self) -> None:
        """In place of `choose`, for a frame in which nothing has changed."""
        self._onsets.repeat()

    def choose(self, frame: Frame | None) -> float | None:
        """The frame's best note, unless the one being followed has the better claim."""
        self._skipped = 0
        self._put_off -= 1
        self._onsets.add(frame.level if frame else None)
        if frame is None:
            self.clarity = 0.0
            self.note = self.note if self.sounding else None
            return None
        hertz, self.clarity = frame.best()
        if self.note and abs(cents_between(self.note, hertz)) > _SAME_CENTS:
            held, held_clarity = frame.near(self.note)
            old = frame.standing(hertz)[1] < _OLD
            lead = self.clarity - held_clarity
            if self._holds_its_octave(frame, held, hertz, lead) or not self._gives_way(
                held, hertz, lead, old
            ):
                hertz, self.clarity = held, held_clarity
        else:
            self._doubt = max(self._doubt - _FRESH_DOUBT / 2, 0)
            self._outlasted = 0
        share = frame.standing(hertz)[0]
        self.crowded = share < _CROWDED
        return hertz if self.clarity > _FAINT and share > _DROWNED else None

    def _holds_its_octave(self, frame: Frame, held: float, rival: float, lead: float) -> bool:
        onsets = self._onsets
        if _is_overtone(rival, held):  # voices in unison beat, so each partial swells and fades
            unshared = frame.standing(held)[0] - frame.standing(rival)[0]
            if unshared > _UNSHARED and not (onsets.strong and onsets.novel):
                self._put_off = _PUT_OFF_FRAMES if onsets.strong else self._put_off
                return True
            return False
        # A drone that was there first fills the holes in a series below the note.
        droning = onsets.novel and frame.root_standing(rival) < _OLD
        return droning and _is_overtone(held, rival) and lead < _JOINER_LEAD

    def _gives_way(self, held: float, rival: float, lead: float, old: bool) -> bool:
        onsets, envelope = self._onsets, self._envelope
        if self._missed and self.age < _UNPROVEN_FRAMES:
            return True
        close = abs(cents_between(held, rival)) < _SLIDE_CENTS
        if close and lead > _SLIDE_LEAD and not self._missed and not old:
            return True
        young, struck = self.age < _YOUNG_FRAMES, onsets.strong and not old
        if _is_overtone(held, rival) and lead < _JOINER_LEAD and not (young or struck):
            return False
        self._doubt = max(self._doubt + lead - _MARGIN, 0)
        self._outlasted += 1
        if struck or (onsets.fresh and not envelope.faded):
            return self._doubt > _FRESH_DOUBT
        if _is_overtone(rival, held) and self._put_off > 0:
            return self._doubt > _FRESH_DOUBT  # what seemed its own partials was only its echo
        if _is_overtone(rival, held) and envelope.fading:
            return False  # the note's own partial often outlives its fundamental
        if envelope.faded:
            return self._outlasted > _OUTLASTED_FRAMES
        return self._doubt > (_FRESH_DOUBT if young else _STEADY_DOUBT)

    def accept(self, fit: Fit | None, loudness: float) -> bool:
        """Whether to show the fit of the chosen note."""
        sounding, before = self.sounding, self._candidate
        self._missed += 1
        self._candidate = self.dropped = None
        self._envelope.add(loudness)
        self._hum.hear(loudness)
        self._noteless.append(loudness)
        if self._envelope.falling:
            self._coast = 0
        if not fit or (self._envelope.released and fit.mean_hertz < _SHORT_STRING_HERTZ):
            return False
        hertz = self._candidate = fit.mean_hertz
        if not self._skipped:
            self._searched = (loudness, fit.prominence)
        self._moved_cents = abs(cents_between(before, hertz)) if before else math.inf
        apart_cents = abs(cents_between(self.note, hertz)) if self.note else math.inf
        same = apart_cents < _SLIDE_CENTS
        if not (same and sounding) and not self._begins(fit, loudness):
            return False
        if self._hum.drops(fit, loudness):
            self.dropped = Dropped.HUM if self._hum.certain else None
            return False
        if not LOWEST_HERTZ < hertz < HIGHEST_HERTZ:
            self.dropped = Dropped.TOO_LOW if hertz < LOWEST_HERTZ else Dropped.TOO_HIGH
            return False
        if apart_cents > _SAME_CENTS:
            self._doubt, self._outlasted, self._put_off = 0, 0, 0
        self.age = self.age + 1 if same else 0
        self._envelope.follow(same)
        self._coast = min(_COAST_FRAMES, self.age // _FRAMES_PER_COAST)
        self.note = self._last_shown = hertz
        self._missed = 0
        self._noteless.clear()
        return True

    def _begins(self, fit: Fit, loudness: float) -> bool:
        """Whether the candidate has now shown itself to be a tone."""
        hertz = fit.mean_hertz
        if self._moved_cents > _SLIDE_CENTS:
            self._evidence = 0
            self._hum.begin()
        if not self._held or abs(cents_between(self._held[0], hertz)) > _HELD_CENTS:
            self._held.clear()
        self._held = [*self._held[-_BABBLE_HELD_FRAMES:], hertz]
        if fit.prominence > _PROMINENT:
            ringing = fit.prominence > _RINGING and self._moved_cents < _STEADY_CENTS
            self._evidence += max(self.clarity**_CLARITY_POWER, _RINGING_EVIDENCE * ringing)
        softest, loudest = (share * loudness for share in _BABBLE_LOUDNESS)
        babble = sum(softest < each < loudest for each in self._noteless) > _BABBLE_FRAMES + len(
            self._held
        )
        dry = self.clarity > _DRY and not babble
        held = len(self._held) > (_BABBLE_HELD_FRAMES if babble else _HELD_FRAMES)
        near = loudness > _NEAR_LOUDNESS or dry or held
        step_cents = abs(cents_between(self._last_shown, hertz))
        in_phrase = self._missed < _PHRASE_FRAMES and step_cents < _PHRASE_CENTS
        return near and self._evidence > (_PHRASE_EVIDENCE if in_phrase else _EVIDENCE)


def _is_overtone(high_hertz: float, low_hertz: float) -> bool:
    multiple = high_hertz / low_hertz
    return multiple > 1.5 and abs(multiple / round(multiple) - 1) < _OVERTONE_REACH
