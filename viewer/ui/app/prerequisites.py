"""Messages for a machine that lacks a display, PySide6 or Qt's system libraries."""

import os
import re
from pathlib import Path

from viewer.language import Message, translated

_WITHOUT_WINDOW = Message("`faultlens summary LOG` gives the same diagnosis without a window.")
_DEBIAN_PACKAGES = (
    "libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libxkbcommon-x11-0 libx11-xcb1 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-randr0 libxcb-shape0 libxcb-sync1 "
    "libxcb-xfixes0"
)
_FEDORA_PACKAGES = (
    "libglvnd-egl libglvnd-glx glib2 dbus-libs fontconfig libxkbcommon-x11 libX11-xcb "
    "xcb-util-cursor xcb-util-keysyms xcb-util-wm"
)
_MISSING_LIBRARY = re.compile(r"(lib[\w.+-]+\.so[.\d]*): cannot open shared object file")


def no_display() -> str:
    return _advice(Message("there is no display to open a window on."))


def cannot_import(error: ImportError) -> str:
    """Advice for a failure to import Qt."""
    if isinstance(error, ModuleNotFoundError):
        return _advice(
            Message("the window needs PySide6. Install it with `pip install PySide6-Essentials`.")
        )
    return _install_advice(error) or _advice(Message("Qt did not load: {0}", str(error)))


def cannot_start(plugins: Path) -> str:
    """Advice for Qt finding no usable platform plugin in its `plugins` folder."""
    if platform := os.environ.get("QT_QPA_PLATFORM", "").removeprefix("xcb"):
        return _advice(
            Message("Qt could not start the platform “{0}” that QT_QPA_PLATFORM names.", platform)
        )
    import ctypes

    # Qt blames libxcb-cursor whatever went wrong; the loader knows what is really missing.
    try:
        ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
    except OSError as error:
        if advice := _install_advice(error):
            return advice
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not display:
        return no_display()
    return _advice(Message("the display “{0}” could not be opened.", display))


def _install_advice(error: Exception) -> str | None:
    missing = _MISSING_LIBRARY.search(str(error))
    if missing is None:
        return None
    return _advice(
        Message("the window needs the system library {0}.", missing[1]),
        f"  Debian, Ubuntu:  sudo apt install {_DEBIAN_PACKAGES}",
        f"  Fedora, RHEL:    sudo dnf install {_FEDORA_PACKAGES}",
    )


def _advice(*lines: str) -> str:
    return "faultlens: " + "\n".join(map(translated, (*lines, _WITHOUT_WINDOW)))
