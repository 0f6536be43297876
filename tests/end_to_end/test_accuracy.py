"""Every reference clip stays within a tenth of its measured figures.

When a change improves them, lower them here and in docs/benchmarks.md. The tenth also covers CPUs
without bfloat16, on which single clips move by up to 7%.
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
    "squat": (30.0, 42.2, 34.6, 0.0, 1.3, 16.7),
    "walk": (35.8, 43.0, 40.6, 0.2, 4.0, 14.0),
    "balance_1": (61.6, 85.5, 94.7, 0.1, 7.4, 54.2),
    "balance_2": (51.8, 71.3, 94.1, 0.0, 7.5, 63.0),
    "balance_3": (55.1, 69.5, 71.7, 0.1, 7.6, 54.1),
    "balance_4": (56.4, 71.7, 73.7, 0.1, 7.2, 50.7),
    "render_dance": (67.5, 90.8, 92.9, 0.0, 10.3, 30.9),
    "render_anime": (74.0, 97.2, 135.3, 11.0, 10.3, 126.0),
    "render_moving_camera": (52.7, 69.3, 163.9, 1.0, 5.9, 41.1),
    "Rendered dance, fights and sport": (59.4, 73.2, 91.8, 1.0, 6.2, 35.3),
    "Rendered floor work and acrobatics": (76.0, 100.9, 112.3, 2.6, 5.8, 60.8),
    "Rendered stairs": (29.1, 45.1, 53.3, 0.1, 2.7, 70.8),
    "Rendered, the first of several views": (43.7, 61.5, 70.7, 0.2, 6.2, 23.2),
}
CROSSING = (49.1, 64.0, 82.7, 3.9, 6.8, 42.8)
LIVE = {"squat": (39.9, 57.1, 49.4, 0.1, 4.2, 17.4), "walk": (54.8, 67.8, 76.4, 1.0, 21.5, 25.4)}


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
