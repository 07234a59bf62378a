"""The summary as Markdown that fits a GitHub comment and reads the same on Gitee and forums."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from viewer.language import sentences, tr, translated
from viewer.model import Severity
from viewer.report.content import Content
from viewer.report.entry import Limits, OutlineEntry, numbered
from viewer.report.line_lists import LineList
from viewer.report.outline import Outline, OutlineGroup, code_spans, is_link, outline

# A GitHub comment holds 65,536 characters; the rest is left for the poster's own words.
_MOST_CHARACTERS = 60_000
_LIMITS = Limits(in_full=10, errors=1000, entries=100, excerpt=1800, width=240)
_FEWEST_ENTRIES = 12

# A backslash does not stop a forge from acting on @name, #12 or an address. A code span does.
_ACTIVE = re.compile(r"[\\`*_\[\]<>&|~$@#]|://|www\.|:[\w+-]+:|GH-\d", re.IGNORECASE)
_BREAK = r"\s，。；：、（）"  # Chinese has no space beside its punctuation
_WORD = re.compile(rf"""([("']*)([^{_BREAK}]+?)([.,;:!?)"']*)(?=[{_BREAK}]|$)""")
_LIST_MARK = re.compile(r"^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)[-+])")
_BACKTICKS = re.compile(r"`+")


def write_markdown(content: Content) -> str:
    errors = sum(each.severity is Severity.ERROR for each in content.analysis.problems)
    limits = replace(_LIMITS, errors=min(errors, _LIMITS.errors))
    while True:
        text = "\n\n".join(_page(outline(content, limits))) + "\n"
        if len(text) <= _MOST_CHARACTERS or not (smaller := _smaller(limits, len(text))):
            return text
        limits = smaller


def _smaller(limits: Limits, characters: int) -> Limits | None:
    """The next limits to try. Detail and warnings go before errors, and the first error stays."""
    if limits.entries > _FEWEST_ENTRIES:
        return replace(limits, in_full=(limits.in_full + 1) // 2, entries=limits.entries // 2)
    if limits.errors > 1:
        fitting = limits.errors * _MOST_CHARACTERS // characters
        return replace(limits, errors=max(fitting * 19 // 20, 1))
    return replace(limits, entries=limits.entries // 2) if limits.entries else None


def _page(page: Outline) -> Iterator[str]:
    yield "## " + tr("Faultlens summary")
    run = page.run
    yield f"**{_plain(run.headline)}** {_plain(run.why)}".rstrip()
    if run.place:
        where = f"{run.label} {_code(run.place)}"
        yield tr("{0}:", where) if run.text else tr("{0}.", where)
    if run.text:
        yield f"> {_code(run.text)}"
    if run.ranks:
        yield from (_table(*run.ranks), run.ranks_note)
    yield translated(sentences([_plain(page.counts), _plain(page.inputs)])).rstrip()
    if page.command:
        yield _bold(tr("Command:")) + " " + _code(page.command)
    yield from _list(_bold(tr("Earlier runs")), page.earlier_runs)
    yield from _pairs(_bold(tr("Environment")), page.environment)
    yield from _pairs(_bold(tr("Changed since the baseline")), page.changed)
    for each in page.sections:
        yield f"### {each.heading}"
        yield from _group(each) if isinstance(each, OutlineGroup) else _lines(each)
    yield from _list("### " + tr("Files"), page.files)
    if page.footnotes:
        yield "---"
        yield from map(_plain, page.footnotes)


def _group(group: OutlineGroup) -> Iterator[str]:
    for number, entry in enumerate(group.in_full, 1):
        yield from _in_full(number, entry)
    if group.in_full and group.others:
        yield "#### " + tr("Others")
    for rows in group.others:
        if rows.heading:
            yield _bold(_plain(rows.heading))
        yield "\n".join(map(_in_brief, rows.entries))


def _lines(lines: LineList) -> Iterator[str]:
    yield "\n".join(
        f"- {_code(text)} ({note and f'{_plain(note)}; '}{_code(place)})"
        for text, note, place in lines.rows
    )
    if lines.more:
        yield lines.more


def _in_brief(entry: OutlineEntry) -> str:
    below = "".join(f"\n  - {_plain(line)}" for line in entry.in_brief)
    source = entry.source and f"{_code(entry.source)}: "
    return f"- {source}{_title(entry)} ({_tags(entry)}; {_code(entry.place)}){below}"


def _in_full(number: int, entry: OutlineEntry) -> Iterator[str]:
    yield f"#### {number}. {_title(entry)}"
    source = entry.source and f"{_code(entry.source)} · "
    where = tr("{0} at {1}", _bold(entry.label), _code(entry.place))
    yield tr("{0}:", f"{source}{_tags(entry)} · {where}")
    yield f"> {_code(entry.cause)}"  # wraps, where a code block would scroll the reason out of view
    if entry.excerpt:
        yield _fenced(numbered(entry))
    for heading, lines in entry.lists.items():
        yield from _list(_bold(heading), lines)
    yield from _pairs(_bold(tr("Facts")), entry.facts)
    if diagnosis := entry.diagnosis:
        yield tr(
            "{0} ({1}): {2}",
            _bold(tr("What happened")),
            entry.confidence,
            _prose(diagnosis.explanation),
        )
        if diagnosis.fixes:
            yield _bold(tr("What to try"))
            yield "\n".join(f"{step}. {_prose(fix)}" for step, fix in enumerate(diagnosis.fixes, 1))
        if diagnosis.sources:
            links = (f"<{it}>" if is_link(it) else _plain(it) for it in diagnosis.sources)
            yield tr("Sources: {0}", ", ".join(links))


def _list(heading: str, lines: Sequence[str]) -> Iterator[str]:
    if lines:
        yield heading
        yield "\n".join(f"- {_plain(line)}" for line in lines)


def _pairs(heading: str, pairs: Mapping[str, str]) -> Iterator[str]:
    if pairs:
        yield heading
        yield "\n".join(f"- {_plain(name)}: {_code(value)}" for name, value in pairs.items())


def _table(headings: Sequence[str], *rows: Sequence[str]) -> str:
    # A bar ends a cell even inside a code span, unless it is escaped.
    cells = [[_plain(cell).replace("|", "\\|") for cell in row] for row in rows]
    return "\n".join(
        f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *cells)
    )


def _bold(text: str) -> str:
    return f"**{text}**"


def _title(entry: OutlineEntry) -> str:
    return _prose(entry.title) if entry.title_is_prose else _plain(entry.title)


def _tags(entry: OutlineEntry) -> str:
    return _plain(", ".join(entry.tags))


def _plain(text: str) -> str:
    return _inline([(text, False)])


def _prose(text: str) -> str:
    return _inline(code_spans(text))


def _inline(spans: Iterable[tuple[str, bool]]) -> str:
    """Text in which every word that Markdown or a forge would act on is a code span."""
    pieces = [
        piece
        for text, is_code in spans
        for piece in ([(text, True)] if is_code else _words(text))
        if piece[0]
    ]
    # Code spans that touch would run their backticks together, so they become one.
    joined = "".join(
        (_code if is_code else str)("".join(text for text, _ in run))
        for is_code, run in groupby(pieces, key=lambda piece: piece[1])
    )
    return _LIST_MARK.sub(r"\1\\\2", joined.strip())


def _words(text: str) -> Iterator[tuple[str, bool]]:
    position = 0
    for word in _WORD.finditer(text):
        if _ACTIVE.search(word[0]):
            start, end = word.span(2)
            end += word[2].count("(") > word[2].count(")") and word[3].startswith(")")
            yield from ((text[position:start], False), (text[start:end], True))
            position = end
    yield text[position:], False


def _code(text: str) -> str:
    if not text.strip():
        return text
    ticks = "`" * (_longest_backticks(text) + 1)
    pad = " " if text[0] in "` " or text[-1] in "` " else ""
    return f"{ticks}{pad}{text}{pad}{ticks}"


def _fenced(lines: Sequence[str]) -> str:
    text = "\n".join(lines)
    fence = "`" * max(3, _longest_backticks(text) + 1)
    return f"{fence}text\n{text}\n{fence}"


def _longest_backticks(text: str) -> int:
    return max(map(len, _BACKTICKS.findall(text)), default=0)
