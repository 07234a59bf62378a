"""Which languages there are, and which one is in use."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "zh_CN": "简体中文"}

_LOCALES = {
    ENGLISH: r"(?:en|c|posix)\b",
    "zh_CN": r"zh\b",
}
_TRADITIONAL = re.compile(r"zh-(?:hant|tw|hk|mo)\b")

_chosen = ENGLISH
_spoken: ContextVar[str | None] = ContextVar("spoken", default=None)


def language_for(locales: Iterable[str]) -> str | None:
    """The language of the first locale, such as "zh-Hans" or "en_GB.UTF-8", that has one."""
    names = [locale.lower().replace("_", "-") for locale in locales]
    # Systems list a bare "zh" after Traditional Chinese, and then it does not mean Simplified.
    if any(map(_TRADITIONAL.match, names)):
        names = [name for name in names if name != "zh" and not _TRADITIONAL.match(name)]
    for name in names:
        for language, pattern in _LOCALES.items():
            if re.match(pattern, name):
                return language
    return None


def current_language() -> str:
    return _spoken.get() or _chosen


def set_language(language: str) -> None:
    """Choose the language of the whole process."""
    global _chosen
    _chosen = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Use another language for a while, in this thread alone."""
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)
