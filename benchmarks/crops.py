"""What a crop does to accuracy, against cropping in an editor: python -m benchmarks.crops"""

import math
from pathlib import Path
from tempfile import TemporaryDirectory

import vidmocap
from benchmarks.shared import SHARED, print_heading, print_row, score
from vidmocap.media.encoding import encode_mp4
from vidmocap.media.footage import open_footage, survey
from vidmocap.region import Region

# Each holds the performer throughout, and lies off the picture's centre.
_CROPS = {
    "squat": "140,490,330,660",
    "walk": "140,510,580,710",
    "balance_2": "50,280,920,1060",
    "render_moving_camera": "240,26,720,514",
}


def _cropped_in_an_editor(video: Path, crop: str, path: Path) -> Path:
    footage = open_footage(video, 30, crop=Region.parse(crop, survey(video, 30).size))
    images = (frame.image for frame in footage.frames(0, math.inf, 30))
    path.write_bytes(encode_mp4(images, footage.size, 30))
    return path


if __name__ == "__main__":
    print_heading("Local and world error, mm", "Whole picture", "--crop", "Cropped in an editor")
    with TemporaryDirectory() as folder:
        for name, crop in _CROPS.items():
            video, result = SHARED / "truth" / name / "video.mp4", Path(folder, "a.bvh")
            edited, cells = _cropped_in_an_editor(video, crop, Path(folder, "a.mp4")), []
            for source, own_crop in ((video, None), (video, crop), (edited, None)):
                vidmocap.convert(source, result, crop=own_crop, body_only=True, overwrite=True)
                scores = score(result, video.with_name("reference.csv"))
                cells.append(f"{scores['local_mm']:.0f}, {scores['world_mm']:.0f}")
            print_row(name, *cells)
