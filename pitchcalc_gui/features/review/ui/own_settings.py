"""The instrument and the level, which belong to the player and to each take."""

from PySide6.QtWidgets import QApplication

from pitchcalc_gui.features.review.ui.deleting import agrees
from pitchcalc_gui.features.review.ui.session import ReviewSession
from pitchcalc_gui.language import tr


def change_for_player(session: ReviewSession, **changes: str | int) -> None:
    """A take from an earlier sitting keeps its score, unless the user wants it judged again."""
    take = session.take
    session.register.change_player(session.setup.player, **changes)
    if "instrument" in changes and (not take or take.players):
        return
    is_old = take and take.created < session.began
    question = tr("Judge this earlier take again? With No, only new takes have the new setting.")
    if take and is_old and not agrees(QApplication.activeWindow(), tr("Review"), question):
        session.begin_for(take.player, str(changes.get("level", take.level)))
    else:
        session.change(**changes)
