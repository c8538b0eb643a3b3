"""Spreadsheet workbooks, as tab-separated text."""

import csv
import io

from ...core.errors import InputError
from ...language import tr

SUFFIXES = ".xlsx .xlsm .xls .ods"
_DIGITS = 15  # as a spreadsheet shows a number


def is_workbook(start: bytes) -> bool:
    return start.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0"))


def sheet_texts(data: bytes, most_rows: int) -> dict[str, str]:
    """Each visible sheet that is not empty, by its name. Raises InputError."""
    from python_calamine import CalamineError, SheetVisibleEnum, load_workbook  # late, as it is big

    texts = {}
    try:
        book = load_workbook(io.BytesIO(data))
        for each in book.sheets_metadata:
            if each.visible == SheetVisibleEnum.Visible:
                rows = book.get_sheet_by_name(each.name).to_python(False, most_rows)
                text = io.StringIO()
                csv.writer(text, delimiter="\t", lineterminator="\n").writerows(
                    [f"{cell:.{_DIGITS}g}" if isinstance(cell, float) else cell for cell in row]
                    for row in rows
                )
                texts[each.name] = text.getvalue()
    except CalamineError as error:
        raise InputError(
            tr("It is no workbook that can be read ({cause}).", cause=error)
        ) from error
    if filled := {name: text for name, text in texts.items() if text.strip('"\t\n ')}:
        return filled
    raise InputError(tr("It is empty."))
