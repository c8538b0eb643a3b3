"""The main window's parts, named apart from their assembly so that commands can be given them."""

from PySide6.QtWidgets import QMainWindow

from ..features.lessons.ui.lesson_files import LessonFiles
from ..features.lessons.ui.open_lesson import OpenLesson
from ..features.review.ui.review import Review
from ..features.tunings.ui.scale_files import ScaleFiles
from ..features.two_notes.ui.switch import TwoNotes
from ..workbench.context import Context
from ..workbench.listener import Listener
from ..workbench.playback import Playback
from ..workbench.stage.presenter import Presenter
from .gauge import TargetChooser
from .status import StatusStrip
from .tabs import Tabs


class Shell(QMainWindow):
    context: Context
    playback: Playback
    listener: Listener
    two_notes: TwoNotes
    open_lesson: OpenLesson
    lessons: LessonFiles
    presenter: Presenter
    review: Review
    scales: ScaleFiles
    tabs: Tabs
    targets: TargetChooser
    status: StatusStrip
