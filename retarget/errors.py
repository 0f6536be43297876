"""The error that is shown to users."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_TRIPS = (LookupError, TypeError, AttributeError, ArithmeticError, RecursionError, struct.error)


class MocapError(Exception):
    """A problem with the user's files, settings or machine, told in one plain sentence."""


@contextmanager
def explained_as(kind: str, path: Path) -> Iterator[None]:
    """Turn whatever a malformed file of some format trips over into a message about that file."""
    try:
        yield
    except ValueError as error:
        raise MocapError(f"{path} cannot be read: {error}.") from error
    except _TRIPS as error:
        raise MocapError(f"{path} is not valid {kind}: {type(error).__name__} {error}.") from error
