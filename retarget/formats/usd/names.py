"""Names as USD allows them."""

import re
from collections.abc import Iterable


def identifiers(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """One for each name, all different. They are ASCII, since older readers take nothing else."""
    used, found = set(taken), []
    for number, name in enumerate(names):
        own = re.sub(r"\W", "_", name, flags=re.ASCII)
        own = own if own.strip("_") else f"item_{number}"
        own = "_" * own[0].isdigit() + own
        while own in used:
            own += f"_{number}"
        used.add(own)
        found.append(own)
    return found
