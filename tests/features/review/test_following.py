"""Which written note each sound was, and what is said of it."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.features.review.advice import gains
from pitchcalc_gui.features.review.advice_text import gain_words
from pitchcalc_gui.features.review.judged_note import by_note
from pitchcalc_gui.features.review.performance_text import improvement, played_notes, remarks
from pitchcalc_gui.features.review.summary import summarise
from pitchcalc_gui.scores.scales import parse_notes
from pitchcalc_gui.storage.takes import Passage
from tests.singers import amateur_notes, heard, judged, melody, places, typed

D_MAJOR = [62, 64, 66, 67, 69, 71, 73, 74]


def said(*args, **options):
    return summarise(judged(*args, **options), one_voice=True, unfinished=False)


def fixes(*args, **options):
    return [each.words for each in said(*args, **options).advice]


def names(music, keys):
    return " ".join(each.note.name for each in judged(music, keys).performance.piece.notes)


def taken(music, notes, **options):
    return places(judged(music, notes, **options).performance, notes)


def test_a_flat_finger_and_a_wrong_note_are_told_apart():
    keys = [62, 64, 65.4, 67, 69, 71, 72, 74]
    assert fixes("D major", keys) == ["You played C for C♯, in bar 2.", "F♯ is too low, in bar 1."]
    assert round(judged("D major", keys).performance.at(2).cents) == -60


@pytest.mark.parametrize(
    ("music", "keys", "written"),
    [
        ("Eb major", [63, 65, 67, 68, 70, 72, 74, 75], "Eb4 F4 G4 Ab4 Bb4 C5 D5 Eb5"),
        ("G minor harmonic", [67, 66, 63, 62, 60, 58, 57, 55], "G4 F#4 Eb4 D4 C4 Bb3 A3 G3"),
        (
            "A melodic minor",
            [57, 59, 60, 62, 64, 66, 68, 69, 67, 65, 64, 62, 60, 59, 57],
            "A3 B3 C4 D4 E4 F#4 G#4 A4 G4 F4 E4 D4 C4 B3 A3",
        ),
        ("F# major arpeggio", [54, 58, 61, 66, 70, 73, 78], "F#3 A#3 C#4 F#4 A#4 C#5 F#5"),
        ("a b c# d", [45, 47, 49, 50], "A2 B2 C#3 D3"),
    ],
)
def test_a_scale_takes_the_size_and_direction_that_was_played(music, keys, written):
    assert names(music, keys) == written


@pytest.mark.parametrize(("level", "good"), [("beginner", 7), ("student", 6), ("zone", 5)])
def test_the_level_sets_what_is_in_tune(level, good):
    keys = np.add(D_MAJOR, [0, 0.1, 0, -0.25, 0, 0.4, 0, 0])
    assert judged("D major", keys, level=level).performance.good == good


def test_a_guess_is_spelled_for_its_key_and_a_midpoint_has_two_names():
    notes = judged(None, [63, 65, 67, 68, 70, 72, 74, 75, 65.47, 67, 68, 63]).notes
    assert (notes[3].nearest.name, notes[8].between) == ("A♭4", ("F", "G♭"))


@pytest.mark.parametrize(
    ("text", "kind"), [("H3, Cis4 - Es4", "german"), ("si3 do#4 mi bémol4", "solfege")]
)
def test_notes_are_typed_in_the_users_names(text, kind):
    assert [n.name for n in parse_notes(text, Notation(kind)).notes] == ["B3", "C#4", "Eb4"]


def test_a_word_that_is_no_note_is_named():
    with pytest.raises(InputError, match="“X4” is not a note"):
        parse_notes("D4 X4", Notation())


def test_a_tune_with_no_seventh_is_in_the_key_that_it_ends_in():
    assert judged(None, [62, 62, 69, 69, 71, 71, 69, 67, 67, 66, 66, 64, 64, 62]).key == 2


def test_no_means_are_given_where_many_notes_lie_between_two():
    keys = np.array(melody(1, 20)) - np.resize([0.25, 0.47], 20)
    assert by_note(judged(None, keys).notes) == []


def test_other_music_gets_no_verdict():
    performance = judged(typed(melody(1)), melody(2)).performance
    assert (performance.following.lost, performance.total) == (True, 0)


def test_a_short_tune_is_not_found_in_a_long_piece_of_other_music():
    lost = [
        judged(typed(melody(n, 200)), melody(n + 50, 21)).performance.total == 0 for n in range(10)
    ]
    assert sum(lost) >= 7


@pytest.mark.parametrize(
    ("keys", "written"),
    [
        (D_MAJOR[::-1] + D_MAJOR[1:], "D5 C#5 B4 A4 G4 F#4 E4 D4 E4 F#4 G4 A4 B4 C#5 D5"),
        (D_MAJOR[:3] + D_MAJOR, "D4 E4 F#4 G4 A4 B4 C#5 D5"),
        (D_MAJOR + D_MAJOR, "D4 E4 F#4 G4 A4 B4 C#5 D5"),
        (
            D_MAJOR + [key + 12 for key in D_MAJOR[1:]],
            "D4 E4 F#4 G4 A4 B4 C#5 D5 E5 F#5 G5 A5 B5 C#6 D6",
        ),
    ],
)
def test_every_note_of_a_scale_of_any_size_is_placed(keys, written):
    assert names("D major", keys) == written
    assert judged("D major", keys).performance.good == len(written.split())


@pytest.mark.parametrize(
    ("played", "words"),
    [
        (range(5, 20), ["The first note heard was B, in bar 2."]),
        (range(12), ["Stopped in bar 3."]),
        ([*range(9), *range(4, 20)], []),
    ],
)
def test_a_player_may_start_late_stop_early_and_go_back(played, words):
    keys = melody(3, 20)
    notes = heard([keys[n] for n in played])
    performance = judged(typed(keys), notes).performance
    assert (places(performance, notes), remarks(performance)) == (list(played), words)


def test_the_second_try_of_a_stumble_counts_and_a_skipped_note_comes_last():
    keys = [62, 64, 65.5, 62, 64, 66, 67, 71, 73.2, 74]
    assert said("D major", keys).headline == "6 of 8 notes in tune"
    assert fixes("D major", keys) == [
        "C♯ is a little high, in bar 2.",
        "1 note was not heard, in bar 2.",
    ]


@pytest.mark.parametrize(
    ("semitones", "words"),
    [
        (-12, "Played an octave lower than written."),
        (2, "Judged in your own key, 2 semitones above the written one."),
        (-1.3, "Judged in your own key, 130 ¢ below the written one."),
    ],
)
def test_a_singer_is_judged_in_their_own_key_and_told_so(semitones, words):
    keys = melody(5, 20)
    performance = judged(typed(keys), np.add(keys, semitones), instrument="voice").performance
    assert (remarks(performance), performance.good) == ([words], 20)


@pytest.mark.parametrize(
    ("semitones", "take", "first"),
    [
        (-0.9, {"instrument": "violin-pure"}, "Tune first: everything is low, by 90 ¢."),
        (0.3, {}, "Tune first: everything is high, by 30 ¢."),
        (
            -9,
            {},
            "Everything is high, by 3 semitones. Check the key, and which instrument is chosen.",
        ),
        (
            -2,
            {"instrument": "voice", "own_key": False},
            "Everything is low, by 2 semitones. Hear the first note before you begin.",
        ),
    ],
)
def test_anyone_else_is_judged_in_the_written_key(semitones, take, first):
    keys = np.add(D_MAJOR, semitones)
    assert (said("D major", keys, **take).headline, fixes("D major", keys, **take)) == (
        "0 of 8 notes in tune",
        [first],
    )
    assert judged("D major", keys, **take | {"own_key": True}).performance.good == 8


def test_amateurs_are_judged_against_the_right_note():
    right = []
    for seed in range(500, 524):
        notes, own = amateur_notes(keys := melody(seed), seed)
        long = [note.end_seconds - note.start_seconds > 0.2 for note in notes]
        right += [
            a == b for a, b, kept in zip(taken(typed(keys), notes), own, long, strict=True) if kept
        ]
    assert np.mean(right) > 0.9


def test_a_clarinet_reads_its_own_notes():
    keys = [62, 64, 65.6, 67, 69, 71, 73, 74]
    assert fixes("E major", keys, instrument=2) == ["G♯ is too low, in bar 1."]


@settings(max_examples=25)
@given(
    st.lists(st.floats(30, 100), max_size=12), st.lists(st.integers(40, 90), min_size=1, max_size=9)
)
def test_any_sounds_against_any_notes_add_up(keys, written):
    performance = judged(typed(written), keys).performance
    assert performance.good <= performance.total <= len(written)
    assert all(performance.notes[n].written == place for place, n in performance.shown.items())


def test_a_skipped_passage_is_said_once_and_does_not_count():
    performance = judged(typed(keys := melody(3, 40)), keys[:12] + keys[24:]).performance
    assert (remarks(performance), performance.total) == (
        ["Nothing was heard from bar 4 to bar 6."],
        28,
    )


def test_talk_after_stopping_is_not_the_rest_of_the_scale():
    notes = heard([*D_MAJOR[:5], 69.6, 58, 55, 61, 52, 73.5, 57], [0.5] * 5 + [0.2] * 7)
    assert taken(typed(D_MAJOR), notes, talk=[False] * 5 + [True] * 7) == [*range(5), *[None] * 7]


@pytest.mark.parametrize(
    ("keys", "headline"),
    [
        ([*D_MAJOR[:5], 55.2, 58.9, 55.4], "5 of 5 notes in tune"),
        ([*D_MAJOR, *D_MAJOR[-2::-1], 69.3, 61.9], "15 of 15 notes in tune"),
        ([43.9, 46.3, 39.2, 41.8, 39.9, 39.6, 38.1, 47.7, *D_MAJOR], "8 of 8 notes in tune"),
    ],
)
def test_other_sounds_before_and_after_are_not_the_scale(keys, headline):
    assert said("D major", keys).headline == headline


def test_a_singer_who_starts_sharp_and_sinks_is_told_that_and_no_single_notes():
    keys = melody(7, 30)
    course = 0.2 - np.r_[np.zeros(12), np.linspace(0, 0.67, 18)]
    [words] = fixes(typed(keys), keys + course)
    assert words.startswith("You sank from bar 4, by about 6")


def test_a_wrong_note_is_still_named_on_an_instrument_that_is_flat():
    keys = np.array([62, 64, 66, 67, 69, 71, 72, 74]) - 0.45
    assert fixes("D major", keys) == [
        "Tune first: everything is low, by 45 ¢.",
        "You played C for C♯, in bar 2.",
    ]


def test_one_note_in_another_octave_is_said():
    keys = melody(1, 12)
    performance = judged(typed(keys), [*keys[:6], keys[6] + 12, *keys[7:]]).performance
    assert remarks(performance) == ["1 note was in another octave, in bar 2."]


def test_progress_is_credited_though_a_note_is_still_outside_the_zone():
    before, after = (
        judged("D major", np.add(D_MAJOR, errors)).performance
        for errors in ([0, 0.3, -0.64, 0, 0, 0.4, 0, 0], [0, 0, -0.27, 0, 0, 0.35, 0, 0])
    )
    assert improvement(after, before, 1) == "1 more than in try 1"
    words = gain_words(gains(played_notes(after), played_notes(before)))
    assert words == "In tune now: E. F♯ is much closer: 27 ¢ flat, from 64 ¢ flat."


def test_a_passage_that_comes_twice_is_placed_where_it_was_meant():
    keys = [60, 62, 64, 65, 67, 69, 71, 72] * 2
    performance = judged(typed(keys), keys[:8], passage=Passage(2, 3)).performance
    assert (performance.reached, remarks(performance)) == (range(8, 16), [])


def test_one_short_blip_is_nothing_to_work_on():
    notes = heard([60, 62.2, 64, 65.35, 67], [0.5, 0.5, 0.5, 0.12, 0.5])
    assert fixes(None, notes) == ["D4 is 20 ¢ sharp, once."]


def test_one_note_says_nothing_of_a_singers_key():
    assert judged(typed([67]), [66], instrument="voice").performance.good == 0


def test_four_notes_passed_over_are_a_skip():
    performance = judged(typed(keys := melody(3, 40)), keys[:12] + keys[16:]).performance
    assert ([len(each) for each in performance.skips], performance.total) == ([4], 36)


def test_a_note_that_an_accompaniment_may_hide_does_not_count():
    alone = judged("D major", D_MAJOR[:4] + D_MAJOR[5:]).performance
    beside = replace(alone, following=replace(alone.following, accompanied=True))
    assert (alone.total, beside.total) == (8, 7)


def test_the_microphones_correction_is_applied():
    assert judged("D major", np.add(D_MAJOR, 0.2), correction_cents=-20).performance.good == 8


def test_a_guess_names_its_key():
    assert said(None, D_MAJOR).remarks.endswith("The key seems to be D major or B minor.")


def test_the_worst_note_comes_first():
    keys = np.add(D_MAJOR, [0, 0.22, -0.45, 0, 0, 0, 0, 0])
    assert [each.split()[0] for each in fixes("D major", keys)] == ["F♯", "E"]


def test_a_note_that_was_in_tune_is_no_gain():
    notes = played_notes(judged("D major", D_MAJOR).performance)
    assert gains(notes, notes) == []


def test_a_take_in_its_own_key_is_no_gain_on_one_in_the_written_key():
    own, written = (
        judged("D major", np.add(D_MAJOR, -0.4), own_key=each) for each in (True, False)
    )
    assert (own.performance.good, improvement(own.performance, written.performance, 1)) == (8, "")


def test_a_few_steps_past_the_tonic_add_no_octave_to_a_scale():
    keys = [*D_MAJOR, *D_MAJOR[-2::-1], 61, 59, 57]
    assert names("D major", keys) == names("D major", keys[:-3])
