from retarget.cleanup.options import Cleanup


def test_a_keyword_of_none_keeps_the_default_and_others_are_left():
    keywords = {"smoothing": None, "foot_lock": 0, "rig": None}
    assert Cleanup.taken_from(keywords) == Cleanup(foot_lock=0)
    assert keywords == {"rig": None}
