"""Asks what is being played, and shows it on a staff before it is used."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QStackedWidget

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.instrument_choice import instrument_key, with_instrument
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.language import tr
from pitchcalc_gui.scores.piece import CLEFS, Music, Piece, ScaleChoice, TypedNotes
from pitchcalc_gui.scores.scales import written_out
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import (
    button,
    combo,
    frame,
    label,
    restyle,
    retitle,
    row,
    select,
    translated,
)
from pitchcalc_gui.workbench.widgets.dialog import Dialog
from pitchcalc_gui.workbench.widgets.instrument_chooser import instrument_combo, show_instrument
from pitchcalc_gui.workbench.widgets.screen import fit_screen
from pitchcalc_gui.workbench.widgets.staff import Staff

from .music_forms import Form, NotesForm, ScaleForm
from .piece_form import PieceForm
from .session import ReviewSession

_KINDS = (ScaleChoice, TypedNotes, Piece)
_FORM_PIXELS = 84


class MusicWindow(Dialog):
    def __init__(
        self, context: Context, session: ReviewSession, choose_score: Callable[[], None]
    ) -> None:
        super().__init__(context.window, "musicWindow", tr("What is being played?"))
        fit_screen(self, 640, 440)
        self.setModal(True)
        self._context, self._session, self._model = context, session, context.model
        self._music: Music | None = None
        self._piece = PieceForm(choose_score)
        self._piece.answered.connect(self._use_or_ask)
        self._unasked = False  # a file is being read, and the window has not been shown for it
        self._use_when_read: bool | None = None  # asked for while it is read: for a new take?
        self._forms = [ScaleForm(), NotesForm(), self._piece, Form()]
        self._stack = QStackedWidget()
        titles = (tr("A scale"), tr("Notes"), tr("A piece"), tr("Let PitchCalc guess"))
        self._switches = [button(text, partial(self._turn_to, n)) for n, text in enumerate(titles)]
        for form, switch in zip(self._forms, self._switches, strict=True):
            self._stack.addWidget(form)
            form.changed.connect(self._read)
            switch.setCheckable(True)
        self._instrument = instrument_combo("takeInstrument", self._read)
        clefs = {"": tr("The clef that suits"), **translated(CLEFS)}
        self._clef = combo(tr("Clef"), "takeClef", clefs, self._read)
        parts = (label(tr("Instrument")), (self._instrument, 3), (self._clef, 2))
        self._instruments = frame("", row(*parts))
        self._staff = Staff(tr("The music"))
        self._hint = label(role="body", name="musicHint", wrap=True)
        self._hint.setMinimumWidth(1)
        self._this = button(tr("Use for this take"), partial(self._use, new=False))
        self._new = button(tr("Use for a new take"), partial(self._use, new=True))
        self.assemble(
            row(*self._switches, spacing=4),
            (self._stack, 1),
            self._instruments,
            self._hint,
            (self._staff, 1),
            foot=(None, self._this, self._new),
        )

    def open_score(self, path: Path) -> None:
        self._unasked = not self.isVisible()
        if self._unasked:
            self._context.said.emit(tr("Reading {file}…", file=path.name))
        else:
            self._turn_to(_KINDS.index(Piece))
        self._piece.open(path)

    def _use_or_ask(self, answer: Piece | InputError, count: int) -> None:
        """A file with one line needs no question."""
        session, unasked, self._unasked = self._session, self._unasked, False
        waiting, self._use_when_read = self._use_when_read, None
        if waiting is not None and self._music and self.isVisible():
            self._use(new=waiting)
        if not unasked or session.recording:
            return
        self._context.said.emit("")
        if isinstance(answer, InputError):
            self._context.warn(str(answer), "open")
        elif count > 1 or not answer.notes:
            self.ask(for_piece=True)
        else:
            self._context.solve("open")
            if session.music or not session.sounds_like(answer):
                session.open(None)
            own = session.setup.instrument
            session.set_music(answer, instrument_key(self._model.state) if own is None else own)
            if answer.doubts:
                self._context.warn(" ".join(answer.doubt_words), "open")

    def ask(self, *, for_piece: bool = False) -> None:
        session, music, self._unasked = self._session, self._session.music, False
        if not self.isVisible():
            own = session.setup.instrument
            show_instrument(
                self._instrument, instrument_key(self._model.state) if own is None else own
            )
            notation = self._notation
            select(self._clef, music.clef if music and not isinstance(music, Piece) else "")
            for form in self._forms:
                form.show_music(None if for_piece else music, notation)
        open_take = session.take and not session.take.players
        self._this.setVisible(bool(open_take))
        retitle(self._new, tr("Use for a new take") if open_take else tr("Use it"))
        for each in (self._this, self._new):
            first = (each is self._this) == bool(open_take and not music)
            restyle(each, "role", "primary" if first else "")
            each.setDefault(first)
        self._turn_to(_KINDS.index(Piece if for_piece else type(music) if music else ScaleChoice))
        self.show()
        self.activateWindow()

    @property
    def _notation(self) -> Notation:
        return self._model.state.notation.for_instrument(self._instrument.currentData())

    def _turn_to(self, number: int) -> None:
        self._stack.setCurrentIndex(number)
        for index, switch in enumerate(self._switches):
            switch.setChecked(index == number)
        self._forms[number].setFocus()
        self._read()

    def _read(self, *_: object) -> None:
        form, problem = self._forms[self._stack.currentIndex()], ""
        try:
            self._music = music = form.music(self._notation, self._clef.currentData())
        except InputError as error:
            self._music, music, problem = None, None, str(error)
        state = replace(self._model.state, notation=self._notation)
        self._staff.show_piece(written_out(music, state.notation) if music else None)
        own = music.transposition if isinstance(music, Piece) else None
        if own is not None:
            instrument = state.notation.for_instrument(own).instrument
            hint = tr("This part names its own instrument: {instrument}.", instrument=instrument)
        elif not music:
            hint = tr(
                "Each sound is then taken for its nearest note, which may not be the one meant."
            )
        else:
            hint = ""
        doubts = music.doubt_words if isinstance(music, Piece) else []
        self._hint.setText(problem or " ".join((hint, *doubts)).strip())
        lists = form is self._piece and self._piece.has_choices
        self._staff.setHidden(lists)
        self._stack.setMaximumHeight(self.maximumHeight() if lists else _FORM_PIXELS)
        self._hint.setVisible(bool(self._hint.text()))
        self._instruments.setVisible(own is None)
        self._clef.setVisible(isinstance(form, ScaleForm | NotesForm))
        for each in (self._this, self._new):
            each.setEnabled(not problem or (form is self._piece and self._piece.is_reading))

    def _use(self, *, new: bool) -> None:
        if self._stack.currentWidget() is self._piece and self._piece.is_reading:
            self._use_when_read = new
            return
        self.close()
        if self._session.recording:
            return
        key = self._instrument.currentData()
        if new:
            self._session.open(None)
        if key != instrument_key(self._model.state):
            self._model.load(with_instrument(self._model.state, key))  # for the next try too
        self._session.set_music(self._music, key)
