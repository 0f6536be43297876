from vidmocap.system.progress import TimeLeft


def estimates(*reports):
    time_left = TimeLeft(iter([seconds for seconds, _ in reports]).__next__)
    return [time_left.update(share) for _, share in reports]


def test_long_work_is_estimated_after_a_second():
    assert estimates((0, 1 / 16384), (0.5, 2 / 16384), (2, 5 / 16384)) == ["", "", "2:16:30 left"]


def test_getting_ready_does_not_count_towards_the_pace():
    assert estimates((0, 0), (60, 0.25), (62, 0.5)) == ["", "", "0:00:04 left"]


def test_a_stage_that_is_joined_midway_is_timed_from_there():
    assert estimates((100, 0.5), (110, 0.75)) == ["", "0:00:10 left"]


def test_a_stage_that_runs_again_is_timed_again():
    shown = estimates((0, 0), (60, 1), (70, 0.25), (72, 0.5))
    assert shown == ["", "0:00:00 left", "", "0:00:04 left"]


def test_a_stage_that_has_not_moved_has_no_estimate():
    assert estimates((0, 0), (60, 0)) == ["", ""]


def test_the_estimate_counts_down_between_reports_and_stops_at_zero():
    time_left = TimeLeft(iter([0, 10, 14, 99]).__next__)
    time_left.update(0.5)
    assert time_left.update(0.75) == "0:00:10 left"
    assert [str(time_left), str(time_left)] == ["0:00:06 left", "0:00:00 left"]


def test_a_stage_with_no_estimate_shows_its_time_so_far():
    time_left = TimeLeft(iter([5, 5.5, 70]).__next__)
    time_left.update(0)
    assert [str(time_left), str(time_left)] == ["", "0:01:05 so far"]
