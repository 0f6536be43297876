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
    "squat": (33.8, 50.9, 46.3, 0.0, 1.4, 24.7),
    "walk": (35.9, 43.0, 42.2, 0.2, 3.9, 16.2),
    "balance_1": (70.0, 93.7, 112.1, 0.1, 7.3, 51.7),
    "balance_2": (51.8, 71.2, 102.4, 0.0, 7.5, 65.6),
    "balance_3": (56.2, 69.5, 67.7, 0.1, 7.6, 56.6),
    "balance_4": (59.3, 80.3, 79.1, 0.6, 7.2, 56.9),
    "render_dance": (66.9, 91.5, 95.7, 0.0, 10.2, 53.1),
    "render_anime": (66.8, 88.8, 129.1, 12.5, 10.5, 139.6),
    "render_moving_camera": (51.3, 66.0, 134.3, 0.8, 6.0, 50.2),
    "Rendered dance, fights and sport": (60.1, 81.6, 96.0, 1.9, 6.1, 46.3),
    "Rendered floor work and acrobatics": (86.1, 157.1, 173.1, 2.2, 5.9, 119.6),
    "Rendered stairs": (29.0, 89.4, 177.9, 0.9, 3.1, 235.5),
    "Rendered, the first of several views": (53.2, 78.6, 112.2, 0.7, 6.8, 26.7),
}
CROSSING = (47.6, 62.9, 92.9, 1.7, 6.7, 51.2)
LIVE = {"squat": (37.3, 58.4, 49.1, 0.2, 8.0, 23.2), "walk": (54.4, 69.2, 70.2, 2.8, 31.9, 11.3)}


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
