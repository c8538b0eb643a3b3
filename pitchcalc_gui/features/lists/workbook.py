"""Spreadsheet workbooks, as tab-separated text."""

import base64
import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterable
from typing import Any

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.apart import ask_apart
from pitchcalc_gui.storage.values import Json

SUFFIXES = ".xlsx .xlsm .xls .ods"
Place = tuple[int, int]  # a row and a column
_FAR_CELL = re.compile(rb'<c r="[A-Z]{3}[0-9]+"[^>]*?(?:/>|>.*?</c>)', re.DOTALL)
_DIGITS = 15  # as a spreadsheet shows a number


def is_workbook(start: bytes) -> bool:
    return start.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0"))


def open_sheets(data: bytes, most_rows: int) -> dict[str, str]:
    """Like `sheet_texts`, in a process of its own."""
    request = {"data": base64.b64encode(data).decode(), "rows": most_rows}
    too_slow = tr("It takes too long to read. Save the sheet as CSV.")
    return dict(ask_apart("workbook", request, too_slow)["sheets"])


def read_asked(request: Json) -> Json:
    return {"sheets": sheet_texts(base64.b64decode(request["data"]), request["rows"])}


def sheet_texts(data: bytes, most_rows: int) -> dict[str, str]:
    """Each visible sheet that is not empty, by its name. Raises InputError."""
    from python_calamine import CalamineError, SheetVisibleEnum, load_workbook  # late, as it is big

    texts = {}
    try:
        book = load_workbook(_prepared(data) if data.startswith(b"PK") else io.BytesIO(data))
        for each in book.sheets_metadata:
            if each.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(each.name)
                texts[each.name] = _text(
                    sheet.to_python(False, most_rows), sheet.merged_cell_ranges or ()
                )
    except (CalamineError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(
            tr("It is no workbook that can be read ({cause}).", cause=error)
        ) from error
    if filled := {name: text for name, text in texts.items() if text.strip('"\t\n ')}:
        return filled
    raise InputError(tr("It is empty."))


def _prepared(data: bytes) -> io.BytesIO:
    """Calamine gives an error such as #DIV/0! as an empty cell, and makes room for every cell up to
    the furthest. So errors become text, and strays beyond column ZZ are left out.
    """
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as given, zipfile.ZipFile(copy, "w") as prepared:
        for name in dict.fromkeys(given.namelist()):
            part = given.read(name)
            if "worksheets/" in name:
                part = _FAR_CELL.sub(b"", part.replace(b' t="e"', b' t="str"'))
            prepared.writestr(name, part)
    copy.seek(0)
    return copy


def _text(rows: list[list[Any]], merged: Iterable[tuple[Place, Place]]) -> str:
    """A cell that is merged downward counts in each of its rows."""
    for (top, left), (bottom, _) in merged:
        for row in rows[top + 1 : bottom + 1]:
            row[left : left + 1] = rows[top][left : left + 1]
    text = io.StringIO()
    cells = (map(_shown, row) if any(each != "" for each in row) else () for row in rows)
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(cells)
    return text.getvalue()


def _shown(cell: object) -> object:
    """A number never ends in three decimals, which as text could be thousands."""
    if not isinstance(cell, float):
        return cell
    return re.sub(r"^([0-9]{1,2}\.[0-9]{3})$", r"\g<1>0", f"{cell:.{_DIGITS}g}")
