"""The checks of a signature or phrase that need no analysis. `engine/examples` has the rest."""

import re
from collections.abc import Iterator

from viewer.diagnosis.signature import Fault, Signature
from viewer.diagnosis.wording import Phrase, Wording
from viewer.language import Message
from viewer.model import Confidence
from viewer.scan.clean import clean_line
from viewer.scan.patterns import encode
from viewer.vendors.lines import record_of

NO_EXAMPLE = Message("there is no example to check it against")

_REPOSITORY = (
    r"https?://(?:www\.)?(?:github\.com|raw\.githubusercontent\.com|gitee\.com|gitcode\.com"
    r"|gitlab\.[\w.]+)/[^/]+"
)
# The name of a commit or a tag has a number in it, which that of a main branch has not.
_BRANCH = r"(?:refs/heads/|(?![0-9a-f]{7,40}/)[^/\d]+/|[^/]*\b(?:main|master|dev|branch)\b[^/]*/)"
_BAD_SOURCES = {
    r"(?!https?://\S+$)": "is no web address",
    rf"{_REPOSITORY}(?:/[^/#]+)?(?:/(?:issues|pulls))?/?(?:#.*)?$": "is a repository's root",
    rf"{_REPOSITORY}/[^/]+(?:/-)?/tree/": "is a folder",
    rf"{_REPOSITORY}/[^/]+(?:/-)?/(?:blob|raw)/{_BRANCH}": "follows a branch; name a commit or tag",
    rf"https://raw\.[^/]+/[^/]+/[^/]+/(?!refs/tags/){_BRANCH}": "follows a branch; name a commit",
}


def as_matched(raw: bytes) -> str:
    """One line of a log as patterns see it: clean, and without stream prefixes."""
    return record_of(clean_line(raw)).text


def check_evidence(signature: Signature) -> Iterator[Fault]:
    """The faults in what backs a built-in signature. A team's sources may be anything."""
    if signature.user:
        return
    is_backed = signature.sources or signature.reproduced
    if signature.confidence is Confidence.CONFIRMED and not is_backed:
        yield signature.fault("confirmed needs sources or reproduced")
    if signature.reproduced and not re.search(r"\w.*\d", signature.reproduced):
        yield signature.fault("reproduced must give the tool and its version")
    for source in signature.sources:
        reasons = (reason for shape, reason in _BAD_SOURCES.items() if re.match(shape, source))
        if reason := next(reasons, None):
            yield signature.fault(f"the source {source} {reason}")


def check_phrase(phrase: Phrase) -> Iterator[Fault]:
    """The faults in a phrase's examples."""
    reasons: list[str] = [] if phrase.examples else [NO_EXAMPLE]
    for number, example in enumerate(phrase.examples, 1):
        if not Wording([phrase]).found_in(record_of(clean_line(encode(example))).message):
            reasons.append(
                Message("example {0} does not fit, once prefixes and header are removed", number)
            )
    for reason in reasons:
        yield Fault(phrase.file, phrase.line, Message("{0}: {1}", phrase.means.value, reason))
