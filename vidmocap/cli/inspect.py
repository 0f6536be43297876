"""vidmocap info, rig and check"""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from retarget.formats.registry import rig_formats, suffix_list
from vidmocap.cli.options import AsJson, Flags
from vidmocap.cli.terminal import print_table, printable, progress_bar, say
from vidmocap.options import ClipOptions, OutputOptions, RigOptions
from vidmocap.system.files import check_output, explained_os_errors, written_whole

_Mapped = Annotated[RigOptions, Flags(without=("rig", "springy"))]


def info(
    path: Annotated[Path, Argument(help="A .take file.", readable=False)],
    as_json: AsJson = False,
) -> None:
    """List a take's people, shots and views."""
    from vidmocap import inspection

    report = inspection.info(path)
    if as_json:
        print(json.dumps(asdict(report), indent=2))
        return

    def spans(ranges: list[tuple[int, int]]) -> str:
        return ", ".join(f"{first}-{last}" for first, last in ranges)

    print(
        printable(f"{report.video}: {report.duration:.2f} s. Frames count from 0, at 30 a second.")
    )
    people = [
        (
            str(p.number),
            f"{p.in_view:.0%}",
            spans(p.frames),
            f"{p.height_m:.2f} m",
            p.style,
            p.rig or "-",
        )
        for p in report.people
    ]
    print_table(("Person", "In view", "Frames", "Height", "Style", "Rig"), people)
    shots = [
        (
            str(s.number),
            spans([s.frames]),
            s.camera,
            f"{s.fov:.0f}",
            ", ".join(map(str, s.people)) or "-",
        )
        for s in report.shots
    ]
    print_table(("Shot", "Frames", "Camera", "Field of view", "People"), shots)
    if len(report.views) > 1:
        views = [
            (
                str(v.number),
                v.video,
                f"{v.offset:+.3f} s, by {v.synced_by}" if v.synced_by else "-",
                v.camera,
                f"{v.fov:.0f}",
                f"{v.distortion:.2f}",
                "-" if v.reprojection_px is None else f"{v.reprojection_px:.1f} px",
                f"{v.in_view:.0%}",
            )
            for v in report.views
        ]
        lens = ("Camera", "Field of view", "Distortion")
        print_table(("View", "Video", "Offset", *lens, "Reprojection error", "In view"), views)


def rig(
    path: Annotated[Path, Argument(help=f"A {suffix_list(rig_formats())} file.", readable=False)],
    rigs: _Mapped,
    output: Annotated[OutputOptions, Flags(only=("overwrite",))],
    save: Annotated[Path | None, Option(help="Write the mapping as JSON, to edit.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show how a character's bones are mapped, and any problems."""
    from retarget.rigs.mapping.mapping_file import format_mapping
    from vidmocap.export.overwrite import check_replaceable
    from vidmocap.inspection import inspect_rig

    report = inspect_rig(path, *_mapping_and_character(rigs))
    if save:
        content = format_mapping(report.bones | report.fingers_and_eyes).encode()
        with explained_os_errors():
            check_output(save, [path, *rigs.mapping])
            if not output.overwrite:
                check_replaceable(save, content=content)
        with written_whole(save) as file:
            file.write(content)
        say(f"Wrote {save}")
    if as_json:
        print(json.dumps(asdict(report), indent=2))
        return
    rows = [
        (bone, name or "-", report.found_by.get(bone, "")) for bone, name in report.bones.items()
    ]
    rows += [(bone, name, "") for bone, name in report.fingers_and_eyes.items() if name]
    print_table(("Bone", "In the rig", "Found by"), rows)
    print(*map(printable, report.problems or ["No problems."]), sep="\n")
    if report.characters:
        print("Choose one with --character, by its name or number.")


def check(
    path: Annotated[Path, Argument(help="A clip, a take or a character.", readable=False)],
    reading: Annotated[ClipOptions, Flags(only=("clip",))],
    rigs: _Mapped,
    as_json: AsJson = False,
    strict: Annotated[bool, Option("--strict", help="Exit with 1 if a check fails.")] = False,
) -> None:
    """Check a clip for sliding, sinking, jitter, impossible angles, scale, weights and size."""
    from vidmocap import inspection

    with progress_bar("Checking"):
        report = inspection.check(path, reading.clip, *_mapping_and_character(rigs))
    if as_json:
        findings = [asdict(finding) | {"passed": finding.passed} for finding in report.findings]
        content = {"passed": report.passed, "findings": findings, "skipped": report.skipped}
        print(json.dumps(content, indent=2))
    else:
        rows = [
            (
                f.clip or "",
                f.check,
                "ok" if f.passed else "FAIL",
                f"{round(f.value, 1):g} {f.unit}",
                f"{round(f.limit, 1):g}",
                f.detail,
            )
            for f in report.findings
        ]
        print_table(("Clip", "Check", "Result", "Measured", "Limit", "Where"), rows)
        for reason in report.skipped:
            print(printable(reason))
    if strict and not report.passed:
        raise Exit(1)


def _mapping_and_character(rigs: RigOptions) -> tuple[Path | None, str | None]:
    return next(iter(rigs.mapping), None), next(iter(rigs.character), None)
