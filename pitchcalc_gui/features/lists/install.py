"""Adds lists, which are pasted into a field or opened."""

from pitchcalc_gui.workbench.context import Carried, Context
from pitchcalc_gui.workbench.file_kinds import FileKind, FileStart, Match

from . import workbook
from .ui.opening import Lists

_SUFFIXES = f".csv .tsv .txt {workbook.SUFFIXES}"


def install(context: Context) -> None:
    lists = Lists(context)
    context.cells_pasted.connect(lists.paste)
    context.file_kinds.append(FileKind(_SUFFIXES, _match, lists.open))
    context.carried["list"] = Carried(lists.hand_over, lambda resume: resume(lists))


def _match(start: FileStart) -> Match:
    if start.text is not None:
        return Match.LAST_RESORT  # any text that no other feature knows
    likely = workbook.is_workbook(start.data) or start.is_named(_SUFFIXES)
    return Match.LIKELY if likely else Match.NO
