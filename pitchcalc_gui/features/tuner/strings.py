"""Tuning an instrument's strings: one at a time, as a course, or as a double stop."""

from collections.abc import Sequence
from dataclasses import replace

from pitchcalc_gui.audio.live.held import Held
from pitchcalc_gui.audio.live.recent_readings import ReadingBlock
from pitchcalc_gui.core import display
from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.core.interval import OCTAVE_CENTS, ratio_to_cents, snap
from pitchcalc_gui.core.live import LIVE_DECIMALS, Live
from pitchcalc_gui.core.note import Note
from pitchcalc_gui.core.pair_aim import PairAim
from pitchcalc_gui.core.readings import SoundingNotes
from pitchcalc_gui.core.state import Nearest, State, Target
from pitchcalc_gui.language import tr, tr_later

from .string_follower import Guess, StringFollower, Targets
from .task import TICK_SECONDS, Task, fade, key_deviation, was_struck, with_others
from .text import pair_words, string_words

_UNTUNED_CENTS = 80
_SAME_CENTS = 50  # the loudest note is one of a pair's
_UNISON_CENTS = 130
_PARTNER_CENTS = 250  # from the octave above a course's lower string
_APART_CENTS = 20  # a unison this wide is seldom one string's own wobble
_STAYS_CENTS = 1  # the string that is named stays so until the other is this much further off


def string_note(state: State, key: int) -> Nearest:
    """Strings are named as they sound, whatever the transposition."""
    note = Note.from_midi(key)
    hertz = state.tuner.strings.hertz(note, state.tuning)
    return Nearest(note, state.notation.sounding_name(note), "", hertz, 0)


class StringsTask(Task):
    def __init__(self) -> None:
        self._ticked: set[int] = set()
        self._settings: object = None
        self._targets: Targets = {}

    def ticked(self, state: State) -> set[int]:
        self._follow_settings(state)
        return self._ticked

    def _follow_settings(self, state: State) -> None:
        strings = state.tuner.strings
        if (settings := (strings, state.tuning, state.zone_cents)) != self._settings:
            self._settings, self._ticked = settings, set()
            self._targets = {key: float(string_note(state, key).hertz) for key in strings.keys}
            self._partners = _octave_partners(strings.keys) if strings.courses else {}
            self._partner_hertz: float | None = None  # beside a course's string that is off
            self._follower = StringFollower(_UNTUNED_CENTS, harmonics=True)
            self._held: Held[tuple[tuple[int, ...], bool]] = Held(TICK_SECONDS)

    def forget_sound(self) -> None:
        self._follower.forget_sound()

    def hear(
        self, block: ReadingBlock, others: SoundingNotes | None, state: State, live: Live | None
    ) -> Live | None:
        self._follow_settings(state)
        if others and others.is_unison and self._is_in_octaves(others.hertz[0]):
            others = None  # it has no second string in unison, so that is its own wobble
        pair = self._pair(block, others, state, live) if others else None
        if others and others.pair and not pair and _holds(others, block.hertz):
            others = None  # the string before is still ringing
        hertz = block.hertz or (others.hertz[0] if others else None)
        if was_struck(block) or not hertz:
            self._partner_hertz = None
        if pair:
            self._partner_hertz = self._good_partner(state, pair)
            self._follower.end(self._targets)
            self._follower.heard_hertz |= dict(
                zip(sorted(pair.keys), pair_hertz(pair), strict=True)
            )
            live = pair
        elif hertz and not _is_same(hertz, self._partner_hertz):
            guess = self._guess(block, hertz, state)
            live = Live(hertz, hertz, vibrato=block.vibrato, together=others)
            live = replace(live, keys=(guess.key,), doubted=guess.doubtful)
        else:
            self._follower.end(self._targets)
            live = fade(live, block)
        self._tick(state, live, block.end_seconds)
        return live

    def _good_partner(self, state: State, pair: Live) -> float | None:
        """When it rings on alone, it must not turn its course's verdict to “In tune”."""
        low, high = pair_hertz(pair)
        in_octaves = self._partners.get(pair.keys[0]) == pair.keys[1]
        apart = pair.keys[0] == pair.keys[1] and ratio_to_cents(high / low) > _APART_CENTS
        is_course = in_octaves or (apart and state.tuner.strings.courses)
        if not is_course or _pair_deviation(state, pair).in_tune:
            return None
        return high if pair.hertz == low else low

    def _is_in_octaves(self, hertz: float) -> bool:
        return self._follower.identify(self._targets, hertz).key in self._partners

    def _guess(self, block: ReadingBlock, hertz: float, state: State) -> Guess:
        lock = state.tuner.lock
        if lock and lock.midi in self._targets:
            if _is_same(hertz, self._targets.get(self._partners.get(lock.midi, 0))):
                return Guess(lock.midi, doubtful=True)  # it may be the course's other string
            self._follower.tell(self._targets, lock.midi, hertz, block.end_seconds)
            return Guess(lock.midi)
        targets, struck = self._targets, was_struck(block)
        guess = self._follower.follow(targets, hertz, block.end_seconds, struck=struck)
        if not guess.doubtful:
            return guess
        nearest = min(targets, key=lambda key: abs(ratio_to_cents(hertz / targets[key])))
        return Guess(nearest, doubtful=True)

    def _pair(
        self, block: ReadingBlock, others: SoundingNotes, state: State, before: Live | None
    ) -> Live | None:
        """Two of the instrument's own strings, with the one that is further off first."""
        if not others.pair or not (keys := self._pair_keys(block, others, state)):
            return None
        off = [
            abs(ratio_to_cents(hertz / self._targets[key]))
            for key, hertz in zip(keys, others.pair, strict=True)
        ]
        if before and before.together and sorted(before.keys) == list(keys):
            off[before.hertz != before.together.hertz[0]] += _STAYS_CENTS
        hertz, order = (others.pair[0], keys) if off[0] > off[1] else (others.pair[1], keys[::-1])
        return Live(hertz, hertz, together=others, keys=order)

    def _pair_keys(
        self, block: ReadingBlock, others: SoundingNotes, state: State
    ) -> tuple[int, int] | None:
        strings, lock = state.tuner.strings, state.tuner.lock
        low, high = (self._follower.identify(self._targets, each) for each in others.hertz)
        apart = ratio_to_cents(others.hertz[1] / others.hertz[0])
        if apart < _UNISON_CENTS:
            key = lock.midi if lock else low.key
            return (key, key) if key in self._targets and (lock or not low.doubtful) else None
        if strings.courses and abs(apart - OCTAVE_CENTS) < _PARTNER_CENTS:
            lowers = {
                key: self._targets[key] for key, other in self._partners.items() if key < other
            }
            low = self._follower.identify(lowers, others.hertz[0]) if lowers else low
            high = Guess(low.key + 12)
        elif not strings.fifths and _holds(others, block.hertz):
            return None
        keys = (low.key, high.key)
        clear = not (low.doubtful or high.doubtful) and low.key < high.key in self._targets
        return keys if clear and (not lock or lock.midi in keys) else None

    def _tick(self, state: State, live: Live | None, seconds: float) -> None:
        if live and live.faded and live.keys and live.keys[0] in self._ticked:
            ending = self.deviation(state, live)
            if ending and not (ending.in_tune or ending.doubtful):
                self._ticked.discard(live.keys[0])  # it ended out of tune, however briefly
        deviation = self.deviation(state, live) if live and not live.faded else None
        heard = None
        if live and deviation and not deviation.doubtful and deviation.string:
            heard = (live.keys if deviation.in_tune else live.keys[:1], deviation.in_tune)
        if live and deviation and live.together and not (heard and heard[1]):
            self._ticked.discard(live.keys[0])  # it was given before the other note was heard
        if verdict := self._held.hear(heard, seconds):
            keys, in_tune = verdict
            self._ticked = self._ticked | set(keys) if in_tune else self._ticked - set(keys)

    def deviation(self, state: State, live: Live | None) -> Deviation | None:
        self._follow_settings(state)
        if not live:
            return None
        known = live.keys and self._targets.keys() >= set(live.keys)
        if known and len(live.keys) == 2:
            return _pair_deviation(state, live)
        if state.tuner.lock and not (known and live.doubted):
            return super().deviation(state, live)
        guess = (
            Guess(live.keys[0], live.doubted)
            if known
            else self._follower.identify(self._targets, live.hertz)
        )
        deviation = replace(
            _string_deviation(state, guess.key, live.hertz), doubtful=guess.doubtful
        )
        return with_others(deviation, live, state)

    def plain_words(self, deviation: Deviation, live: Live | None) -> str:
        if live and len(live.keys) == 2 and deviation.nearest:
            return pair_words(deviation, live.keys)
        return string_words(deviation)

    def large_note(self, state: State, deviation: Deviation | None, live: Live | None) -> str:
        if deviation and deviation.in_tune and live and len(set(live.keys)) == 2:
            return " + ".join(string_note(state, key).name for key in sorted(live.keys))
        return super().large_note(state, deviation, live)

    def idle_words(self, state: State) -> tuple[str, str]:
        return tr("Play a string"), tr("If it is new or very slack, click its name first")


