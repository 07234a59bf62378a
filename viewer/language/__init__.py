"""Translating what Faultlens says outside its widgets, which Qt translates.

The analysis always speaks English, so that one result can be shown in one language and exported in
another. It makes each text a `Message`, which is that English `str` but remembers its template:

    Message("Rank {0} went silent at {1}.", rank, time)
    plural(count, "1 line", "{0:,} lines")
    listed(names), sentences(reasons)

Slicing, joining or formatting gives a plain `str`, which stays English. So a message is a whole
sentence with a literal template, and a part that needs translating goes in as a value. Whoever
shows a text passes it through `translated` first. `tr(...)` does both steps at once.
"""

from viewer.language.choice import (
    ENGLISH,
    LANGUAGES,
    current_language,
    language_for,
    set_language,
    speaking,
)
from viewer.language.message import (
    Message,
    edited,
    listed,
    plural,
    sentences,
    tr,
    translated,
    without_full_stop,
    without_messages,
)

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "Message",
    "current_language",
    "edited",
    "language_for",
    "listed",
    "plural",
    "sentences",
    "set_language",
    "speaking",
    "tr",
    "translated",
    "without_full_stop",
    "without_messages",
]
