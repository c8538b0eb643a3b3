"""What Review shows on the gauge and stores."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from pitchcalc_gui.audio.live.recent_readings import ReadingBlock
from pitchcalc_gui.core import display
from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.core.instrument_choice import InstrumentKey, instrument_key, range_hertz
from pitchcalc_gui.core.live import Live, measure_live
from pitchcalc_gui.core.note import Pitch
from pitchcalc_gui.core.readings import Expected
from pitchcalc_gui.core.settings_report import settings_words
from pitchcalc_gui.core.state import Nearest, State, Step, Target
from pitchcalc_gui.features.review import TAB_NAME
from pitchcalc_gui.features.review.advice_text import bar_label
from pitchcalc_gui.features.review.judged_note import Aside, JudgedNote
from pitchcalc_gui.features.review.performance_text import written_name, wrong_words
from pitchcalc_gui.features.review.practice_text import aimed_name, finished_words, place_words
from pitchcalc_gui.features.review.room.text import own_note
from pitchcalc_gui.features.review.take_text import basis_words
from pitchcalc_gui.features.review.ui.own_settings import change_for_player
from pitchcalc_gui.language import tr, tr_later
from pitchcalc_gui.workbench.page import ListenFor, Page
from pitchcalc_gui.workbench.stage.slide import Scene, Slide
from pitchcalc_gui.workbench.verdict_text import plain_words

from .practice import Practice
from .session import ReviewSession

_ASIDES = {
    Aside.TALK: (tr_later("Talk"), tr_later("It is not judged")),
    Aside.EXTRA: (tr_later("An extra sound"), tr_later("It is no part of the music")),
    Aside.AGAIN: (tr_later("Not counted"), tr_later("Another try of this note counts")),
    Aside.ANOTHERS: (tr_later("Not judged"), tr_later("It cannot be told from the accompaniment")),
    Aside.TWO_PLAYERS: (tr_later("Two players"), tr_later("They differ, so it is not judged")),
}


class ReviewPage(Page):
    """It is no stored kind: its selected note is stored as two frequencies."""

    tab_name = TAB_NAME
    leads_with_words = True
    note_label = "practiceNote"
    shares_live = False

    def __init__(self, session: ReviewSession, practice: Practice) -> None:
        self._session, self._practice = session, practice
        self.level_button: QWidget | None = None
        self.make_slide: Callable[[Scene], Slide] = super().slide

    def slide(self, scene: Scene) -> Slide:
        return self.make_slide(scene)

    @property
    def status_item(self) -> QWidget | None:
        return self.level_button

    def is_faded(self, live: Live) -> bool:
        return live.faded and (self._judges_live or bool(self._practice.aim))

    @property
    def side_share(self) -> float:
        session = self._session
        of_notes = session.view in ("music", "notes") and (session.take or session.music)
        return 0.3 if of_notes or session.recording else 0

    @property
    def subject(self) -> tuple[object, ...]:
        return self._session.note, self._session.judged, self._practice.aim

    @property
    def _judges_live(self) -> bool:
        """Against the nearest note, since nothing says what is meant."""
        session = self._session
        if session.recording:
            return not (session.music or session.setup.room)
        return not self._practice.aim

    @property
    def play_command(self) -> str:
        if self._practice.running:
            return "playTarget"
        return "playTake" if self._session.take else "hearIt"

    def listen_for(self, state: State, deviation: Deviation | None) -> ListenFor:
        return ListenFor(
            expected=Expected(*range_hertz(instrument_key(self._session.state), state))
        )

    def hear(self, readings: ReadingBlock, state: State, live: Live | None) -> Live | None:
        return (
            self._practice.hear(readings)
            if self._practice.aim
            else super().hear(readings, state, live)
        )

    def large_note(self, state: State, deviation: Deviation | None) -> str | None:
        performance, place = self._session.performance, self._practice.place
        if not (self._practice.running and performance) or place is None:
            return None
        return aimed_name(
            performance, place, any_octave=instrument_key(self._session.state) == "voice"
        )

    @property
    def note_caption(self) -> str:
        performance, queue = self._session.performance, self._practice.queue
        if not (performance and queue):
            return ""
        words = place_words(performance, queue[0])
        return (
            f"{words} · " + tr("the note before") if queue[0] in self._practice.lead_ins else words
        )

    def _aimed(self) -> Deviation | None:
        """The live pitch against a written note."""
        performance, place, aim = (
            self._session.performance,
            self._practice.place,
            self._practice.aim,
        )
        if not (performance and aim and (deviation := aim.deviation)) or place is None:
            return None
        name, hertz = aimed_name(performance, place, any_octave=False), display.hertz(aim.hertz, 2)
        nearest = Nearest(performance.sounding(place), name, "", aim.hertz, deviation.cents)
        return replace(deviation, target=f"{name}, {hertz}", nearest=nearest)

    @property
    def uses_zone(self) -> bool:
        return self._session.setup.level == "zone"

    def judging(self, state: State) -> State:
        return self._session.playing_state

    def choose_instrument(self, key: InstrumentKey) -> None:
        change_for_player(self._session, instrument=key)

    def settings_words(self, state: State) -> str:
        session = self._session
        return f"{settings_words(session.state)} · {basis_words(session.setup, session.judged)}"

    def deviation(self, state: State, live: Live | None) -> Deviation | None:
        session = self._session
        if self._practice.is_finished:
            return None
        if self._practice.running or (live and self._practice.aim):
            return self._aimed()
        if (note := session.note) and not (live and not live.faded and not session.recording):
            moved = bool(session.performance and session.performance.key_semitones)
            judged = _has_verdict(note, session.recording)
            return _against_its_target(note, moved) if judged else None
        if not live or not self._judges_live:
            return None  # the nearest note is not what this take is judged by
        if live.faded and not session.recording and (session.take or session.music):
            return None  # it would pass for a verdict on the take
        any_note = session.playing_state.with_target(self.tab, Target.NOTE)
        return measure_live(any_note, self.tab, Live(live.hertz, live.hertz))

    def result(self, state: State, live: Live | None) -> Step:
        note, deviation = self._session.note, self.deviation(state, live)
        if (
            not (heard := note.heard if note and (self._session.recording or not live) else live)
            or not deviation
        ):
            return Step("", self.tab, state)
        pair = replace(state, first=Pitch(float(deviation.target_hertz)), second=Pitch(heard.hertz))
        return Step("", self.tab, pair.with_target(self.tab, Target.FIRST))

    def plain_words(self, deviation: Deviation) -> str:
        note, players = self._session.note, self._session.setup.players
        if not (note and note.instead and deviation.cents == note.cents):
            return plain_words(deviation)
        notation = self._session.state.notation
        if players:
            notation = notation.for_instrument(players[note.player].transposition)
        return f"✕ {wrong_words(note, notation)}"

    def idle_words(self, listening: bool) -> tuple[str, str]:
        session = self._session
        note, performance, note_index, take = (
            session.note,
            session.performance,
            session.note_index,
            session.setup,
        )
        if performance and self._practice.running:
            return tr("Play {note}", note=written_name(performance, self._practice.queue[0])), ""
        if self._practice.is_finished:
            return tr("Press Record"), finished_words(
                len(self._practice.ticked), len(self._practice.skipped)
            )
        if note and note.aside:
            return tr(_ASIDES[note.aside][0]), tr(_ASIDES[note.aside][1])
        if note and note.between:
            words = tr("Between {low} and {high}", low=note.between[0], high=note.between[1])
            return words, tr("Say what you played, and it can be judged")
        if performance and note_index is not None:
            name = performance.following.notation.name(performance.sounding(note_index))
            words = f"{name}, {bar_label(performance.piece, note_index)}"
            return tr("Not heard") if session.take else words, words if session.take else ""
        if session.recording and not session.seconds:
            return tr("Wait…"), tr("The microphone is starting")
        if session.recording and take.room:
            name = own_note(take, take.room.order[-1], session.state.notation)
            return tr("Play {note}", note=name), tr("Hold it for two seconds")
        if session.recording:
            return tr("Play a note"), ""
        if not session.take:
            return tr("Press Record"), tr("Each note is marked as you play")
        if session.notes and not (performance and performance.following.lost):
            if performance:
                return tr("Select a note"), tr("Or drag across the bars that you want")
            return tr("Select a note"), tr("Click one, or use the arrow keys")
        return tr("No note selected"), ""


def _has_verdict(note: JudgedNote, recording: bool) -> bool:
    return not note.deviation.doubtful and (
        not note.aside or (recording and note.aside is Aside.AGAIN)
    )


def _against_its_target(note: JudgedNote, moved: bool) -> Deviation:
    name, hertz = note.nearest.full_name, display.hertz(note.target_hertz, 2)
    in_its_key = tr("{note}, moved to {hertz}", note=note.nearest.letter, hertz=hertz)
    return replace(
        note.deviation,
        target_hertz=note.target_hertz,
        target=in_its_key if moved else f"{name}, {hertz}",
        nearest=note.nearest,
        noun=note.nearest.letter if note.nearest.named else "",
    )
