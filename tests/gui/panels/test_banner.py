"""Warnings are news, and are not lost under the notice that ends their job."""

from vidmocap.system.notices import warn


def test_warnings_stay_under_the_notice_that_follows_them(start):
    user = start()
    banner = user.window.banner
    user.window.files.exporter.run(
        lambda _: [warn("Split in two."), warn("A bone is missing.")],
        lambda _: banner.notice("Exported."),
        banner.error,
    )
    user.wait()
    assert user.error == "Exported.\nSplit in two.\nA bone is missing."
    assert banner.property("role") == "notice"
    banner.notice("Exported again.")
    assert user.error == "Exported again."


def test_a_dismissed_warning_does_not_come_back(start):
    user = start()
    warn("Turned upright.")
    user.window.banner.hide()
    user.window.banner.notice("Exported.")
    assert user.error == "Exported."
