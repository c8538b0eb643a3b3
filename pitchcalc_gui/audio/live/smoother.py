"""Steadies the readings of one note without blurring its vibrato."""

from collections import deque

from pitchcalc_gui.audio.partials import Fit
from pitchcalc_gui.audio.spectrum import cents_between

_FRAMES = 20
_REACH = 5  # standard deviations
_WIDEST_CENTS = 8
_MEMORY = 0.92  # of the stiffness, from frame to frame
_SIGNIFICANT = 12


class Smoother:
    def __init__(self) -> None:
        self._fits: deque[Fit] = deque(maxlen=_FRAMES)
        self._xx = self._xy = 0.0

    def clear(self) -> None:
        self._fits.clear()
        self._xx = self._xy = 0.0

    def add(self, fit: Fit) -> float:
        """The first partial, averaged as far back as the pitch has stayed within its noise."""
        if self._fits and abs(cents_between(self._fits[-1].mean_hertz, fit.mean_hertz)) > 40:
            self.clear()
        self._fits.append(fit)
        self._xx = _MEMORY * self._xx + fit.xx
        self._xy = _MEMORY * self._xy + fit.xy
        # Most tones are harmonic, and allowing for stiffness where there is none adds noise.
        stiff = self._xy > 0 and self._xy**2 > _SIGNIFICANT * self._xx
        stiffness = self._xy / self._xx if stiff else 0

        reach = fit.mean_hertz * (2 ** (min(_REACH * fit.error_cents, _WIDEST_CENTS) / 1200) - 1)
        total = weights = 0.0
        for earlier in reversed(self._fits):
            hertz = earlier.first_partial(stiffness)
            if weights and abs(hertz - total / weights) > reach:
                break
            weight = earlier.error_cents**-2  # frames that span the attack count for little
            total, weights = total + weight * hertz, weights + weight
        return float(total / weights)
