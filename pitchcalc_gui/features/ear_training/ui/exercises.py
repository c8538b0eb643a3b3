"""Higher or lower, and Tune it."""

import math
from functools import partial
from statistics import fmean

from PySide6.QtCore import Qt

from pitchcalc_gui.core import display
from pitchcalc_gui.core.interval import cents_to_ratio
from pitchcalc_gui.core.interval_names import interval_name
from pitchcalc_gui.core.synth_phrase import chord, in_turn
from pitchcalc_gui.features.ear_training.rules import (
    TUNED_INTERVALS,
    Mistuned,
    Staircase,
    random_hertz,
)
from pitchcalc_gui.language import tr, tr_later
from pitchcalc_gui.workbench.context import Context

from .exercise import Exercise

Key = Qt.Key
# In Micheyl and others (2006), musicians heard about 2 ¢, and untrained listeners about 15 ¢.
_GRADES = (
    (5, tr_later("That is as fine as a trained musician")),
    (15, tr_later("That is good: finer than most people without training")),
    (40, tr_later("That is usual without training, and practice improves it")),
    (math.inf, tr_later("A few rounds of practice will improve that")),
)


def _mean_error(errors: list[float]) -> str:
    return tr("On average you were {cents} ¢ away", cents=display.fixed(fmean(map(abs, errors)), 1))


class HigherOrLower(Exercise):
    has_needle = False

    def __init__(self, context: Context) -> None:
        super().__init__(context, tr("Higher or lower"), "higherOrLower")

    def begin(self) -> None:
        self.staircase = Staircase()
        self._next()

    def progress(self) -> float:
        return self.staircase.progress

    def _next(self) -> None:
        self.higher = self.chance.random() < 0.5
        first = random_hertz(self.chance, float(self.context.model.state.tuning.a4_hertz), 62, 74)
        cents = self.staircase.cents if self.higher else -self.staircase.cents
        self.sound(
            in_turn(first, float(first * cents_to_ratio(cents)), seconds=0.7, gap_seconds=0.25)
        )
        self.ask(
            tr("Is the second note higher or lower?"),
            "",
            ("▼ " + tr("Lower"), partial(self._answer, False), Key.Key_Down),
            ("▲ " + tr("Higher"), partial(self._answer, True), Key.Key_Up),
        )

    def _answer(self, higher: bool) -> None:
        size, right = display.short(self.staircase.cents, 1), higher == self.higher
        was = (
            tr("The last one was {cents} ¢ higher", cents=size)
            if self.higher
            else tr("The last one was {cents} ¢ lower", cents=size)
        )
        mark = "✓" if right else "✕"
        self.lines.append(f"{mark} {'▲' if self.higher else '▼'} {size} ¢")
        self.staircase.answer(right)
        if not self.staircase.finished:
            self._next()
            self.say(f"{mark} {was}", "good" if right else "off")
        elif self.staircase.guessed:
            self.finish(tr("Even a semitone was hard to tell. Check the sound, and try again"))
        else:
            cents = self.staircase.threshold_cents
            self.finish(
                tr(
                    "You hear differences of about {cents} ¢",
                    cents=display.short(cents, 0 if cents > 3 else 1),
                )
            )
            self.say(tr(next(words for most, words in _GRADES if cents <= most)))


class TuneIt(Exercise):
    def __init__(self, context: Context) -> None:
        super().__init__(context, tr("Tune it"), "tuneIt")

    def begin(self) -> None:
        self._errors: list[float] = []
        self._next()

    def progress(self) -> float:
        return len(self.lines) / len(TUNED_INTERVALS)

    def _next(self) -> None:
        if self.progress() == 1:
            self.finish(_mean_error(self._errors))
            return
        low = random_hertz(self.chance, float(self.context.model.state.tuning.a4_hertz))
        cents = self.chance.choice((-1, 1)) * self.chance.uniform(10, 24)
        self.pair = Mistuned(low, TUNED_INTERVALS[len(self._errors)], cents)
        self._nudge(0)
        self.ask(
            interval_name(self.pair.ratio),
            tr("Nudge the second tone until the beats stop"),
            ("▼▼", partial(self._nudge, -4), Key.Key_PageDown),
            ("▼", partial(self._nudge, -1), Key.Key_Down),
            ("▲", partial(self._nudge, 1), Key.Key_Up),
            ("▲▲", partial(self._nudge, 4), Key.Key_PageUp),
            (tr("Done"), self._judge, Key.Key_Return),
        )

    def _nudge(self, cents: int) -> None:
        self.pair.cents = min(max(self.pair.cents + cents, -100), 100)
        self.sound(chord(self.pair.low_hertz, self.pair.high_hertz))

    def _judge(self) -> None:
        self._errors.append(self.pair.cents)
        self.judge(interval_name(self.pair.ratio), self.pair.cents, self._next)
