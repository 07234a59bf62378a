"""What the status with which a command ended says, whichever platform the command ran on."""

import signal

from viewer.diagnosis.catalogue import Catalogue
from viewer.diagnosis.codes import code_name
from viewer.language import Message
from viewer.model import Diagnosis

_LAST_SIGNAL = 64
# A status of Windows has 32 bits, and tools print it with a sign or without.
_WINDOWS_STATUSES = 1 << 32


def killing_signal(status: int) -> str | None:
    """The name of the signal that a status stands for, if it does."""
    if not -_LAST_SIGNAL <= status < 0:
        return None
    # The table comes first, since a log from Linux may be read on Windows.
    own = {int(each): each.name for each in signal.Signals}
    return code_name("signal", -status) or own.get(-status, Message("signal {0}", -status))


def status_text(status: int) -> str:
    """The number, with its name if it is a crash on Windows."""
    is_crash = status % _WINDOWS_STATUSES >= 0xC000_0000
    name = code_name("exit code", status) if is_crash else None
    return f"{status} ({name})" if name else str(status)


def explain_status(status: int, catalogue: Catalogue) -> tuple[str, Diagnosis | None]:
    """A title for a failed status, and the diagnosis of any signature that fits that title."""
    title = Message("The command exited with status {0}", status_text(status))
    for signature in catalogue.matching(title):
        captures = signature.fit(title, ())
        if captures is not None and (described := signature.describe(captures)):
            return described
    return title, None
