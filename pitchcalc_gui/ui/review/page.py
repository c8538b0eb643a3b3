"""What Review shows on the gauge and stores."""

from dataclasses import replace

from ...core import display
from ...core.deviation import Deviation
from ...core.live import Live, measure_live
from ...core.note import Pitch
from ...core.review import Judged
from ...core.state import State, Step, Target
from ...language import tr
from ...pages import Page
from .session import Session


class ReviewPage(Page):
    """It is no stored kind: its selected note is stored as two frequencies."""

    is_calculator = False
    modes = ()
    play_command = "playTake"
    side_share = 0.3

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def title(self) -> str:
        return tr("Review")

    @property
    def targets(self) -> tuple[Target, ...]:
        return ()

    @property
    def subject(self) -> Judged | None:
        return self._session.note

    def deviation(self, state: State, live: Live | None) -> Deviation | None:
        if note := self.subject:
            name = f"{note.nearest.full_name}, {display.hertz(note.target_hertz, 2)}"
            noun = note.nearest.note_name.rstrip("-0123456789") if note.nearest.named else ""
            return replace(
                note.deviation,
                target_hertz=note.target_hertz,
                target=name,
                nearest=note.nearest,
                noun=noun,
            )
        if self._session.take and not self._session.recording:
            return None  # the microphone has no part in the take on show
        any_note = state.with_target(self.tab, Target.NOTE)
        return measure_live(any_note, self.tab, Live(live.hertz, live.hertz)) if live else None

    def result(self, state: State, live: Live | None) -> Step:
        heard, deviation = self.subject.heard if self.subject else live, self.deviation(state, live)
        if not heard or not deviation:
            return Step("", self.tab, state)
        pair = replace(state, first=Pitch(float(deviation.target_hertz)), second=Pitch(heard.hertz))
        return Step("", self.tab, pair.with_target(self.tab, Target.FIRST))

    def idle_words(self, listening: bool) -> tuple[str, str]:
        if self._session.notes and self._session.view == "notes":
            return tr("Select a note"), tr("Click one, or use the arrow keys")
        return tr("No note selected"), ""
