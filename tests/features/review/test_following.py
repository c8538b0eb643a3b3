"""Which written note each sound was, and what is said of it."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.state import State
from pitchcalc_gui.features.review.appraisal import appraise
from pitchcalc_gui.features.review.following import follow
from pitchcalc_gui.features.review.judged_note import by_note
from pitchcalc_gui.features.review.performance_text import (
    headline,
    improvement,
    placed_fixes,
    praise,
    remarks,
)
from pitchcalc_gui.scores.scales import parse_music, parse_notes
from pitchcalc_gui.storage.takes import Take
from tests.singers import amateur_notes, heard, melody, typed

D_MAJOR = [62, 64, 66, 67, 69, 71, 73, 74]


def judged(music, keys, state=None, **take):
    state = state or State()
    music = parse_music(music, state.notation) if isinstance(music, str) else music
    take = Take(None, "", 0, **{"level": "student", **take})
    return appraise(take, music, heard(keys), np.zeros(0), state)


def fixes(performance):
    return [sentence for sentence, _ in placed_fixes(performance)]


def names(music, keys):
    return " ".join(each.note.name for each in judged(music, keys).performance.piece.notes)


def test_a_flat_finger_and_a_wrong_note_are_told_apart():
    performance = judged("D major", [62, 64, 65.4, 67, 69, 71, 72, 74]).performance
    assert fixes(performance) == ["Note 7 was C. It should be C♯.", "Note 3, F♯, is too low."]
    assert (headline(performance), round(performance.at(2).cents)) == ("6 of 8 notes in tune", -60)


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


@pytest.mark.parametrize(
    ("places", "said"),
    [
        (range(5, 20), ["Began at note 6."]),
        (range(12), ["Stopped after note 12."]),
        ([*range(9), *range(4, 20)], ["Where you went back, the last try counts."]),
    ],
)
def test_a_player_may_start_late_stop_early_and_go_back(places, said):
    keys = melody(3, 20)
    performance = judged(typed(keys), [keys[n] for n in places]).performance
    assert (performance.following.places, remarks(performance), fixes(performance)) == (
        list(places),
        said,
        [],
    )


def test_the_second_try_of_a_stumble_counts_and_a_skipped_note_is_named():
    performance = judged("D major", [62, 64, 65.5, 62, 64, 66, 67, 71, 73, 74]).performance
    assert (headline(performance), fixes(performance)) == (
        "7 of 8 notes in tune",
        ["Note 5 was not heard."],
    )


@pytest.mark.parametrize(
    ("semitones", "said"),
    [
        (-12, "Played an octave lower than written."),
        (2, "Played in another key, 2 semitones higher, and judged there."),
        (-1.3, "Played in another key, 1 semitone lower, and judged there."),
    ],
)
def test_another_key_is_said_once(semitones, said):
    performance = judged(typed(keys := melody(5, 20)), np.add(keys, semitones)).performance
    assert (remarks(performance), performance.good) == ([said], 20)


def test_another_key_can_be_refused():
    performance = judged(typed(keys := melody(5, 20)), np.add(keys, 2), as_written=True).performance
    assert (performance.good, all(note.instead for note in performance.notes)) == (0, True)


def test_other_music_gets_no_verdict():
    performance = judged(typed(melody(1)), melody(2)).performance
    assert (performance.following.lost, performance.total) == (True, 0)


def test_amateurs_are_judged_against_the_right_note():
    right = []
    for seed in range(500, 530):
        notes, places = amateur_notes(keys := melody(seed), seed)
        found = follow(typed(keys), notes, [False] * len(notes), State()).places
        long = [note.end_seconds - note.start_seconds > 0.2 for note in notes]
        right += [a == b for a, b, kept in zip(found, places, long, strict=True) if kept]
    assert np.mean(right) > 0.9


@pytest.mark.parametrize(("level", "good"), [("beginner", 7), ("student", 6), ("zone", 5)])
def test_the_level_sets_what_is_in_tune(level, good):
    keys = np.add(D_MAJOR, [0, 0.1, 0, -0.25, 0, 0.4, 0, 0])
    assert judged("D major", keys, level=level).performance.good == good


def test_a_clarinet_reads_its_own_notes():
    performance = judged("E major", [62, 64, 65.6, 67, 69, 71, 73, 74], instrument=2).performance
    assert (performance.key_semitones, fixes(performance)) == (0, ["Note 3, G♯, is too low."])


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


@settings(max_examples=40)
@given(
    st.lists(st.floats(30, 100), max_size=12), st.lists(st.integers(40, 90), min_size=1, max_size=9)
)
def test_any_sounds_against_any_notes_add_up(keys, written):
    performance = judged(typed(written), keys).performance
    assert len(performance.notes) == len(keys)
    assert performance.good <= performance.total <= len(written)
    assert all(
        performance.notes[index].written == place for place, index in performance.shown.items()
    )


def test_a_skipped_passage_is_said_once_and_does_not_count():
    performance = judged(typed(keys := melody(3, 40)), keys[:12] + keys[24:]).performance
    assert (remarks(performance), performance.good, performance.total) == (
        ["Skipped notes 13 to 24."],
        28,
        28,
    )


def test_talk_after_stopping_is_not_the_rest_of_the_scale():
    said = [69.6, 58, 55, 61, 52, 73.5, 57]
    found = follow(typed(D_MAJOR), heard(D_MAJOR[:5] + said), [False] * 5 + [True] * 7, State())
    assert found.places == [*range(5), *[None] * 7]


def test_a_short_tune_is_not_found_in_a_long_piece_of_other_music():
    lost = [
        judged(typed(melody(n, 200)), melody(n + 50, 21)).performance.total == 0 for n in range(10)
    ]
    assert sum(lost) >= 7


def test_in_another_key_no_wrong_note_is_given_a_name_that_was_not_played():
    performance = judged("D major", [67, 69, 70, 72, 74, 76, 78, 79]).performance
    assert (headline(performance), fixes(performance)) == (
        "7 of 8 notes in tune, in another key",
        ["Note 3, F♯, is too low."],
    )


def test_a_tune_with_no_seventh_is_in_the_key_that_it_ends_in():
    assert judged(None, [62, 62, 69, 69, 71, 71, 69, 67, 67, 66, 66, 64, 64, 62]).key == 2


def test_a_steady_sinking_is_said_as_that_and_makes_no_wrong_note():
    keys = melody(7, 30)
    performance = judged(typed(keys), keys - np.linspace(0, 0.85, 30)).performance
    assert fixes(performance) == ["The pitch sank as you went on, by about 85 ¢."]


def test_something_else_after_a_pause_is_not_the_rest_of_the_scale():
    later = [
        replace(n, start_seconds=n.start_seconds + 9, end_seconds=n.end_seconds + 9)
        for n in heard([61.5, 60.6, 58, 59.5, 61.3], 0.3)
    ]
    keys = [*D_MAJOR, 73, 71]
    found = follow(parse_music("D major", Notation()), heard(keys) + later, [False] * 15, State())
    assert found.places == [*range(10), *[None] * 5]


def test_no_means_are_given_where_many_notes_lie_between_two():
    keys = np.array(melody(1, 20)) - np.resize([0.25, 0.47], 20)
    assert by_note(judged(None, keys).notes) == []


def test_a_voice_that_breaks_in_is_not_the_rest_of_the_scale():
    performance = judged("D major", [*D_MAJOR[:5], 55.2, 58.9, 55.4]).performance
    assert (headline(performance), fixes(performance)) == ("5 of 5 notes in tune", [])


def test_a_string_that_is_checked_afterwards_is_not_the_last_note():
    performance = judged("D major", [*D_MAJOR, *D_MAJOR[-2::-1], 69.3, 61.7]).performance
    assert headline(performance) == "15 of 15 notes in tune"


def test_an_instrument_that_is_far_out_of_tune_gets_no_praise():
    performance = judged("D major", np.array(D_MAJOR) - 0.7).performance
    assert (headline(performance), praise(performance)) == (
        "8 of 8 notes in tune, but all 70 ¢ flat",
        "",
    )
    assert "tune it" in remarks(performance)[0]


def test_one_note_in_another_octave_is_said():
    keys = melody(1, 12)
    performance = judged(typed(keys), [*keys[:6], keys[6] + 12, *keys[7:]]).performance
    assert remarks(performance) == ["Note 7 was in another octave."]


def test_two_tries_are_compared_only_on_the_notes_that_both_have():
    keys = [60, 62, 64, 65, 67, 69, 71, 72, 74, 76, 77, 79, 81, 83, 84, 86]
    first = np.array(keys, float)
    first[[2, 7]] -= 0.3
    before, after = (judged(typed(keys), n).performance for n in (first, keys[:5] + keys[10:]))
    assert (
        improvement(after, before, 1) == "1 more than in try 1, on the same notes · better now: E"
    )


def test_slips_that_were_mended_are_said():
    performance = judged("C major", [60, 62, 64, 66, 65, 67, 69, 70, 71, 72]).performance
    assert (remarks(performance), praise(performance)) == (
        ["2 slips on the way do not count."],
        "Apart from that, every note was in tune.",
    )


def test_a_saxophones_part_at_concert_pitch_is_pointed_out():
    performance = judged(typed(melody(2, 12)), np.array(melody(2, 12)) - 9).performance
    assert "transposing instrument" in remarks(performance)[1]


def test_talk_before_a_scale_is_not_its_way_down():
    keys = [43.9, 46.3, 39.2, 41.8, 39.9, 39.6, 38.1, 47.7, 60, 62, 63.65, 66, 67, 69.3, 71, 72]
    notes, talk = heard(keys, [0.2] * 8 + [0.6] * 8), [False] * 16  # it was not known for talk
    found = follow(parse_music("C major", Notation()), notes, talk, State())
    assert found.places == [None] * 8 + list(range(8))
