import time
from threading import Event

from gui.app.workers import Worker
from gui.panels.jobs import JobBar


def test_a_second_job_does_not_disturb_the_time_left(qtbot, qapp):
    long, short = Worker(qapp, "long"), Worker(qapp, "short")
    qtbot.addWidget(bar := JobBar([long, short]))
    finish = Event()

    def track(progress):
        began = time.monotonic()
        while not finish.wait(0.07):
            progress("Tracking", (time.monotonic() - began) / 630)

    long.run(track, print, print)
    try:
        qtbot.waitUntil(lambda: bar.text.text().endswith(" left"), timeout=20_000)
        short.run(lambda progress: progress("Rigging", 0.5), print, print)
        assert bar.text.text().startswith("Tracking, 0:")
        qtbot.waitUntil(lambda: not short.busy)
        assert bar.text.text().startswith("Tracking, 0:")
    finally:
        finish.set()
    qtbot.waitUntil(bar.isHidden)
    long.close()
    short.close()
