"""Review's commands, apart from those in the menus, which install.py adds."""

from functools import partial
from types import ModuleType

from pitchcalc_gui.language import tr

from .review import Review
from .trash import last_discarded


def add_review_commands(review: Review) -> None:
    session, add = review.session, review.context.actions.add
    toggle = partial(add, checkable=True)
    record, undelete = (review.context.actions[name] for name in ("record", "undeleteTake"))
    between_takes = (
        add("roundTheRoom", tr("Classes: Round the Room…"), partial(_ask_class, review)),
        add("showTakes", tr("Takes…"), partial(_show_takes, review)),
        add("showProgress", tr("Progress…"), partial(_show_progress, review)),
        add("chooseMusic", tr("Say What Is Played…"), review.ask_music),
    )
    add("playTarget", tr("▶ How it should be"), review.play_target)
    on_note = (
        add("playNote", tr("▶ What you played"), review.play_note),
        leave_out := toggle("leaveOut", tr("Leave Out This Note"), session.toggle_left_out),
        pair := add("sendPair", tr("Send to Two Frequencies"), review.send_pair),
    )
    leave_out.setToolTip(tr("For a note that was found wrongly"))
    pair.setToolTip(tr("Shift selects a second note"))
    on_take = (
        add("playTake", tr("Play the Whole Take"), review.toggle_all),
        add("playFromHere", tr("▶ From here"), review.toggle_from_here),
        own_key := toggle("ownKey", tr("Judge in My Own Key"), session.toggle_own_key),
        add("exportTake", tr("Export CSV…"), lambda: _exports().save_table(review)),
        add("printTake", tr("Print Report to PDF…"), lambda: _exports().save_report(review)),
        add("exportSound", tr("Export Sound…"), lambda: _exports().save_sound(review)),
        add("renameTake", tr("Rename…"), review.rename),
        add("deleteTake", tr("Delete"), review.deleting.delete),
    )
    session.opened.connect(lambda: undelete.setEnabled(bool(last_discarded(session.shelf.folder))))

    def follow() -> None:
        take, idle = session.take, not session.recording
        record.setChecked(session.recording)
        leave_out.setChecked(bool(set(session.selected[-1:]) & session.judged.left_out))
        own_key.setChecked(session.judged.own_cents is not None)
        whole = take and not session.measured.is_listening
        for group, enabled in ((between_takes, True), (on_note, session.note), (on_take, whole)):
            for each in group:
                each.setEnabled(idle and bool(enabled))
        own_key.setEnabled(idle and bool(take) and not session.setup.room)

    session.selection_changed.connect(follow)
    follow()
    _add_turns(review)
    _add_practice(review)


def _add_practice(review: Review) -> None:
    session, practice, actions = review.session, review.practice, review.context.actions
    hear = actions.add(
        "hearIt", tr("Hear It"), review.tune_player.toggle, "Ctrl+Shift+P", presented=True
    )
    skip = actions.add("skipNote", tr("Skip"), practice.skip, "Ctrl+K", presented=True)
    drone = actions.add("droneNoteAimed", tr("Drone"), practice.toggle_drone, checkable=True)

    def follow() -> None:
        hear.setEnabled(bool(session.performance) and not session.recording)
        skip.setEnabled(practice.running)
        drone.setChecked(practice.droning)
        actions["practise"].setChecked(practice.running)
        actions["practise"].setEnabled(not session.recording)
        actions["playTarget"].setEnabled(not session.recording and review.target_hertz is not None)

    for signal in (practice.changed, session.selection_changed):
        signal.connect(follow)
    follow()


def _add_turns(review: Review) -> None:
    recording, add = review.recording, partial(review.context.actions.add, presented=True)
    back = add("previousPlayer", tr("Back"), partial(recording.turn, -1), "B")
    others = (
        add("playerAgain", tr("Again"), partial(recording.turn, 0, void=True), "A"),
        add("skipPlayer", tr("Skip"), partial(recording.turn, 1, void=True), "K"),
        add("nextPlayer", tr("&Next Player"), recording.next_player, "N"),
    )

    def follow() -> None:
        room = review.session.setup.room if recording.running else None
        back.setEnabled(bool(room and room.order[-1]))
        for each in others:
            each.setEnabled(bool(room))

    review.session.changed.connect(follow)
    follow()


# These windows load late, to keep the start quick.


def _ask_class(review: Review) -> None:
    from pitchcalc_gui.features.review.room.ui.class_window import ClassWindow

    (review.window.findChild(ClassWindow) or ClassWindow(review)).ask()


def _show_takes(review: Review) -> None:
    from .takes_window import TakesWindow

    (review.window.findChild(TakesWindow) or TakesWindow(review)).ask()


def _show_progress(review: Review) -> None:
    from pitchcalc_gui.features.review.players.ui.progress_window import show_progress

    take = review.session.setup
    show_progress(review, take.room.class_id if take.room else take.player)


def _exports() -> ModuleType:
    from . import exports  # late, to keep the start quick

    return exports
