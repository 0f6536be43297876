"""How time and memory grow with a video's length: python -m benchmarks.length"""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.shared import SHARED, measure, ours, print_heading, print_row, repeated

if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        folder, times = Path(temporary), []
        video = repeated(SHARED / "truth" / "squat" / "video.mp4", folder / "long.mp4", 620)
        print_heading("Minutes of squat, to GLB and a take", "Seconds", "Peak MB", "Times as long")
        for minutes in (1, 10):
            options = ("--end", str(60 * minutes), "-o", str(folder / "a.take"))
            seconds, megabytes = measure(ours(video, folder / "a.glb", *options))
            times.append(seconds)
            print_row(minutes, f"{seconds:.1f}", f"{megabytes:.0f}", f"{seconds / times[0]:.1f}")
