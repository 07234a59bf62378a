"""The encoding that the user chose for a log. It is needed before Qt has loaded."""

from viewer.engine.live.events import Target
from viewer.ui.places import store
from viewer.ui.places.names import StoredNames, lasting_paths


def stored_encoding(target: Target) -> str | None:
    """The encoding to read a log in, or None to detect it, as for a log that was replaced."""
    if not (paths := lasting_paths(target)):
        return None
    log, names = store.load_log(paths), StoredNames(target)
    if not (log.encoding and log.position):
        return None
    original = names.original(names.shown(log.position.file))
    # A file in an archive cannot be checked until it has been read.
    is_same = original is None or log.files[log.position.file].digest.matches(original)
    return log.encoding if is_same else None
