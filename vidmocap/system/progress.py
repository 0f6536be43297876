"""How long jobs tell where they are."""

from collections.abc import Callable

Progress = Callable[[str, float], None]
"""Called with a stage's name and the share of it that is done. Raise from it to cancel."""


def silent(stage: str, share: float) -> None:
    """The Progress of a caller who does not ask."""
