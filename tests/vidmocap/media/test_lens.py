import av
import pytest
from PIL import ExifTags, Image

import vidmocap
from tests.support import SAMPLE, sample_images
from vidmocap.media.lens import stated_fov

KEY = "com.apple.quicktime.camera.focal_length.35mm_equivalent"


def tagged(path, value):
    with (
        av.open(path, "w", options={"movflags": "use_metadata_tags"}) as out,
        av.open(SAMPLE) as old,
    ):
        out.metadata[KEY] = value
        stream = out.add_stream_from_template(old.streams.video[0])
        for packet in old.demux(video=0):
            if packet.dts is not None:
                packet.stream = stream
                out.mux(packet)
    return path


@pytest.mark.parametrize(
    ("value", "degrees"), [("26", 67.3), ("50.00mm", 38.2), ("0", None), ("-13", None), ("x", None)]
)
def test_a_phones_tag_gives_the_field_of_view(tmp_path, value, degrees):
    assert stated_fov(tagged(tmp_path / "a.mov", value)) == pytest.approx(degrees, abs=0.1)


def test_footage_that_names_no_lens_has_none(tmp_path):
    (tmp_path / "a.jpg").write_text("no picture")
    assert [stated_fov(path) for path in (SAMPLE, tmp_path, tmp_path / "a.jpg")] == [None] * 3


def test_a_photographs_lens_is_used_and_outlasts_saving_and_solving_again(tmp_path):
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.FocalLengthIn35mmFilm] = 50
    Image.fromarray(sample_images(90, 91)[0]).save(tmp_path / "a.jpg", exif=exif)
    vidmocap.convert(tmp_path / "a.jpg", tmp_path / "a.take")
    given = vidmocap.convert(tmp_path / "a.take", fov=70)
    again = vidmocap.convert(tmp_path / "a.take", solve_again=True)
    assert [t.intrinsics.fov_degrees for t in (given, again)] == pytest.approx([70, 38.2], abs=0.1)
