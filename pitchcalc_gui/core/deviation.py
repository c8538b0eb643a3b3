"""What the gauge shows: how far a pitch is from its target, and the verdict on that."""

from dataclasses import KW_ONLY, dataclass
from enum import StrEnum

from pitchcalc_gui.language import tr, tr_later

from . import display
from .interval import SEMITONE_CENTS, Number, ratio_to_cents, snap
from .interval_names import octaves_name
from .state import Nearest, State, Tab, Target
from .targets import aim_of

SCALE_CENTS = 50
TARGET_TITLES = {
    Target.FIRST: tr_later("Frequency 1"),
    Target.NOTE: tr_later("Nearest note"),
    Target.PURE: tr_later("Pure interval"),
    Target.EQUAL: tr_later("Equal interval"),
    Target.GOAL: tr_later("Goal"),
    Target.AUTO: tr_later("Automatic"),
    Target.TUNING: tr_later("Temperament"),
}

_ABOUT_CENTS = 15  # this near a semitone, an error is also called one


class Verdict(StrEnum):
    IN_TUNE = "in tune"
    SHARP = "sharp"
    FLAT = "flat"


_SHAPES = {Verdict.IN_TUNE: "✓", Verdict.SHARP: "▲", Verdict.FLAT: "▼"}


@dataclass(frozen=True)
class Deviation:
    cents: float
    target_hertz: Number
    target: str  # names the target, to follow the word "against"
    zone_cents: Number
    _: KW_ONLY
    octaves: int = 0  # whole octaves left out of `cents`
    decimals: int = 2
    nearest: Nearest | None = None  # where the target is a note
    width: str = ""  # "wider" or "narrower", against an equal interval
    meant: bool = False  # it was entered exactly, so it only differs from the target
    pure: str = ""  # its own name, if it is exactly pure
    # Any target but the reference and its octaves is named in the words, by one or both of these.
    title: str = ""  # to begin them: “Fifth”
    noun: str = ""  # to follow “flat of”: “a full step”
    guessed_unison: bool = False  # the automatic target chose the reference
    string: str = ""  # the open string's name, where the target is one
    doubtful: bool = False  # it is no verdict, since the sound may mean something else
    other_notes: str = ""  # says that more than one note was heard, in place of the verdict

    @classmethod
    def of(cls, cents: float, zone_cents: Number, decimals: int) -> "Deviation":
        """An error whose target is named elsewhere."""
        return cls(cents, 0, "", zone_cents, decimals=decimals)

    @property
    def against(self) -> str:
        if self.pure:
            return tr(
                "{target}: this one is the pure {interval}", target=self.target, interval=self.pure
            )
        if self.meant or not self.width:
            return self.target
        if self.width == "wider":
            return tr("{target}: this one is wider", target=self.target)
        return tr("{target}: this one is narrower", target=self.target)

    @property
    def shown_cents(self) -> float:
        """The figure as printed. Judging this one keeps number and colour in agreement."""
        return display.rounded(self.cents, self.decimals)

    @property
    def verdict(self) -> Verdict:
        if abs(self.shown_cents) <= snap(self.zone_cents):
            return Verdict.IN_TUNE
        return Verdict.SHARP if self.cents > 0 else Verdict.FLAT

    @property
    def in_tune(self) -> bool:
        return self.verdict is Verdict.IN_TUNE

    @property
    def shape(self) -> str:
        """The verdict as a sign, which reads in greyscale too."""
        return _SHAPES[self.verdict]

    @property
    def mark(self) -> str:
        """✓, or ▼25."""
        if self.doubtful:
            return "?"
        return self.shape + ("" if self.in_tune else display.fixed(abs(self.cents), self.decimals))

    @property
    def off_scale(self) -> bool:
        return abs(self.shown_cents) > SCALE_CENTS

    @property
    def words(self) -> str:
        """Fifth in tune, +1.96 ¢; or 70.00 ¢ flat, an octave below."""
        if self.only_differs:
            return self._difference_words()
        return self._in_tune_words() if self.in_tune else self._error_words()

    @property
    def only_differs(self) -> bool:
        return self.meant and not self.in_tune

    def _difference_words(self) -> str:
        size = display.fixed(abs(self.cents), self.decimals)
        if not (self.title or self.noun):  # the target is the first pitch
            return (
                tr("{size} ¢ higher", size=size)
                if self.cents > 0
                else tr("{size} ¢ lower", size=size)
            )
        parts = {"size": size, "target": self.noun or tr("equal")}
        if self.width == "wider":
            return tr("{size} ¢ wider than {target}", **parts)
        return tr("{size} ¢ narrower than {target}", **parts)

    def _in_tune_words(self) -> str:
        figure = display.cents(self.cents, self.decimals)
        if self.title:
            return tr("{target} in tune, {figure}", target=self.title, figure=figure)
        if self.noun:
            return tr("In tune with {target}, {figure}", target=self.noun, figure=figure)
        if self.octaves:
            return tr("In tune, {where} ({figure})", where=self._where(), figure=figure)
        return tr("In tune, {figure}", figure=figure)

    def _error_words(self) -> str:
        error = error_words(self.cents, self.decimals)
        if self.noun:
            return tr("{error} of {target}", error=error, target=self.noun)
        if self.title:
            return tr("{target} {error}", target=self.title, error=error)
        if self.octaves:
            return f"{error}, {self._where()}"
        if self.guessed_unison and abs(abs(self.cents) - SEMITONE_CENTS) <= _ABOUT_CENTS:
            return tr("{error}, about a semitone", error=error)
        return error

    def _where(self) -> str:
        octaves = octaves_name(abs(self.octaves))
        if self.octaves > 0:
            return tr("{octaves} above", octaves=octaves)
        return tr("{octaves} below", octaves=octaves)

    @property
    def headline(self) -> str:
        return self.other_notes or (
            self.words if self.only_differs else f"{self.shape} {self.words}"
        )


def error_words(cents: float, decimals: int) -> str:
    size = display.fixed(abs(cents), decimals)
    return tr("{size} ¢ sharp", size=size) if cents > 0 else tr("{size} ¢ flat", size=size)


def measure(state: State, tab: Tab) -> Deviation:
    """The second pitch against the target chosen on `tab`."""
    ratio, name, details = aim_of(state, tab)
    cents = state.cents if ratio == 1 else snap(state.interval.cents - ratio_to_cents(ratio))
    return Deviation(cents, state.first_hertz * ratio, name, state.zone_cents, **details)
