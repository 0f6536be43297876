"""The colour that marks each of a take's people, in the footage and on their mannequin."""

_PEOPLE_COLOURS = (
    *((47, 184, 176), (244, 114, 182), (250, 204, 21), (167, 139, 250), (132, 204, 22)),
    *((248, 113, 113), (96, 165, 250), (251, 146, 60), (203, 213, 225), (180, 140, 100)),
)


def person_colour(index: int) -> tuple[int, int, int]:
    """RGB from 0 to 255, for a person counted from zero. They repeat after ten."""
    return _PEOPLE_COLOURS[index % len(_PEOPLE_COLOURS)]
