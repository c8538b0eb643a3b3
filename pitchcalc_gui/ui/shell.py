"""The main window's parts, named apart from their assembly so that commands can be given them."""

from PySide6.QtWidgets import QMainWindow

from .classroom.course import Course
from .classroom.lesson_files import LessonFiles
from .classroom.presenter import Presenter
from .context import Context
from .gauge import TargetChooser
from .listener import Listener
from .pairs.two_notes import TwoNotes
from .player import Player
from .review.review import Review
from .status import StatusStrip
from .tabs.strip import Tabs
from .tuning.scales import ScaleFiles


class Shell(QMainWindow):
    context: Context
    player: Player
    listener: Listener
    two_notes: TwoNotes
    course: Course
    lessons: LessonFiles
    presenter: Presenter
    review: Review
    scales: ScaleFiles
    tabs: Tabs
    targets: TargetChooser
    status: StatusStrip
