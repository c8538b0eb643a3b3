"""Asks for a job's name and compass."""

from dataclasses import replace

from PySide6.QtWidgets import QFormLayout, QLineEdit

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.note import Note
from pitchcalc_gui.core.parse import parse_pitch
from pitchcalc_gui.core.settings_report import settings_words
from pitchcalc_gui.core.state import State
from pitchcalc_gui.features.tuner.keyboard.bearings import holds_the_bearings
from pitchcalc_gui.language import tr, tr_count
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import button, label, line_edit, restyle
from pitchcalc_gui.workbench.widgets.dialog import Dialog

from .jobs import Jobs


class JobWindow(Dialog):
    def __init__(self, context: Context, jobs: Jobs, *, new: bool) -> None:
        super().__init__(context.window, "jobWindow", tr("New job") if new else tr("Job"))
        self.setMinimumWidth(420)
        self._jobs, self._new, self._notation = jobs, new, context.model.state.notation.concert
        self._job = job = jobs.job
        if new:
            self._job = job = replace(
                jobs.blank(job.instrument), lowest=job.lowest, highest=job.highest
            )
        self._name = line_edit(tr("Name"), "jobName")
        self._name.setMaxLength(100)
        self._lowest = line_edit(tr("Lowest key"), "jobLowest")
        self._highest = line_edit(tr("Highest key"), "jobHighest")
        self._hint = label(role="hint", name="jobHint", wrap=True)
        self._keep = button(tr("Save"), self._save, role="primary")
        form = QFormLayout()
        names = (self._notation.name(Note.from_midi(key)) for key in (job.lowest, job.highest))
        for line, text in zip(
            (self._name, self._lowest, self._highest), (job.name, *names), strict=True
        ):
            line.setText(text)
            line.textEdited.connect(self._read)
            line.returnPressed.connect(self._keep.click)
            form.addRow(line.accessibleName(), line)
        self._settings = settings_words(State(tuning=job.tuning, notation=self._notation))
        self.assemble(form, self._hint, foot=(None, self._keep))
        self._name.selectAll()
        self._read()

    def _key(self, line: QLineEdit) -> int:
        note = parse_pitch(line.text(), self._notation).base
        if not isinstance(note, Note):
            raise InputError(tr("Give each end of the compass as a note, like F1."))
        return note.midi

    def _read(self) -> None:
        try:
            lowest, highest = self._key(self._lowest), self._key(self._highest)
            self._job = replace(self._job, lowest=lowest, highest=highest)
            count = tr_count("{count} key", "{count} keys", len(self._job.compass))
            hint, usable = f"{count} · {self._settings}", bool(self._name.text().strip())
        except InputError as error:
            hint, usable = str(error), False
        self._hint.setText(hint)
        restyle(self._hint, "tone", "" if usable else "off")
        self._keep.setEnabled(usable)

    def _save(self) -> None:
        job = replace(self._job, name=self._name.text().strip())
        if self._new:
            self._jobs.open(job)
        else:
            by_beats = job.by_beats and holds_the_bearings(job.compass)
            self._jobs.change(
                name=job.name, lowest=job.lowest, highest=job.highest, by_beats=by_beats
            )
        self.close()