def _octave_partners(keys: Sequence[int]) -> dict[int, int]:
    """For each string of an octave course, the other. The rest are in unison."""
    partners: dict[int, int] = {}
    for key in sorted(keys):
        if key not in partners and key + 12 in keys:
            partners |= {key: key + 12, key + 12: key}
    return partners


def pair_hertz(live: Live) -> tuple[float, ...]:
    return live.together.hertz if live.together else ()


def _holds(others: SoundingNotes, hertz: float | None) -> bool:
    """Whether the loudest note is one of two that lie well apart."""
    return not others.is_hidden_pair and any(_is_same(each, hertz) for each in others.hertz)


def _is_same(hertz: float, other: float | None) -> bool:
    return other is not None and abs(ratio_to_cents(hertz / other)) < _SAME_CENTS


def _string_deviation(state: State, key: int, hertz: float) -> Deviation:
    note = string_note(state, key)
    which = tr_later("the string's note, {note} ({pitch})")
    return replace(key_deviation(note, hertz, state.zone_cents, which), string=note.name)


def _pair_deviation(state: State, live: Live) -> Deviation:
    """Against its own note; and once it is that near, against the other string."""
    own = _string_deviation(state, live.keys[0], live.hertz)
    low, high = pair_hertz(live)
    notes = tuple(string_note(state, key) for key in sorted(live.keys))
    ratio = float(notes[1].hertz / notes[0].hertz)
    aim = PairAim((low, high), (notes[0], notes[1]), ratio, Target.TUNING, live.hertz == low)
    in_a_course = (live.keys[0] - live.keys[1]) % 12 == 0
    zone = min(state.zone_cents, aim.still_cents) if in_a_course else state.zone_cents
    wanted = aim.wanted_hertz[0 if aim.moves_lower else 1]
    beside = Deviation.of(snap(ratio_to_cents(live.hertz / wanted)), zone, LIVE_DECIMALS)
    if not own.in_tune or beside.in_tune:
        return own
    rate = aim.beats.per_second if aim.beats else 0
    target = tr("the other string, with {rate} beats a second", rate=display.fixed(rate, 1))
    return replace(own, cents=beside.cents, target_hertz=wanted, target=target, zone_cents=zone)
