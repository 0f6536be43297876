"""Every reference clip stays within a tenth of its measured figures.

When a change improves them, lower them here and in docs/benchmarks.md. The tenth also covers other
CPUs, which round differently.
"""

import pytest

from benchmarks import live
from benchmarks.references import KINDS, clips_of, converted, crossing, mean_of
from tests.support import shared

FIGURES = ("pa_mm", "local_mm", "world_mm", "slide_mm", "accel", "height_mm")
# A tenth of next to nothing would be lost in rounding.
SLACK = {"slide_mm": 0.6, "accel": 0.2, "height_mm": 4}
# A clip, or the mean of one kind of the rendered suite, whose hardest clips are erratic alone.
MEASURED = {
    "squat": (30.4, 42.6, 35.8, 0.0, 1.3, 17.0),
    "walk": (37.4, 45.7, 42.4, 0.2, 4.0, 14.8),
    "balance_1": (60.6, 83.9, 92.0, 0.1, 7.4, 55.2),
    "balance_2": (52.1, 70.1, 94.4, 0.0, 7.6, 61.7),
    "balance_3": (55.0, 67.7, 71.7, 0.1, 7.8, 50.8),
    "balance_4": (53.5, 69.2, 69.2, 0.4, 7.2, 53.9),
    "render_dance": (64.3, 88.1, 90.4, 0.0, 10.2, 29.4),
    "render_anime": (67.9, 91.0, 122.5, 5.1, 9.9, 113.0),
    "render_moving_camera": (51.9, 68.5, 145.9, 1.0, 5.9, 41.7),
    "Rendered dance, fights and sport": (58.9, 72.2, 92.9, 1.1, 6.1, 35.2),
    "Rendered floor work and acrobatics": (75.7, 99.8, 111.0, 3.3, 5.8, 59.4),
    "Rendered stairs": (30.6, 46.6, 53.9, 0.2, 2.7, 76.3),
    "Rendered, the first of several views": (45.8, 62.0, 78.2, 0.1, 6.0, 24.4),
}
CROSSING = (45.5, 61.2, 86.1, 1.0, 6.4, 42.2)
LIVE = {"squat": (37.9, 57.4, 50.5, 0.1, 4.0, 17.9), "walk": (52.2, 61.6, 73.2, 2.9, 19.2, 22.2)}


@pytest.fixture(autouse=True)
def references():
    shared("truth/suite")


def lost_ground(figures, measured):
    """The figures that are past their limits, each beside what was measured."""
    return {
        name: (figures[name], was)
        for name, was in zip(FIGURES, measured, strict=True)
        if not figures[name] <= 1.1 * was + SLACK.get(name, 0)
    }


@pytest.mark.parametrize("name", MEASURED)
def test_a_conversion_holds_its_figures(name, tmp_path):
    rows = [converted(clip, tmp_path / "a.bvh") for clip in clips_of(*KINDS.get(name, [name]))]
    assert not lost_ground(mean_of(rows), MEASURED[name])
    assert max(row["sunk_mm"] for row in rows) < 10


def test_two_people_who_cross_hold_theirs(tmp_path):
    assert not lost_ground(mean_of([figures for _, figures in crossing(tmp_path)]), CROSSING)
    assert len(list(tmp_path.glob("*.bvh"))) == 2


@pytest.mark.parametrize("name", LIVE)
def test_live_use_holds_its_figures(name, tmp_path):
    assert not lost_ground(live.accuracy(*clips_of(name), tmp_path), LIVE[name])
