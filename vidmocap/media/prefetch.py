"""Produce items on another thread, a few ahead of their use."""

from collections import deque
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from contextvars import copy_context
from typing import TypeVar

_Item = TypeVar("_Item")


def prefetched(items: Generator[_Item, None, None], ahead: int = 6) -> Generator[_Item, None, None]:
    """The same items, made on a worker thread up to `ahead` in advance. None ends them.

    An exception is raised where its item would have come. The worker runs in a copy of the caller's
    context, so its warnings are collected with the caller's.
    """
    context = copy_context()

    def fetch() -> _Item | None:
        return context.run(lambda: next(items, None))

    with closing(items), ThreadPoolExecutor(1, "prefetch") as worker:
        queue = deque(worker.submit(fetch) for _ in range(ahead))
        while (item := queue.popleft().result()) is not None:
            queue.append(worker.submit(fetch))
            yield item
