import re

import pytest
from PySide6.QtCore import QAbstractAnimation, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QAction, QColor, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QListWidget,
    QSlider,
    QTextBrowser,
    QWidget,
)

from pitchcalc_gui.window.main_window import MainWindow
from pitchcalc_gui.workbench import theme
from tests.user import figure


def contrast(one, other):
    def luminance(name):
        parts = [
            v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4
            for v in QColor(name).getRgbF()
        ]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK])
@pytest.mark.parametrize("role", ["text", "muted", "accent", "good", "off"])
def test_contrast(colours, role):
    assert contrast(getattr(colours, role), colours.card) >= 7


def test_the_needle_glides_then_everything_rests(user, qtbot):
    dial = user["gauge"]
    user.click("Frequency 1")
    user.type("frequency2", "A4-20c")
    qtbot.waitUntil(lambda: dial.needle_cents == pytest.approx(-20))
    user.type("frequency2", "A#4")
    qtbot.waitUntil(lambda: dial.needle_cents == pytest.approx(50))
    assert dial.needle.brush().color().name() == theme.LIGHT.muted
    qtbot.waitUntil(lambda: not any(t.isActive() for t in user.window.findChildren(QTimer)))
    assert dial.findChild(QAbstractAnimation).state() is QAbstractAnimation.State.Stopped


def test_the_gauge_does_not_zoom(user):
    dial = user["gauge"]
    before = dial.centralWidget.viewRange()
    centre = QPointF(dial.rect().center())
    none = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase)
    QApplication.sendEvent(
        dial.viewport(), QWheelEvent(centre, centre, QPoint(), QPoint(0, 240), *none, False)
    )
    assert dial.centralWidget.viewRange() == before


def test_the_gauge_follows_the_theme(user):
    user["themeDark"].trigger()
    assert user["gauge"].needle.brush().color().name() == theme.DARK.off
    user["themeLight"].trigger()
    assert user["gauge"].needle.brush().color().name() == theme.LIGHT.off


def test_every_control_has_a_name_and_takes_the_keyboard(user):
    kinds = (QAbstractButton, QLineEdit, QSlider, QAbstractItemView, QComboBox)
    controls = [
        each
        for each in user.window.findChildren(QWidget)
        if isinstance(each, kinds)
        and not isinstance(each, QHeaderView)
        and not isinstance(each.parent(), QAbstractItemView)
        and not each.inherits("QToolButton")  # Qt's own, in the menu bar and the tab bar
        and not each.inherits("QComboBoxListView")
    ]
    assert len(controls) > 40
    assert [each for each in controls if not each.accessibleName()] == []
    assert [each for each in controls if not each.focusPolicy() & Qt.FocusPolicy.TabFocus] == []


def test_tab_moves_through_the_fields_in_reading_order(user):
    user.press("Ctrl+3")
    visited = []
    for _ in range(12):
        visited.append((own := QApplication.focusWidget()).accessibleName() or own.objectName())
        user.press("Tab")
    assert visited[:4] == ["Original pitch", "Bent pitch", "Bend in cents", "Quarter tone"]
    assert visited[7:] == ["Goal in cents", "bendResult", "Calculate", "Copy", "Working"]


@pytest.mark.parametrize("size", [(1366, 680), (1024, 700), (900, 470)])
@pytest.mark.parametrize("history", [False, True])
def test_nothing_scrolls_or_is_squeezed_on_a_small_screen(user, size, history):
    user.window.resize(*size)
    if history:
        user.click("History")
    for index, unfold in ((0, False), (1, False), (2, False), (2, True)):
        user.tab(index)
        if unfold:
            user.click("MIDI details")
        QApplication.processEvents()
        assert user["tabs"].currentWidget().verticalScrollBar().maximum() == 0
        for each in filter(QWidget.isVisible, user.window.findChildren(QAbstractButton)):
            assert each.width() >= each.sizeHint().width(), each.text()
            assert each.height() >= each.sizeHint().height(), each.text()


def test_every_learn_example_gives_the_figure_on_its_page(user):
    user["openHelp"].trigger()
    topics, page = user["help"].findChild(QListWidget), user["help"].findChild(QTextBrowser)
    assert [topics.item(n).text() for n in (0, 12)] == ["Learn", "Manual"]
    for index in range(1, 12):
        topics.setCurrentRow(index)
        example = page.toMarkdown().split("Worked example")[1]
        page.anchorClicked.emit(QUrl(re.search(r"\((example:\w+)\)", example)[1]))
        shown = (user.read("ratioResult"), user.read("verdict"))
        assert figure(re.search(r"\*\*(.+?)\s¢", example)[1]) in map(figure, shown)


def test_preferences_and_the_calculation_survive_a_restart(start):
    user = start()
    user.type("ratio", "6:4")
    user.setting("a4", "415")
    user["themeDark"].trigger()
    user["decimals3"].trigger()
    user.quit()
    user = start()
    assert (user["tabs"].currentIndex(), user.read("ratio")) == (1, "6:4")
    assert (user.read("ratioResult"), user.read("bendBent")) == ("701.955 ¢", "622.5")
    assert theme.colours() is theme.DARK
    assert user.message == ""


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"\x00\xffnonsense", "damaged"),
        (b'[General]\nformat=1\nchoices="{\\"decimals\\": 99}"', "damaged"),
        (b"[General]\nformat=99\n", "newer"),
    ],
)
def test_unusable_settings_are_kept_aside(start, home, contents, cause):
    (home / "settings.ini").write_bytes(contents)
    user = start()
    assert cause in user.message
    user.quit()
    assert [path.read_bytes() for path in home.glob("settings-kept-*")] == [contents]
    assert start().message == ""


def test_a_hint_grows_to_hold_a_long_message_and_shrinks_again(user, qtbot):
    def room():
        QApplication.processEvents()
        return hint.height()

    hint = user["ratioHint"]
    user.window.resize(960, 700)
    user.type("ratio", "3:2")
    usual = room()
    user.type("ratio", "1/2 st")
    qtbot.waitUntil(lambda: room() >= hint.heightForWidth(hint.width()) > usual)
    user.type("ratio", "3:2")
    qtbot.waitUntil(lambda: room() == usual)


def test_the_breakdown_stays_still_while_usual_figures_change(user):
    places = set()
    for hertz in ("442", "440", "441", "660"):
        user.type("frequency2", hertz)
        QApplication.processEvents()
        places.add(user["frequenciesBeats"].parentWidget().geometry().getRect())
    assert len(places) == 1


def test_every_command_is_in_the_registry(user):
    user.tab(4)
    user["openTuning"].trigger()
    user.context.cells_pasted.emit("440\n441\n442")
    named = [each for each in user.window.findChildren(QAction) if each.objectName()]
    ours = [each for each in named if not each.objectName().startswith(("qt_", "action"))]
    assert len(ours) > 100
    assert all(user.window.context.actions[each.objectName()] is each for each in ours)


def test_the_window_keeps_its_height(user, home):
    user.window.resize(900, 531)
    user.quit()
    again = MainWindow(home)
    assert again.height() == 531
    again.close()
    again.deleteLater()


def test_the_menus_tick_the_choices_in_use_after_a_restart(start):
    user = start()
    user["decimals3"].trigger()
    user["toneSine"].trigger()
    user.quit()
    user = start()
    names = ("decimals2", "decimals3", "toneRich", "toneSine")
    assert [name for name in names if user[name].isChecked()] == ["decimals3", "toneSine"]
