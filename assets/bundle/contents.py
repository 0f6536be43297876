"""What goes into the bundle beyond what its imports show, and what stays out."""

import re
from importlib.metadata import distribution
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGES = ("gui", "vidmocap", "lifting", "retarget")

LEFT_OUT = (
    # Training, clusters and USD, each of which needs a large extra.
    *("lifting.training", "vidmocap.training", "torch", "distributed", "dask"),
    *("pxr", *(f"retarget.formats.usd.{m}" for m in ("files", "materials", "meshes", "stage"))),
    # Only its networks are used.
    "mediapipe",
    # Model converters, and their telemetry.
    *("openvino.tools", "openvino.torch", "openvino.frontend.pytorch", "openvino_telemetry"),
    # What libraries import only if it happens to be installed.
    *("jax", "jaxlib", "matplotlib", "sympy", "psutil", "yaml", "jinja2", "pi_heif"),
    *("setuptools", "pkg_resources", "pytest", "hypothesis", "mypy", "distutils", "pydoc_data"),
    *("tkinter", "sqlite3", "curses", "PySide6.QtNetwork", "PIL.AvifImagePlugin", "PIL._avif"),
    # Under the GPL.
    "readline",
)

MEDIAPIPE_NETWORKS = (
    "pose_detection/pose_detection",
    "hand_landmark/hand_landmark_full",
    "face_landmark/face_landmark",
    "iris_landmark/iris_landmark",
)

# Linux libraries that a desktop may lack, or have in another version. The rest must be the user's
# own: a graphics driver fails to load beside an older libstdc++ or libxcb.
SYSTEM_LIBRARIES = (
    *("libpython*", "libssl*", "libcrypto*", "libffi*", "libbz2*", "liblzma*"),
    *(
        f"libxcb-{part}.*"
        for part in ("cursor", "icccm", "image", "keysyms", "render-util", "util")
    ),
)

# OpenVINO opens these by name. Its GPU device, at 40 MB, does not fit.
_OPENVINO_LIBRARIES = re.compile(
    r"openvino_(intel_cpu_plugin|arm_cpu_plugin|ir_frontend|tensorflow_lite_frontend)"
    r"|tbbbind|tbbmalloc\.|hwloc"
)
_UNUSED_FILES = re.compile(
    r"PySide6/(Qt/)?(translations|qml)/"
    r"|PySide6/(Qt/)?plugins/(egldeviceintegrations|generic|networkinformation|tls|imageformats)/"
    r"|q(eglfs|linuxfb|minimal|minimalegl|vkkhrdisplay|vnc|pdf|gtk3|tvirtualkeyboardplugin)\.\w+$"
    r"|Qt6?(EglFS|EglFs|Network|Pdf|Qml|Quick|VirtualKeyboard)"
    r"|cv2/data/.*\.xml$"
)


def own_modules() -> list[str]:
    """All of ours, since formats, the API and the app are imported by name."""
    paths = (path for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
    names = (".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths)
    left_out = tuple(f"{name}." for name in LEFT_OUT)
    return sorted(n.removesuffix(".__init__") for n in names if not f"{n}.".startswith(left_out))


def data_files(work: Path) -> list[tuple[str, str]]:
    """Each file, with its folder in the bundle: weights, shaders, the sample and the networks."""
    own = [ROOT / "assets" / "sample.mp4"]
    for package in PACKAGES:
        files = filter(Path.is_file, (ROOT / package).rglob("*"))
        own += (path for path in files if path.suffix not in (".py", ".pyc", ".typed"))
    found = [(str(path), str(path.parent.relative_to(ROOT))) for path in own]
    for name in MEDIAPIPE_NETWORKS:
        path = Path("mediapipe", "modules", f"{name}.tflite")
        found.append((str(distribution("mediapipe").locate_file(path)), str(path.parent)))
    # An empty package, so that the networks are found just as in an installation.
    (empty := work / "__init__.py").touch()
    return [*found, (str(empty), "mediapipe")]


def openvino_libraries() -> list[tuple[str, str]]:
    """Its devices and model readers, each with its folder in the bundle."""
    return [
        (str(file.locate()), str(file.parent))
        for file in distribution("openvino").files or ()
        if file.parent.name == "libs" and _OPENVINO_LIBRARIES.search(file.name)
    ]


def is_used(name: str) -> bool:
    """Whether a file that PyInstaller would put at this place in the bundle is needed."""
    return not _UNUSED_FILES.search(Path(name).as_posix())
