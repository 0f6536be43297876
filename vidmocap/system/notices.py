"""Warnings for the user. They go to the `vidmocap` logger, and to whoever is collecting them."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_collected: ContextVar[list[str] | None] = ContextVar("warnings", default=None)


def warn(message: str) -> None:
    """Any thread may call this."""
    logging.getLogger("vidmocap").warning("%s", message)
    if (messages := _collected.get()) is not None:
        messages.append(message)


@contextmanager
def collected_warnings() -> Iterator[list[str]]:
    """Those of this thread, and of any work that it hands on with a copy of its context."""
    token = _collected.set(messages := list[str]())
    try:
        yield messages
    finally:
        _collected.reset(token)
