"""The tracker on real voices, beside its peers: python -m tests.benchmarks.performances FOLDER

The folder holds NAME.flac, and NAME.f0.csv with seconds and hertz (0 is unvoiced).
"""

import sys
from pathlib import Path

import mir_eval
import numpy as np
import soundfile

from tests.benchmarks.peers import TRACKERS


def frame_scores(times, hertz, reference):
    """Voiced frames within 50 ¢, false alarms, and the constant delay that suits them best."""
    scores = []
    for delay in np.arange(0, 0.1, 0.005):
        kept = times >= delay
        frames = mir_eval.melody.to_cent_voicing(
            *reference.T, times[kept] - delay, np.nan_to_num(hertz[kept]), kind="nearest"
        )
        right = mir_eval.melody.raw_pitch_accuracy(*frames)
        scores.append((right, mir_eval.melody.voicing_false_alarm(frames[0], frames[2]), delay))
    return max(scores)


def annotated(folders):
    """Each name, sound, rate and reference."""
    for folder in folders:
        for path in sorted(Path(folder).glob("*.f0.csv")):
            name = path.name.removesuffix(".f0.csv")
            sound, rate = soundfile.read(path.with_name(f"{name}.flac"), dtype="float32")
            yield name, sound, rate, np.loadtxt(path, delimiter=",")


def main():
    for name, sound, rate, reference in annotated(sys.argv[1:]):
        for peer, method in TRACKERS.items():
            right, false, delay = frame_scores(*method(sound, rate), reference)
            print(
                f"{name}, {peer:10} {right:.1%} of voiced frames right, {false:.1%} false alarms, "
                f"{1000 * delay:.0f} ms behind"
            )


if __name__ == "__main__":
    main()
