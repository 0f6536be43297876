from vidmocap.system.progress import TimeLeft


def estimates(*reports):
    time_left = TimeLeft(iter([seconds for seconds, _ in reports]).__next__)
    return [time_left.update(share) for _, share in reports]


def test_long_work_is_estimated_after_a_second():
    assert estimates((0, 0), (0.5, 1 / 16384), (2, 1 / 4096)) == ["", "", "2:16:30 left"]


def test_a_stage_that_is_joined_midway_is_timed_from_there():
    assert estimates((100, 0.5), (110, 0.75)) == ["", "0:00:10 left"]


def test_a_stage_that_runs_again_is_timed_again():
    shown = estimates((0, 0), (60, 1), (70, 0), (72, 0.25))
    assert shown == ["", "0:00:00 left", "", "0:00:06 left"]


def test_a_stage_that_has_not_moved_has_no_estimate():
    assert estimates((0, 0), (60, 0)) == ["", ""]
