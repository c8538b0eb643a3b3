"""Advice and progress, in plain words."""

from collections.abc import Iterable, Sequence

from pitchcalc_gui.core.deviation import error_words
from pitchcalc_gui.language import tr, tr_count
from pitchcalc_gui.scores.piece import Piece

from .advice import Finding, Gain, Kind

_MOST_LISTED = 4
TRANSPOSING_CENTS = 150
_LITTLE = 1.5  # times the zone


def bar_label(piece: Piece, place: int) -> str:
    """To stand alone. In a sentence, some languages give it an article."""
    return tr("bar {name}", name=piece.bar_name(piece.notes[place].bar))


def bars_words(piece: Piece, places: Iterable[int]) -> str:
    """Such as “bars 3, 6 and 8”."""
    bars = [piece.bar_name(bar) for bar in sorted({piece.notes[n].bar for n in places})]
    if len(bars) == 1:
        return tr("bar {number}", number=bars[0])
    if len(bars) > _MOST_LISTED + 1:
        bars[_MOST_LISTED:] = [tr("{count} more", count=len(bars) - _MOST_LISTED)]
    return tr(
        "bars {numbers}",
        numbers=tr("{others} and {last}", others=", ".join(bars[:-1]), last=bars[-1]),
    )


def finding_words(finding: Finding, piece: Piece | None, *, singer: bool, zone_cents: float) -> str:
    size, low = round(abs(finding.cents)), finding.cents < 0
    if finding.kind is Kind.EVERYTHING:
        return _everything(size, low=low, singer=singer)
    if finding.kind is Kind.DRIFT:
        return _drift(size, bars_words(piece, finding.places[:1]) if piece else "", low=low)
    if not piece:
        often = _how_often(len(finding.places), finding.times)
        error = error_words(finding.cents, 0)
        return tr("{note} is {error}, {often}.", note=finding.name, error=error, often=often)
    parts = {"note": finding.name, "bars": bars_words(piece, finding.places)}
    if finding.kind is Kind.WRONG and singer:
        return tr("You sang {played} for {note}, in {bars}.", played=finding.instead, **parts)
    if finding.kind is Kind.WRONG:
        return tr("You played {played} for {note}, in {bars}.", played=finding.instead, **parts)
    if finding.kind is Kind.UNHEARD:
        return tr_count(
            "{count} note was not heard, in {bars}.",
            "{count} notes were not heard, in {bars}.",
            len(finding.places),
            bars=parts["bars"],
        )
    if size <= _LITTLE * zone_cents:
        return (
            tr("{note} is a little low, in {bars}.", **parts)
            if low
            else tr("{note} is a little high, in {bars}.", **parts)
        )
    return (
        tr("{note} is too low, in {bars}.", **parts)
        if low
        else tr("{note} is too high, in {bars}.", **parts)
    )


def _everything(cents: int, *, low: bool, singer: bool) -> str:
    size = f"{cents} ¢"
    if cents >= TRANSPOSING_CENTS:
        size = tr_count("{count} semitone", "{count} semitones", round(cents / 100))
    words = (
        tr("Everything is low, by {size}.", size=size)
        if low
        else tr("Everything is high, by {size}.", size=size)
    )
    if singer:
        return f"{words} " + tr("Hear the first note before you begin.")
    if cents >= TRANSPOSING_CENTS:
        return f"{words} " + tr("Check the key, and which instrument is chosen.")
    return (
        tr("Tune first: everything is low, by {size}.", size=size)
        if low
        else tr("Tune first: everything is high, by {size}.", size=size)
    )


def _drift(cents: int, bar: str, *, low: bool) -> str:
    if bar and low:
        return tr("You sank from {bar}, by about {cents} ¢.", bar=bar, cents=cents)
    if bar:
        return tr("You rose from {bar}, by about {cents} ¢.", bar=bar, cents=cents)
    if low:
        return tr("The pitch sank as you went on, by about {cents} ¢.", cents=cents)
    return tr("The pitch rose as you went on, by about {cents} ¢.", cents=cents)


def _how_often(off: int, played: int) -> str:
    if off < played:
        return tr("{off} of {count} times", off=off, count=played)
    often = {1: tr("once"), 2: tr("both times")}
    return often.get(played) or tr("all {count} times", count=played)


def gain_words(found: Sequence[Gain]) -> str:
    said = []
    if mended := [each.name for each in found if each.in_tune]:
        said.append(tr("In tune now: {notes}.", notes=", ".join(mended[:_MOST_LISTED])))
    if closer := next((each for each in found if not each.in_tune), None):
        said.append(
            tr(
                "{note} is much closer: {now}, from {before}.",
                note=closer.name,
                now=error_words(closer.cents, 0),
                before=error_words(closer.before_cents, 0),
            )
        )
    return " ".join(said)
