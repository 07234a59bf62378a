"""Analysing each example of a signature as a log, to see that the signature wins it."""

from collections.abc import Iterator
from typing import NamedTuple

from viewer.diagnosis.authoring.check import NO_EXAMPLE, as_matched
from viewer.diagnosis.catalogue import Catalogue
from viewer.diagnosis.placeholders import placeholders
from viewer.diagnosis.signature import Fault, Signature, quoted
from viewer.engine.analyzer import Analyzer, combine
from viewer.language import Message
from viewer.model import Problem, Role, without_groups
from viewer.scan.patterns import compiled, encode


class Overlap(NamedTuple):
    """An example that another signature wins."""

    loser: Signature
    example: int  # from 1
    winner: Signature

    @property
    def allowed(self) -> bool:
        """Whether a user's signature beats a built-in one, which is intended."""
        return self.winner.user and not self.loser.user

    @property
    def fault(self) -> Fault:
        if self.allowed:
            reason = Message(
                "{0} wins example {1} of the built-in {2}",
                self.winner.id,
                self.example,
                self.loser.id,
            )
            return Fault(self.winner.file, self.winner.line, reason)
        winner = f"{self.winner.id} ({self.winner.file}:{self.winner.line})"
        return self.loser.fault(Message("example {0} is won by {1}", self.example, winner))


def check_examples(signature: Signature, catalogue: Catalogue) -> Iterator[Fault | Overlap]:
    """The faults and overlaps in a signature's examples.

    A cause must give a listed problem its diagnosis. Any other signature need only win a line.
    """
    if not signature.examples:
        yield signature.fault(NO_EXAMPLE)
    for number, example in enumerate(signature.examples, 1):
        analyzer = Analyzer("example", catalogue)
        analyzer.feed(encode(example))
        result = analyzer.result()
        listed = without_groups(combine([result]).problems)
        # These include the consequences that another problem absorbs.
        found = [each.problem for run in result.runs for each in run.problems]
        diagnosed = [each.diagnosis.id for each in listed if each.diagnosis]
        winners = [name for each in found for name in each.signature_ids]
        if signature.id in (diagnosed if signature.role is Role.CAUSE else winners):
            for name in _left_empty(signature, found):
                yield signature.fault(
                    Message("example {0} leaves {1} empty", number, f"{{{name}}}")
                )
        elif reason := _lack(signature, number, _lines(example)):
            yield signature.fault(reason)
        elif other := next((each for each in (*diagnosed, *winners) if each != signature.id), ""):
            yield Overlap(signature, number, catalogue.by_id[other])
        else:
            yield signature.fault(_what_it_got(signature, number, listed))


def matches_an_example(signature: Signature, others: Catalogue) -> bool:
    """Whether a signature in `others` matches a line of this signature's examples."""
    return any(others.matching(line) for each in signature.examples for line in _lines(each))


def _lines(example: str) -> list[str]:
    return [as_matched(raw) for raw in encode(example).split(b"\n")]


def _left_empty(signature: Signature, problems: list[Problem]) -> list[str]:
    """The placeholders without a value. What a pattern captures is among a problem's facts."""
    texts = (signature.title, signature.explanation, *(fix.text for fix in signature.fixes))
    needed = {name for text in texts for name in placeholders(text)}
    own = (each for each in problems if each.diagnosis and each.diagnosis.id == signature.id)
    return min((sorted(needed - each.facts.keys()) for each in own), key=len, default=[])


def _lack(signature: Signature, number: int, lines: list[str]) -> str:
    """Why the signature cannot fit an example's lines, however they are read, or else ""."""

    def occurs(pattern: str) -> bool:
        return any(compiled(pattern).found_in(encode(line)) for line in lines)

    if not occurs(signature.match):
        return Message(
            "example {0} has no line that the pattern in match is found in, "
            "once prefixes are removed",
            number,
        )
    if missing := next((each for each in signature.also if not occurs(each)), ""):
        return Message("example {0} lacks the pattern {1} in also", number, quoted(missing))
    if present := next(filter(occurs, signature.unless), ""):
        return Message("example {0} holds the pattern {1} in unless", number, quoted(present))
    return ""


def _what_it_got(signature: Signature, number: int, problems: list[Problem]) -> str:
    if not problems:
        return Message(
            "example {0} gives no problem: "
            "its line is read as an info record, progress or quoted code",
            number,
        )
    line = problems[0].cause.line
    got = Message(
        "example {0} gets no diagnosis, and its line {1} is taken as the cause", number, line
    )
    if not signature.also:
        return got
    # Translators: also is a key of a signature file, as match and unless are.
    return Message("{0}; also sees only the lines of one incident", got)
