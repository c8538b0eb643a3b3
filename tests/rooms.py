"""A note beside a second sound, as in a real room, for the tracker's tests and its benchmark."""

import numpy as np

from tests.signals import RATE, cents_off, noise, scaled, tone

LEAD_SECONDS = 1.0  # of the second sound, before the note
NOTE_SECONDS = 1.1
NOTE_LOUDNESS = 0.05
ROOMS = {"alone": None, "ringing": 12, "hum": 10, "noise": 3, "neighbour": 10}  # decibels down
_NEIGHBOUR_LEAD_SECONDS = 0.18


def decaying(sound, per_second, rate=RATE):
    return sound * np.exp(-per_second * np.arange(len(sound)) / rate)


def modes(hertz, ratios, heights, seconds=1.2, rate=RATE):
    """Something struck, whose partials are no harmonics. The higher ones die sooner."""
    return scaled(
        sum(
            height * decaying(tone(hertz * ratio, seconds, [1], rate=rate), 1 + ratio / 2, rate)
            for ratio, height in zip(ratios, heights, strict=True)
            if hertz * ratio < rate / 2
        )
    )


def second_sound(room, hertz, turn, neighbour, rate=RATE):
    """`turn` picks among a room's variants; `neighbour` is another player's note."""
    seconds = LEAD_SECONDS + NOTE_SECONDS + 0.1
    if room == "ringing":
        below = hertz * 2 ** (-(2, 4, 5, 7)[turn % 4] / 12)
        return decaying(tone(below, seconds, range(1, 13), rate=rate), 0.7, rate)
    if room == "hum":
        mains = (50, 60)[turn % 2]
        heights = enumerate((1, 0.5, 0.5, 0.2, 0.2), 1)
        return sum(height * tone(mains * k, seconds, [1], rate=rate) for k, height in heights)
    if room == "noise":
        return noise(seconds, seed=turn, rate=rate)
    return np.r_[np.zeros(round((LEAD_SECONDS - _NEIGHBOUR_LEAD_SECONDS) * rate)), neighbour]


def scene(room, note, hertz, turn=0, neighbour=(), decibels=None, rate=RATE):
    """The note, begun a second into the room's own sound."""
    lead, length = round(LEAD_SECONDS * rate), round(NOTE_SECONDS * rate)
    sound = np.r_[np.zeros(lead), scaled(note[:length], NOTE_LOUDNESS)]
    if room == "alone":
        return sound
    second = np.r_[second_sound(room, hertz, turn, neighbour, rate), np.zeros(length)][: len(sound)]
    wanted = NOTE_LOUDNESS * 10 ** (-(decibels or ROOMS[room]) / 20)
    return sound + second * wanted / np.sqrt(np.mean(second[lead:] ** 2))


def scored_cents(times, shown, hertz):
    """How far off each reading is, from 0.2 s to 1.05 s of a scene's note."""
    into = times - LEAD_SECONDS
    return cents_off(shown[(into >= 0.2) & (into <= 1.05)], hertz)


def reverberant(sound, seconds=0.6, direct=0.5, seed=0, rate=RATE):
    """From across a room: `direct` is the straight path's amplitude, over the echoes'."""
    echoes = decaying(noise(seconds, seed=seed, rate=rate), 6.9 / seconds, rate)
    echoes /= np.sqrt(echoes @ echoes)
    echoes[0] = direct
    size = len(sound) + len(echoes)
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(echoes, size), size)[: len(sound)]
