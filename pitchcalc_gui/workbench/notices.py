"""The one route for news and warnings."""

from PySide6.QtCore import QObject, Signal

from .widgets.banner import Banner


class Notices(QObject):
    said = Signal(str)  # passing news, for the status strip
    spoken = Signal(str)  # only for a screen reader
    warned = Signal(str)  # a problem, shown until it is dismissed
    solved = Signal(str)  # that problem has gone

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._problems: dict[str, str] = {}

    def warn(self, problem: str, topic: str = "") -> None:
        """Show a problem in place of the last on its topic. With none, it is its own topic."""
        self.solve(topic or problem)
        self._problems[topic or problem] = problem
        self.warned.emit(problem)

    def solve(self, topic: str) -> None:
        if problem := self._problems.pop(topic, ""):
            self.solved.emit(problem)

    def banner(self, name: str = "message") -> Banner:
        """One that shows every warning from now on."""
        made = Banner(name)
        self.warned.connect(made.add)
        self.solved.connect(made.remove)
        return made
