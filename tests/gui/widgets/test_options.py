"""The app's controls follow the options' declarations."""

import vidmocap
from tests.support import sample_images, write_video


def test_the_sliders_reach_as_far_as_the_command_line(user):
    slider = user.window.inspector.sliders["smoothing"]
    slider.setValue(slider.maximum())
    assert user.document.project.take.cleanup == vidmocap.Cleanup(smoothing=10)


def test_the_usual_smoothing_takes_most_of_the_slider_in_fine_steps(user):
    slider = user.window.inspector.sliders["smoothing"]
    slider.triggerAction(slider.SliderAction.SliderSingleStepAdd)
    assert user.document.project.take.cleanup.smoothing == 1.05
    slider.setValue(round(slider.maximum() * 0.8))
    assert 2.5 < user.document.project.take.cleanup.smoothing <= 3


def test_capture_settings_apply_to_the_next_video_and_are_remembered(start, tmp_path):
    def choose_drawings(dialog):
        dialog.fields["style"].setCurrentText("Drawings")
        dialog.done_button.click()

    first = start()
    with first.answering(choose_drawings):
        first.click(first.window.footage.settings_button)
    user = start(write_video(tmp_path / "a.mp4", sample_images(40, 50)))
    assert vidmocap.info(user.document.project.take).people[0].style == "anime"
