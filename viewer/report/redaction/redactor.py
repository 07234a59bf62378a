"""Replacing private values with placeholders such as <user-1>, the same one every time."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import Any

import re2

from viewer.model import Analysis, Cause, Cut, Problem, Run, without_groups
from viewer.report.redaction.private import (
    PrivateKind,
    PrivateSpan,
    find_addresses,
    find_private,
    is_common,
)
from viewer.text import counted

_NOUNS = {
    PrivateKind.USER: ("user name", "user names"),
    PrivateKind.HOST: ("host name", "host names"),
    PrivateKind.IP: ("IP address", "IP addresses"),
    PrivateKind.EMAIL: ("e-mail address", "e-mail addresses"),
    PrivateKind.SECRET: ("secret", "secrets"),
}

# A private key spans lines, each of which is learnt as a secret of its own.
_KEY_START = re.compile(r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----")
_KEY_LINE = re.compile(r"[A-Za-z0-9+/]{16,}={0,2}")
_LONGEST_KEY = 8192

_MOST_LEARNT = 20_000
_LONGEST_LEARNT = 256
_SHORTEST_LEARNT_SECRET = 6
# A shorter name may be part of an identifier by chance: a user "len" and max_seq_len.
_SHORTEST_NAME_IN_IDENTIFIER = 5
_WORD = re.compile(r"[\w.]+")


class Redactor:
    """Replaces private values: those that their context shows, and those seen by `learn`."""

    def __init__(self, versions: Iterable[str] = ()) -> None:
        self._versions = {word for version in versions for word in _WORD.findall(version)}
        self._learnt: dict[str, PrivateKind] = {}
        self._learnt_pattern: Any = None
        self._placeholders: dict[tuple[PrivateKind, str], str] = {}
        self._unfinished_key = ""
        self.counts: Counter[PrivateKind] = Counter()  # of distinct values hidden so far

    def learn(self, text: str) -> None:
        """Note the private values in `text`, to hide them even where no context shows them."""
        for start, end, kind in self._find(text):
            self._remember(text[start:end], kind)
            if kind is PrivateKind.HOST:
                self._remember(text[start:end].partition(".")[0], kind)
        text, self._unfinished_key = self._unfinished_key + text, ""
        position = 0
        while begin := _KEY_START.search(text, position):
            key, ended, _ = text[begin.end() : begin.end() + _LONGEST_KEY].partition("-----END")
            position = begin.end() + len(key)
            for line in _KEY_LINE.findall(key.replace("\\n", "\n")):
                self._remember(line, PrivateKind.SECRET)
            if not ended and position == len(text):
                self._unfinished_key = text[begin.start() :]

    def redact(self, text: str) -> str:
        """`text` with a placeholder for each private value."""
        found = [*self._find(text), *self._find_learnt(text)]
        pieces = []
        position = 0
        # Of two values that overlap the first is taken, but no part of a secret is ever left.
        found.sort(key=lambda span: (span.start, span.kind is not PrivateKind.SECRET, -span.end))
        for start, end, kind in found:
            if start >= position:
                pieces += [text[position:start], self._placeholder(text[start:end], kind)]
                position = end
            elif kind is PrivateKind.SECRET:
                position = max(position, end)
        return "".join([*pieces, text[position:]])

    def describe(self) -> str:
        """A note for the reader that counts the hidden values."""
        hidden = [
            counted(self.counts[kind], *_NOUNS[kind]) for kind in PrivateKind if self.counts[kind]
        ]
        what = f"Redacted: {', '.join(hidden)}." if hidden else "Nothing to redact was found."
        return f"{what} Redaction is best effort: read this before you share it."

    def _find(self, text: str) -> Iterator[PrivateSpan]:
        yield from find_private(text)
        yield from find_addresses(text, self._versions)

    def _remember(self, value: str, kind: PrivateKind) -> None:
        if value in self._learnt or len(self._learnt) >= _MOST_LEARNT or is_common(value):
            return
        if kind is PrivateKind.SECRET and len(value) < _SHORTEST_LEARNT_SECRET:
            return
        if len(value) <= _LONGEST_LEARNT and value.isprintable() and value not in self._versions:
            self._learnt[value] = kind
            self._learnt_pattern = None

    def _find_learnt(self, text: str) -> Iterator[PrivateSpan]:
        if not self._learnt:
            return
        if self._learnt_pattern is None:
            # RE2 looks for thousands of names in one pass; `re` would try each in turn.
            options = re2.Options()
            options.longest_match = True
            options.max_mem = 256 << 20
            self._learnt_pattern = re2.compile("|".join(map(re2.escape, self._learnt)), options)
        for found in self._learnt_pattern.finditer(text.encode(errors="replace").decode()):
            start, end = found.span()
            value = text[start:end]
            joiners = "_" if len(value) < _SHORTEST_NAME_IN_IDENTIFIER else ""
            beside = text[max(start - 1, 0) : start] + text[end : end + 1]
            joined = any((char.isascii() and char.isalnum()) or char in joiners for char in beside)
            kind = self._learnt.get(value)
            if kind and (kind is PrivateKind.SECRET or not joined):
                yield PrivateSpan(start, end, kind)

    def _placeholder(self, value: str, kind: PrivateKind) -> str:
        kind = self._learnt.get(value, kind)
        if (kind, value) not in self._placeholders:
            self.counts[kind] += 1
            self._placeholders[kind, value] = f"<{kind}-{self.counts[kind]}>"
        return self._placeholders[kind, value]


def learn_analysis(redactor: Redactor, analysis: Analysis) -> None:
    """Pass every text of an analysis to `redactor.learn`."""
    texts: dict[str, None] = {}

    def note(text: str) -> str:
        texts[text] = None
        return text

    _map_texts(analysis, note)
    # A fact's name is the context of its value: "host: gpu7".
    for facts in (
        analysis.environment,
        *(each.facts for each in without_groups(analysis.problems)),
    ):
        texts.update((f"{name}: {value}", None) for name, value in facts.items())
    redactor.learn("\n".join(texts))


def redact_analysis(redactor: Redactor, analysis: Analysis) -> Analysis:
    """`analysis` with every text redacted. Fingerprints and ids stay as they are."""
    return _map_texts(analysis, cache(redactor.redact))


def _map_texts(analysis: Analysis, change: Callable[[str], str]) -> Analysis:
    return Analysis(
        inputs=tuple(replace(item, file=change(item.file)) for item in analysis.inputs),
        environment={change(name): change(value) for name, value in analysis.environment.items()},
        problems=tuple(_map_problem(problem, change) for problem in analysis.problems),
        notices=tuple(map(change, analysis.notices)),
        run=_map_run(analysis.run, change),
        earlier_runs=tuple(_map_run(run, change) for run in analysis.earlier_runs),
    )


def _map_run(run: Run, change: Callable[[str], str]) -> Run:
    return replace(
        run,
        why=tuple(map(change, run.why)),
        file=run.file and change(run.file),
        text=run.text and change(run.text),
        progress=run.progress and change(run.progress),
        suspects=tuple(map(change, run.suspects)),
    )


def _map_problem(problem: Problem, change: Callable[[str], str]) -> Problem:
    def cause(old: Cause) -> Cause:
        return Cause(change(old.file), old.line, change(old.text), tuple(map(change, old.why)))

    diagnosis = problem.diagnosis
    return replace(
        problem,
        title=change(problem.title),
        cause=cause(problem.cause),
        occurrences=tuple(
            replace(
                item,
                file=change(item.file),
                stream=item.stream and change(item.stream),
                text=change(item.text),
            )
            for item in problem.occurrences
        ),
        streams=tuple(map(change, problem.streams)),
        facts={change(name): change(value) for name, value in problem.facts.items()},
        diagnosis=diagnosis
        and replace(
            diagnosis,
            explanation=change(diagnosis.explanation),
            fixes=tuple(map(change, diagnosis.fixes)),
            sources=tuple(map(change, diagnosis.sources)),
        ),
        members=tuple(_map_problem(member, change) for member in problem.members),
        runners_up=tuple(map(cause, problem.runners_up)),
        variants=tuple(
            replace(item, file=change(item.file), text=change(item.text))
            for item in problem.variants
        ),
        follow_ons=tuple(map(cause, problem.follow_ons)),
        location=problem.location and replace(problem.location, path=change(problem.location.path)),
        test=problem.test and change(problem.test),
        excerpt=tuple(
            replace(item, label=change(item.label))
            if isinstance(item, Cut)
            else replace(item, text=change(item.text))
            for item in problem.excerpt
        ),
    )
