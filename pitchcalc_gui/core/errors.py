"""What the core raises when it refuses a value."""

from pitchcalc_gui.language import tr


class InputError(ValueError):
    """A refusal whose message names the cause in words a musician can act on."""


class UnfinishedError(InputError):
    """Text that is not valid yet, but would be with more typing."""


def on_line(number: int, cause: str) -> InputError:
    return InputError(tr("Line {number}: {cause}", number=number, cause=cause))
