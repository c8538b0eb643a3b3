"""Review's commands."""

from functools import partial
from types import ModuleType

from ...language import tr
from .review import Review


def add_review_commands(review: Review) -> None:
    session, recording, add = review.session, review.recording, review.context.actions.add
    toggle = partial(add, checkable=True)
    add("openRecording", tr("Open Recor&ding…"), review.choose_file)
    add("roundTheRoom", tr("Round the Room…"), review.ask_players)
    record = toggle("record", tr("Re&cord"), recording.toggle, "Ctrl+R", stage_keys="R")
    next_player = add("nextPlayer", tr("&Next Player"), recording.next_player, "N", presented=True)
    on_note = (
        add("playNote", tr("▶ Note"), review.play_note),
        add("playTarget", tr("▶ Target"), review.play_target),
        leave_out := toggle("leaveOut", tr("Leave out"), session.toggle_left_out),
        pair := add("sendPair", tr("To Two frequencies"), review.send_pair),
    )
    leave_out.setToolTip(tr("For a note that was found wrongly"))
    pair.setToolTip(tr("Shift selects a second note"))
    on_take = (
        add("playTake", tr("▶ All"), review.toggle_all),
        own_pitch := toggle(
            "ownPitch", tr("Judge Against the Take's Own Pitch"), session.toggle_own_pitch
        ),
        add("exportTake", tr("Export CSV…"), lambda: _exports().save_table(review)),
        add("printTake", tr("Print Report to PDF…"), lambda: _exports().save_report(review)),
        add("exportSound", tr("Export Sound…"), lambda: _exports().save_sound(review)),
        add("renameTake", tr("Rename…"), review.rename),
        add("deleteTake", tr("Delete…"), review.delete),
    )

    def follow() -> None:
        take, note = session.take, session.note
        record.setChecked(session.recording)
        next_player.setEnabled(
            bool(take and session.recording and take.players[len(take.turns) + 1 :])
        )
        leave_out.setChecked(bool(note and not note.counted))
        own_pitch.setChecked(bool(take and take.own_pitch))
        for each in on_note:
            each.setEnabled(note is not None)
        for each in on_take:
            each.setEnabled(bool(take) and not session.recording)

    session.changed.connect(follow)
    session.selection_changed.connect(follow)
    follow()


def _exports() -> ModuleType:
    from . import exports  # late, to keep the start quick

    return exports
