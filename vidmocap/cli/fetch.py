"""vidmocap fetch-heavy"""

from pathlib import Path
from typing import Annotated

from typer import Option

from vidmocap.cli.terminal import progress_bar, say


def fetch_heavy(
    folder: Annotated[
        Path | None, Option("--from", help="Copy it from here, with no download.")
    ] = None,
) -> None:
    """Download Google's heavy body network (41 MB), for --quality best."""
    from vidmocap.pose.heavy_download import install_heavy

    with progress_bar("Fetching"):
        path = install_heavy(folder)
    say(f"Wrote {path}")
