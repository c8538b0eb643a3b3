"""What the core raises when it refuses a value."""


class InputError(ValueError):
    """A refusal whose message names the cause in words a musician can act on."""


class UnfinishedError(InputError):
    """Text that is not valid yet, but would be with more typing."""
