"""The command, in a process of its own."""

import os
import shutil
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

from pitchcalc_gui import __version__

# Runs the real main(), does something once the window is up, prints a label and closes.
DRIVER = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow
from pitchcalc_gui.app import main
def report():
    [window] = [w for w in QApplication.topLevelWidgets() if isinstance(w, QMainWindow)]
    print(window.findChild(QLabel, sys.argv[1]).text())
    window.close()
run = QApplication.exec
def run_briefly(_):
    QTimer.singleShot(0, lambda: {action})
    QTimer.singleShot(50, report)
    return run()
QApplication.exec = run_briefly
sys.exit(main(sys.argv[2:]))
"""


def python(*arguments):
    command = [sys.executable, "-X", "utf8", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=40)


@pytest.mark.parametrize(
    ("arguments", "label", "text"),
    [
        (["440", "880"], "frequenciesResult", "+1200.00 ¢"),
        (["--ratio", "3:2"], "verdict", "✓ Fifth in tune, +1.96 ¢"),
        (["200", "--ratio", "3:2"], "ratioFrequencies", "200 Hz → 300 Hz"),
    ],
)
def test_arguments_open_their_calculation_and_the_exit_is_clean(home, arguments, label, text):
    done = python("-c", DRIVER.format(action=None), label, *arguments)
    assert (done.returncode, done.stdout.strip()) == (0, text)


def test_a_bad_argument_names_the_cause(home):
    done = python("-m", "pitchcalc_gui", "440", "0")
    assert done.returncode == 2
    assert "above 0 Hz" in done.stderr


def test_version():
    assert python("-m", "pitchcalc_gui", "--version").stdout.split() == ["PitchCalc", __version__]


def test_an_unexpected_error_is_logged_and_shown_and_the_window_stays(home):
    done = python("-c", DRIVER.format(action="1 / 0"), "message")
    assert done.returncode == 0
    assert "ZeroDivisionError" in done.stdout
    assert "Traceback" in (home / "pitchcalc.log").read_text()


def test_the_self_test_passes_and_leaves_the_users_files_alone(home):
    done = python("-m", "pitchcalc_gui", "--self-test")
    assert done.returncode == 0, done.stderr
    assert list(home.iterdir()) == []


def test_the_self_test_notices_a_wrong_result(home):
    sabotage = "from pitchcalc_gui.core import display; display.fixed = lambda *_, **__: '7'"
    done = python("-c", f"{sabotage}; import pitchcalc_gui.__main__", "--self-test")
    assert done.returncode == 1
    assert "expected '+1200.00 ¢', found '7 ¢'" in done.stderr


@pytest.mark.skipif(not shutil.which("localedef"), reason="needs glibc's locales")
@pytest.mark.parametrize("name", ["tr_TR.UTF-8", "de_DE.ISO-8859-1", "ja_JP.EUC-JP"])
def test_it_works_in_other_locales_and_folders(tmp_path, name):
    territory, charset = name.split(".")
    subprocess.run(["localedef", "-i", territory, "-f", charset, tmp_path / name], check=True)
    home = tmp_path / "Дом é"
    variables = {"LOCPATH": str(tmp_path), "LC_ALL": name, "HOME": str(home), "XDG_DATA_HOME": ""}
    for arguments in (
        ("-m", "pitchcalc_gui", "--self-test"),
        ("-c", DRIVER.format(action=None), "message"),
    ):
        command = [sys.executable, *arguments]
        done = subprocess.run(command, env=os.environ | variables, capture_output=True, timeout=90)
        assert (done.returncode, done.stdout.strip()) == (0, b""), done.stderr
    assert (home / ".local/share/PitchCalc/settings.ini").exists()


def test_a_failure_at_start_is_logged_and_told(home):
    sabotage = (
        "import PySide6, pitchcalc_gui.window.main_window as w; w.MainWindow = lambda _: 1 / 0"
    )
    done = python("-c", f"{sabotage}; import pitchcalc_gui.__main__")
    assert (done.returncode, "ZeroDivisionError" in done.stderr) == (1, True)
    assert "Traceback" in (home / "pitchcalc.log").read_text("utf-8")


@pytest.mark.skipif(sys.platform == "win32", reason="Wine cannot load grimp")
def test_no_modules_import_each_other_in_a_circle():
    import grimp

    graph = grimp.build_graph("pitchcalc_gui", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports) > 100
