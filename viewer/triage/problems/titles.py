"""Makes a title of a log's own words: one that starts with its subject and fits a line."""

import re
from collections.abc import Sequence
from functools import partial

from viewer.language import Message, edited
from viewer.records.message_kind import split_preamble
from viewer.records.reason import gives_reason, reason_spans
from viewer.records.record import Record
from viewer.scan.cuts import end_of, start_of
from viewer.triage.problems.sources import source_of

_LONGEST_TITLE = 160
_SHORTEST_SENTENCE = 60
_LONGEST_PLAIN_PATH = 40
_LONGEST_READ = 4000

_WORD = re.compile(r"[^\W\d_x]{2}")  # allocators draw their maps with "x"
_DECORATION = re.compile(r"^[*=#!~_-]{3,}+\s++(.*?)(?: [*=#!~_-]{3,}+)?$")
# These announce a failure, which the lines below them give.
_BANNER = re.compile(
    r"Exception in thread (?:\"[^\"]*\"|[^:]*):?$|Error executing job with overrides"
    r"|Traceback \(most recent call last\)|Process [\w:-]+:$|--- Logging error ---"
)
_LEAD = re.compile(r'^Exception in thread "[^"]*" |^E {3,}')  # Java's and pytest's
_EXCEPTION = re.compile(r"[\w.]*(?:Error|Exception|Interrupt|Exit)(?::|$)")
_FRAME = re.compile(r'File "(?P<path>[^"]+)", line (?P<line>\d+), in (?P<function>\S+)')
_PATH = re.compile(
    r"(?<![^\s'\"`(\[])(?P<folders>[A-Za-z]:\\(?:[^\\:'\"]++\\)++|(?:[^\s/\\:'\"`(\[]*+[/\\])++)"
    r"(?P<name>[^\s/\\:'\"`(),\]]++)"
)
_BEFORE_LEADING_PATH = re.compile(r"(?:[\w.]+:)?(?:From |In )|['\"`]|")
_SENTENCES = re.compile(r".*[^\W\d][`')]?[.!?](?= +[A-Z])")


def title_of(records: Sequence[Record], is_warning: bool) -> str:
    """The title for a cause line, which is the first record, and the lines below it."""
    return edited(_subject(records), partial(_tidied, is_warning=is_warning))


def _tidied(subject: str, is_warning: bool) -> str:
    message = _shortened(subject, _LONGEST_READ)
    message = with_short_path(_DECORATION.sub(r"\1", _LEAD.sub("", message)))
    if len(message) > _LONGEST_TITLE:
        message = _PATH.sub(_file_name_if_long, message)
    if is_warning and len(message) > _LONGEST_TITLE:
        # A warning goes on to give advice, where an error goes on to give its reason.
        start = _SENTENCES.match(message, 0, _LONGEST_TITLE)
        if start and start.end() >= _SHORTEST_SENTENCE:
            return start[0]
    return _shortened(message, _LONGEST_TITLE)


def with_short_path(title: str) -> str:
    """A title with only the file name of a path that it starts with."""
    before = _BEFORE_LEADING_PATH.match(title)
    path = _PATH.match(title, before.end() if before else 0)
    if path is None:
        return title
    # A program's short path, such as /usr/bin/ld, says more than its name.
    name = _file_name(path) if "." in path["name"] else _file_name_if_long(path)
    return title[: path.start()] + name + title[path.end() :]


def _shortened(text: str, longest: int) -> str:
    """A text's start, which has the subject, and its reason, which is most often at its end."""
    if len(text) <= longest:
        return text
    half = longest // 2 - 1
    # A first word that fills the room, such as a long token, is passed over.
    if not (start := start_of(text, half)):
        return end_of(text, longest) or Message("A message of {0:,} characters", len(text))
    end = end_of(text, half - 1)
    if not gives_reason(f"{start} {end}") and gives_reason(text):
        first = max(reason_spans(text)[0][0], len(start))
        if gives_reason(reason := start_of(end_of(text, len(text) - first), half - 4)):
            return f"{start}{' ' if first <= len(start) + 1 else ' … '}{reason} …"
    return f"{start} … {end}".rstrip()


def has_words(text: str) -> bool:
    """Whether a text is more than a rule or a drawing."""
    return _WORD.search(text) is not None


def _subject(records: Sequence[Record]) -> str:
    """The first line that says something, or else the place that the lines name."""
    first, *below = (each.printed_message for each in records)
    quoted = records[0].escaped_lines[1:]
    if raised := next(filter(_EXCEPTION.match, reversed(quoted)), None):
        return raised  # a traceback in a string, as a server passes one on
    if _says_something(first):
        return first
    frames = list(filter(None, map(_FRAME.match, below)))
    lines = filter(_EXCEPTION.match if frames else _says_something, below)
    if line := next(lines, None):
        return f"{first} {line}" if has_words(first) and not _BANNER.match(first) else line
    if frames:
        return Message("{0}:{1}: an exception in {2}", *frames[-1].groups())
    if _BANNER.match(first):
        return Message("An exception whose message is not in these lines")
    if has_words(first) and first != f"{split_preamble(first)[0]}:":
        return first.removesuffix(":")
    source = source_of(records[0])
    return (
        Message("A line without words from {0}", source)
        if source
        else Message("A line without words")
    )


def _says_something(message: str) -> bool:
    text = split_preamble(message[:_LONGEST_READ])[1]
    return (has_words(text) or any(map(str.isdigit, text))) and not _BANNER.match(text)


def _file_name(path: re.Match[str]) -> str:
    if path["name"] != "__init__.py":
        return path["name"]
    package = re.split(r"[/\\]", path["folders"])[-2]
    return f"{package}{path['folders'][-1]}{path['name']}"


def _file_name_if_long(path: re.Match[str]) -> str:
    return _file_name(path) if len(path[0]) > _LONGEST_PLAIN_PATH else path[0]
