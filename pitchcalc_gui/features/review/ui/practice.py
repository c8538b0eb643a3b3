"""Note by note, and the live needle against a written note. Nothing is recorded."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QObject, Signal

from pitchcalc_gui.audio.live.aim import Aim
from pitchcalc_gui.audio.live.recent_readings import ReadingBlock
from pitchcalc_gui.core.instrument_choice import instrument_key
from pitchcalc_gui.core.live import Live
from pitchcalc_gui.core.synth_phrase import chord
from pitchcalc_gui.features.review import TAB_NAME
from pitchcalc_gui.features.review.practice_text import aim_words, finished_words
from pitchcalc_gui.workbench.context import Context

from .session import ReviewSession

_DRONE_SETTLING_SECONDS = 2  # until the microphone leaves a new drone out


class Practice(QObject):
    changed = Signal()

    def __init__(self, context: Context, session: ReviewSession) -> None:
        super().__init__(context)
        self.queue: list[int] = []  # the written notes still to play, the current one first
        self.ticked: set[int] = set()
        self.skipped: set[int] = set()
        self.lead_ins: set[int] = set()  # that are only played on the way to another
        self.is_finished = False  # and nothing else has been done since
        self.droning = False
        self.aim: Aim | None = None
        self._context, self._session, self._listener = context, session, context.listener
        self._aimed: object = None
        self._was_listening = False
        self._counts_from = 0.0
        session.opened.connect(self.stop)
        session.passage_chosen.connect(self._follow_passage)
        session.selection_changed.connect(self._follow_selection)
        context.listener.changed.connect(self._follow_listener)
        context.playback.changed.connect(self._follow_playback)
        context.model.changed.connect(self._follow_page)

    @property
    def running(self) -> bool:
        return bool(self.queue)

    @property
    def is_shown(self) -> bool:
        """Its ticks stand in place of the take's marks."""
        return self.running or self.is_finished

    @property
    def place(self) -> int | None:
        """The written note that the live pitch is judged against."""
        if self.queue:
            return self.queue[0]
        return None if self._session.recording else self._session.note_index

    def toggle(self) -> None:
        if self.running:
            self.stop()
        elif performance := self._session.performance:
            piece, notes = performance.piece, self._session.passage_notes
            self.begin([place for place in notes if piece.notes[place].length])
        else:
            self.changed.emit()

    def begin_with(self, places: Sequence[int]) -> None:
        """Those notes, each with the note before it, in the passage that holds them."""
        own = sorted({max(place - back, 0) for place in places for back in (0, 1)})
        self.stop()
        self._session.choose_passage(own[0], own[-1])
        self.begin(own, set(own) - set(places))

    def begin(self, places: list[int], lead_ins: Iterable[int] = ()) -> None:
        if self._session.recording or not places:
            self.changed.emit()
            return
        self._session.wanted.emit()
        self._session.show_view("music")
        self._context.playback.stop()
        if not self.running:
            self._was_listening = self._listener.on
        self.queue, self.ticked, self.skipped, self.is_finished, self.aim = (
            places,
            set(),
            set(),
            False,
            None,
        )
        self.lead_ins = set(lead_ins)
        if not self._listener.on:
            self._listener.start()
        self._turn()

    def stop(self) -> None:
        was_running, self.queue, self.is_finished = self.running, [], False
        self.ticked, self.skipped = set(), set()
        if was_running:
            self._end()
        self.changed.emit()

    def _end(self) -> None:
        if self.droning:
            self._context.playback.stop()
        if not self._was_listening and self._listener.on and not self._session.recording:
            self._listener.stop()
        self._aim_afresh()

    def skip(self) -> None:
        if self.running:
            self.skipped.add(self.queue.pop(0))
            self._turn()

    def hear(self, readings: ReadingBlock) -> Live | None:
        """Gives the live pitch."""
        if not (aim := self.aim):
            return None
        own_sound = self.droning and readings.end_seconds < self._counts_from
        aim.hear(readings, counts=not own_sound or self._context.preferences.now.headphones)
        if self.running and aim.is_reached:
            self.ticked.add(self.queue.pop(0))
            self._turn()
            return None
        return Live(aim.heard_hertz, aim.heard_hertz, not aim.sounding) if aim.heard_hertz else None

    def toggle_drone(self) -> None:
        if self.droning:
            self._context.playback.stop()
        else:
            self._drone()

    def _drone(self) -> None:
        if hertz := self.target_hertz:
            self._counts_from = self._listener.recent.seconds + _DRONE_SETTLING_SECONDS
            self._context.playback.play_phrase(chord(hertz))

    @property
    def target_hertz(self) -> float | None:
        session, place = self._session, self.place
        if session.performance and place is not None:
            return session.performance.target_hertz(place, session.playing_state.tuning)
        return None

    def _turn(self) -> None:
        if self.running:
            self._aim_afresh()
            if self.droning:
                self._drone()
            self._context.spoken.emit(aim_words(self._session.performance, self.queue[0]))
        else:
            self.is_finished = True
            self._end()
            self._context.spoken.emit(finished_words(len(self.ticked), len(self.skipped)))
        self.changed.emit()

    @property
    def _wanted(self) -> object:
        return self.place, self.target_hertz, self._session.state.zone_cents

    def _aim_afresh(self) -> None:
        state, hertz = self._session.state, self.target_hertz
        self._aimed = self._wanted
        any_octave = instrument_key(state) == "voice"
        last = self.aim
        held = last.heard_hertz if last and self.running and last.is_reached else None
        self.aim = (
            Aim(hertz, state.zone_cents, any_octave=any_octave, after_hertz=held) if hertz else None
        )
        if self._context.model.page.tab_name == TAB_NAME:
            self._context.model.show_live(None)

    def _follow_selection(self) -> None:
        if self.is_finished and self._aimed != self._wanted:
            self.stop()
        performance = self._session.performance
        if self.running and (not performance or max(self.queue) >= len(performance.piece.notes)):
            self.stop()
        if self._aimed != self._wanted:
            self._aim_afresh()

    def _follow_passage(self) -> None:
        if self.running:
            self.begin(list(self._session.passage_notes))
        elif self.is_finished:
            self.stop()

    def _follow_listener(self) -> None:
        if self.running and not self._listener.on:
            self.stop()

    def _follow_page(self) -> None:
        if self.running and self._context.model.page.tab_name != TAB_NAME:
            self.stop()

    def _follow_playback(self) -> None:
        phrase = self._context.playback.phrase
        if self.droning != (droning := bool(self.running and phrase and phrase.held_hertz)):
            self.droning = droning
            self.changed.emit()
