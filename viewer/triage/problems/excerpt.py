"""The lines of an incident that are worth quoting, with every cut marked."""

from itertools import groupby
from typing import NamedTuple

from viewer.blocks.types import BlockMatch, Rank
from viewer.language import Message
from viewer.model import BlockKind, Cut, ExcerptLine
from viewer.scan.cuts import GAP, end_of, start_of
from viewer.scan.patterns import compiled, encode
from viewer.scan.private.find import find_secrets
from viewer.triage.incidents.cause import is_echo
from viewer.triage.incidents.incident import CauseChoice
from viewer.triage.problems.located import LocatedIncident

_MOST_LINES = 40
_LONGEST_LINE = 4000
_WRAPPERS_KEPT = 2
# In an incident of more characters, secrets are sought only in and just above the quoted lines.
_MOST_SEARCHED = 200_000


class _CutName(NamedTuple):
    """What to call some lines that are left out. The fields are those of a `Section`."""

    label: str
    singular: str = ""
    has_count: bool = False


# Translators: each of these follows a count.
_OTHER = _CutName(Message("other lines"), Message("other line"))
_ECHOES = _CutName(Message("lines that echo the above"), Message("line that echoes the above"))
_WRAPPERS = _CutName(Message("wrapper lines"), Message("wrapper line"))


def excerpt(located: LocatedIncident, choice: CauseChoice) -> tuple[ExcerptLine | Cut, ...]:
    """The cause, the key frames and what else there is room for."""
    # For each line, what the cut that drops it is called; None for a line that is kept.
    cuts: list[_CutName | None] = [_OTHER] * located.incident.length
    essential = {choice.cause.at}
    for offset, match in located.incident.blocks:
        cuts[offset : offset + match.length] = [None] * match.length
        _apply_sections(match, offset, cuts, essential)
    _cut_echoes_and_wrappers(located, choice, cuts)
    for at in essential:
        cuts[at] = None
    kept = [at for at, cut in enumerate(cuts) if cut is None]
    kept.sort(
        key=lambda at: (at != choice.cause.at, at not in essential, abs(at - choice.cause.at))
    )
    for at in kept[_MOST_LINES:]:
        cuts[at] = _OTHER
    texts = {at: _shortened(_text(located, at)) for at, cut in enumerate(cuts) if cut is None}
    for at in _lines_naming_secrets(located, choice, texts):
        cuts[at], texts[at] = None, _text(located, at)
    entries: list[ExcerptLine | Cut] = []
    for name, group in groupby(range(len(cuts)), key=cuts.__getitem__):
        run = list(group)
        if name is None:
            entries += [
                ExcerptLine(located.number(at), texts[at], at in essential)
                for at in run
                if texts[at].strip()
            ]
        elif len(run) > 3 or any(located.record(at).message for at in run):
            entries.append(_cut(len(run), name))
    return tuple(entries)


def _text(located: LocatedIncident, at: int) -> str:
    record = located.record(at)
    marks = record.own_marks(located.record(0)) if record.quote_depth else ""
    return marks + record.with_fields


def _lines_naming_secrets(
    located: LocatedIncident, choice: CauseChoice, quoted: dict[int, str]
) -> set[int]:
    """The lines that show a value in `quoted`, or in a signature's title, to be a secret."""
    signature = choice.cause.signature
    patterns = [compiled(each) for each in signature.also] if signature else []
    texts = list(map(located.text, range(located.incident.length)))

    def is_captured(at: int) -> bool:
        return any(each.captures(encode(located.record(at).text)) for each in patterns)

    if sum(map(len, texts)) > _MOST_SEARCHED:
        near = {at - above for at in quoted for above in (0, 1)}
        texts = [text if at in near or is_captured(at) else "" for at, text in enumerate(texts)]
    whole, kept = "\n".join(texts), "\n".join(quoted.values())
    # A problem holds its cause line whole.
    secrets = sorted(find_secrets(whole)) if len(texts) > 1 else []
    shown = {kept[start:end] for start, end, _ in find_secrets(kept)} if secrets else set()
    lines: set[int] = set()
    at = position = 0
    for start, end, _ in secrets:
        at, position = at + whole.count("\n", position, start), start
        secret = whole[start:end]
        if secret not in shown and (secret in kept or is_captured(at)):
            lines |= {max(at - 1, 0), at}  # its name may be on the line above
        shown.add(secret)
    return lines


def _apply_sections(
    match: BlockMatch, offset: int, cuts: list[_CutName | None], essential: set[int]
) -> None:
    for section in match.sections:
        lines = range(offset + section.first, offset + min(section.last + 1, match.length))
        if section.kind is BlockKind.DETAIL:
            name = _CutName(section.label, section.singular, section.has_count)
            cuts[lines.start : lines.stop] = [name] * len(lines)
        elif section.kind is BlockKind.TELLING:
            essential.update(lines[:2])


def _cut_echoes_and_wrappers(
    located: LocatedIncident, choice: CauseChoice, cuts: list[_CutName | None]
) -> None:
    by_line = {each.at: each for each in choice.candidates}
    seen: set[str] = set()
    wrappers = []
    for offset, match in located.incident.blocks:
        own = [by_line[offset + at] for at, _ in match.candidates if offset + at in by_line]
        if own and match is not choice.match and not match.frames:
            if own[0].line.key in seen or is_echo(choice.cause, own[0]):
                cuts[offset : offset + match.length] = [_ECHOES] * match.length
            elif match.length == 1 and own[0].rank <= Rank.VAGUE:
                wrappers.append(offset)
        seen.update(each.line.key for each in own)
    for at in wrappers[_WRAPPERS_KEPT - 1 : -1]:
        cuts[at] = _WRAPPERS


def _cut(count: int, name: _CutName) -> Cut:
    if name.has_count:
        return Cut(count, name.label)
    if not name.singular:
        return Cut(count, Message("{0} lines: {1}", count, name.label))
    # Translators: a count, and what it counts: "5 wrapper lines".
    label = Message("{0:d} {1}", count, name.singular if count == 1 else name.label)
    return Cut(count, label, generic=name == _OTHER)


def _shortened(text: str) -> str:
    half = _LONGEST_LINE // 2
    return text if len(text) <= _LONGEST_LINE else start_of(text, half) + GAP + end_of(text, half)
