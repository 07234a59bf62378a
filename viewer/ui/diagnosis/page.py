"""The content of the diagnosis pane, as Qt rich text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from html import escape, unescape
from pathlib import Path

from PySide6.QtCore import QObject

from viewer.language import listed, plural, sentences, translated
from viewer.model import Cause, Cut, Diagnosis, Run, Severity
from viewer.records.locations import last_part
from viewer.records.variation import varying_values
from viewer.report.run_wording import confidence_word
from viewer.report.spelling import vendor_name
from viewer.report.variants import times
from viewer.source.ranks import short_file_name
from viewer.ui import phrases
from viewer.ui.diagnosis.markup import box, literal, prose
from viewer.ui.diagnosis.ranks import rank_table
from viewer.ui.logview.input.editor import find_file, references_in
from viewer.ui.problems.entry import ProblemEntry
from viewer.ui.theme.colours import Theme
from viewer.vendors.lines import message_of

FEW_OCCURRENCES = 8
_MAX_STREAMS = 64
_MAX_VALUES = 6
_LONGEST_WORD_BESIDE = 26
_LONGEST_FACT = 400
_FOLDER = re.compile(r"^\S*[/\\](?=[^\s/\\]+[:(]\d)")
_TAG = re.compile(r"<[^>]*>")


@dataclass(frozen=True, slots=True)
class Context:
    """A tab's environment, how it differs from the baseline's, and where to look for files."""

    environment: Mapping[str, str] = field(default_factory=dict)
    changed: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    folders: tuple[Path, ...] = ()
    run: Run = field(default_factory=Run)  # whose ranks are shown


class Page(QObject):
    """Writes one page.

    A link `line:N` leads to `places[N]`, and `edit:N` to `files[N]`. `copy:N` copies `code[N]`, and
    `do:NAME` asks for an action.
    """

    def __init__(self, theme: Theme, context: Context) -> None:
        super().__init__()
        self._theme = theme
        self._context = context
        self.places: list[tuple[str, int]] = []
        self.files: list[tuple[Path, int]] = []
        self.code: list[str] = []

    def message(self, title: str, text: str) -> str:
        """A page without a problem."""
        heading = f'<p class="title">{escape(title)}</p>'
        return f'{heading}<p class="muted">{literal(text)}</p>{self._ranks()}{self._environment()}'

    def problem(self, entry: ProblemEntry, occurrences: int) -> str:
        """The page of a problem, listing no more than `occurrences` of them."""
        problem, diagnosis = entry.problem, entry.problem.diagnosis
        facts = {
            name: self._fact(value)
            for name, value in problem.facts.items()
            if not (name == "test" and problem.test)
        }
        follow_ons = self._follow_ons(entry, occurrences)
        sections = [
            self._heading(entry),
            self._where(entry),
            self._ranks(),
            self._advice(diagnosis) if diagnosis else self._cause(entry),
            "" if diagnosis else follow_ons,
            self._section(self.tr("Facts"), self._pairs(facts)),
            self._cause(entry) + follow_ons if diagnosis else "",
            self._variants(entry, occurrences),
            self._why(entry),
            self._streams(entry),
            (self._members if problem.members else self._occurrences)(entry, occurrences),
            self._runners_up(entry),
            self._excerpt(entry) if entry.previous else "",
            "" if diagnosis or entry.previous else self._no_signature(),
            self._environment(),
            self._sources(diagnosis) if diagnosis else "",
        ]
        return "".join(sections)

    def _heading(self, entry: ProblemEntry) -> str:
        problem = entry.problem
        colour = self._theme.muted if entry.previous else self._theme.severity(problem.severity)
        notes = [
            phrases.earlier_run(problem),
            vendor_name(problem.vendor),
            times(problem.count) if problem.count > 1 else "",
            phrases.status(entry) or (self.tr("previous run") if entry.previous else ""),
        ]
        title = translated(problem.title)[:400]  # without a diagnosis, it is the log's own text
        title = prose(title, self._theme) if problem.diagnosis else literal(title)
        rest = "".join(f" · {escape(note)}" for note in notes if note)
        return (
            f'<p class="kind"><b style="color: {colour}">{phrases.severity(problem.severity)}</b>'
            f'{rest}</p><p class="title">{title}</p>'
        )

    def _where(self, entry: ProblemEntry) -> str:
        """The test, the user's own line, and why the problem may still be there."""
        problem, rows = entry.problem, []
        if problem.test:
            rows.append(f"<code>{literal(problem.test, _LONGEST_FACT)}</code>")
        if location := problem.location:
            if path := find_file(location.path, self._context.folders):
                place = self._edit_link(path, location.line, last_part(str(location)))
                note = self.tr("F4 opens it")
            else:
                place = literal(str(location), _LONGEST_FACT)
                note = self.tr("not on this computer")
            rows.append(f'<code>{place}</code><span class="muted"> · {note}</span>')
        if reason := phrases.why_unchecked(entry):
            rows.append(f'<span class="muted">{escape(reason)}</span>')
        return "".join(f'<p class="tight">{row}</p>' for row in rows)

    def _fact(self, value: str) -> str:
        """A fact's value, in which each `file:line` that exists is a link to the editor."""
        value = translated(value)
        if len(value) > _LONGEST_FACT:
            return literal(value, _LONGEST_FACT)
        pieces, done = [], 0
        for start, end, path, line in references_in(value, self._context.folders):
            pieces += [escape(value[done:start]), self._edit_link(path, line, value[start:end])]
            done = end
        return "".join([*pieces, escape(value[done:])])

    def _edit_link(self, path: Path, line: int, text: str) -> str:
        self.files.append((path, line))
        return _link(f"edit:{len(self.files) - 1}", text)

    def _copy_link(self, code: str, shown: str) -> str:
        self.code.append(code)
        tip = escape(self.tr("Click to copy"))
        return f'<a class="copy" href="copy:{len(self.code) - 1}" title="{tip}">{shown}</a>'

    def _advice(self, diagnosis: Diagnosis) -> str:
        meaning = escape(phrases.confidence_explained(diagnosis.confidence))
        confidence = f'<span title="{meaning}">{confidence_word(diagnosis.confidence)}</span>'
        text = prose(diagnosis.explanation, self._theme, self._copy_link)
        explanation = text and f"<p>{text}</p>"
        steps = [
            (f"{number}.", prose(fix, self._theme, self._copy_link))
            for number, fix in enumerate(diagnosis.fixes, 1)
        ]
        happened = self._section(self.tr("What happened"), explanation, confidence)
        hint = self.tr("click code to copy it") if "`" in "".join(diagnosis.fixes) else ""
        return happened + self._section(self.tr("What to try"), _list(steps), hint)

    def _cause(self, entry: ProblemEntry) -> str:
        cause = entry.problem.cause
        text = box(
            literal(message_of(cause.text), 600),
            self._theme.severity_tint(entry.problem.severity),
        )
        is_error = entry.problem.severity is Severity.ERROR
        heading = self.tr("Cause") if is_error else self.tr("Message")
        heading = self.tr("Last line") if entry.problem.is_last_line else heading
        return self._section(heading, text, self._place(entry, cause.file, cause.line))

    def _why(self, entry: ProblemEntry) -> str:
        reasons = [("•", prose(reason, self._theme)) for reason in entry.problem.cause.why]
        undo = _link("do:unmark_cause", self.tr("Undo")) if entry.marked else ""
        return self._section(self.tr("Why this line"), _list(reasons), undo)

    def _ranks(self) -> str:
        table = rank_table(self._context.run, self._theme, self._line_link)
        return self._section(self.tr("Ranks"), table)

    def _streams(self, entry: ProblemEntry) -> str:
        streams = entry.problem.streams
        if not streams:
            return ""
        names = [literal(name, 80) for name in streams[:_MAX_STREAMS]]
        if len(streams) > 1:
            names[0] = self.tr("{0} (the earliest)").format(f"<b>{names[0]}</b>")
        text = translated(listed(names, more=len(streams) - _MAX_STREAMS))
        count = f"{len(streams):,}" if len(streams) > 1 else ""
        return self._section(self.tr("Seen on"), f"<p>{text}</p>", count)

    def _members(self, entry: ProblemEntry, limit: int) -> str:
        members = entry.problem.members
        if entry.problem.variants:  # they have told the members apart
            return ""
        rows = [
            f'<p class="hanging">{self._place(entry, each.cause.file, each.cause.line)}'
            f'<span class="muted"> · {times(each.count)}</span> &nbsp;'
            f"{literal(each.test or phrases.title(each), 200)}</p>"
            for each in members[:limit]
        ]
        if limit < len(members):
            rows.append(self._show_more(len(members) - limit))
        return self._section(self.tr("Members"), "".join(rows), f"{len(members):,}")

    def _show_more(self, left: int) -> str:
        text = self.tr("Show more ({0:,} left)").format(left)
        return f'<p class="tight">{_link("do:more", text)}</p>'

    def _follow_ons(self, entry: ProblemEntry, limit: int) -> str:
        causes = entry.problem.follow_ons
        rows = [
            f'<p class="hanging">{self._runner_up_place(entry, each)} &nbsp;'
            f"<code>{literal(_without_folder(message_of(each.text)), 200)}</code></p>"
            for each in causes[:limit]
        ]
        if limit < len(causes):
            rows.append(self._show_more(len(causes) - limit))
        return self._section(self.tr("Follow-on errors"), "".join(rows), f"{len(causes):,}")

    def _variants(self, entry: ProblemEntry, limit: int) -> str:
        problem = entry.problem
        shown = problem.variants[:limit]
        scattered = any(each.file != problem.cause.file for each in shown)
        rows = []
        for variant, values in zip(shown, varying_values([it.text for it in shown]), strict=True):
            marks = [f'<code class="varies">{literal(v, 60)}</code>' for v in values]
            if not 0 < len(marks) <= _MAX_VALUES:
                marks = [f"<code>{literal(variant.text, 300)}</code>"]
            rows.append(
                f'<p class="hanging">{" &nbsp;".join(marks)} &nbsp;'
                f'<span class="muted">×{variant.count:,}&nbsp;·&nbsp;</span>'
                f"{self._place(entry, variant.file, variant.line, named=scattered)}</p>"
            )
        if len(shown) < len(problem.variants):
            rows.append(self._show_more(len(problem.variants) - len(shown)))
        count = f"{len(problem.variants):,}"
        if shown and (rest := problem.count - sum(each.count for each in problem.variants)) > 0:
            count += "+"
            one = self.tr("1 more occurrence, with other values, is not listed.")
            many = self.tr("{0:,} more occurrences, with other values, are not listed.")
            rows.append(f'<p class="muted">{plural(rest, one, many)}</p>')
        return self._section(self.tr("What varies"), "".join(rows), count)

    def _occurrences(self, entry: ProblemEntry, limit: int) -> str:
        problem = entry.problem
        shown = problem.occurrences[:limit]
        # The variants have said it all if each occurrence is one, and has no time or rank.
        says_more = any(each.time or each.stream for each in shown)
        if len(problem.occurrences) < 2 or (
            len(problem.variants) == problem.count and not says_more
        ):
            return ""
        scattered = any(each.file != problem.cause.file for each in shown)
        rows = []
        for occurrence in shown:
            notes = [literal(note, 80) for note in (occurrence.time, occurrence.stream) if note]
            row = self._place(entry, occurrence.file, occurrence.cause_line, named=scattered)
            row += "".join(f'<span class="muted"> · {note}</span>' for note in notes)
            rows.append(f'<p class="hanging">{row}</p>')
        if len(shown) < len(problem.occurrences):
            rows.append(self._show_more(len(problem.occurrences) - len(shown)))
        elif len(shown) < problem.count:
            rest = self.tr("{0:,} more are not listed.").format(problem.count - len(shown))
            rows.append(f'<p class="muted">{rest}</p>')
        return self._section(self.tr("Occurrences"), "".join(rows), f"{problem.count:,}")

    def _runners_up(self, entry: ProblemEntry) -> str:
        rows = [
            f'<p class="tight">{self._runner_up_place(entry, cause)} &nbsp;'
            f"<code>{literal(message_of(cause.text), 140)}</code></p>"
            f'<p class="reason">{prose(sentences(cause.why), self._theme)}</p>'
            for cause in entry.problem.runners_up
        ]
        return self._section(self.tr("Runners-up"), "".join(rows))

    def _runner_up_place(self, entry: ProblemEntry, cause: Cause) -> str:
        elsewhere = cause.file != entry.problem.cause.file
        return self._place(entry, cause.file, cause.line, named=elsewhere)

    def _excerpt(self, entry: ProblemEntry) -> str:
        rows = [
            f'<span class="muted">… {literal(item.label)}</span>'
            if isinstance(item, Cut)
            else literal(item.text, 600)
            for item in entry.problem.excerpt
        ]
        excerpt = box("\n".join(rows), self._theme.badge) if rows else ""
        return self._section(self.tr("Excerpt"), excerpt)

    def _no_signature(self) -> str:
        text = self.tr("No signature knows this message. If you find the fix, you can keep it.")
        link = _link("do:create_signature", self.tr("Create a signature"))
        return self._section(self.tr("No diagnosis"), f'<p class="muted">{text}</p><p>{link}</p>')

    def _environment(self) -> str:
        values = {name: literal(value, 200) for name, value in self._context.environment.items()}
        for name, (old, new) in self._context.changed.items():
            was = self.tr("({0} in the good run)").format(literal(old, 200))
            values[name] = f'{literal(new, 200)} <span class="varies">{was}</span>'
        return self._section(self.tr("Environment"), self._pairs(values))

    def _sources(self, diagnosis: Diagnosis) -> str:
        rows = [f'<p class="tight">{_source(source)}</p>' for source in diagnosis.sources]
        if diagnosis.reproduced:
            reproduced = self.tr("Reproduced with {0}").format(escape(diagnosis.reproduced))
            rows.append(f'<p class="tight">{reproduced}</p>')
        signature = self.tr("Signature {0}").format(escape(diagnosis.id))
        rows.append(f'<p class="muted">{signature}</p>')
        return self._section(self.tr("Sources"), "".join(rows))

    def _place(self, entry: ProblemEntry, file: str, line: int, *, named: bool = True) -> str:
        number = entry.file_line(file, line)
        text = self.tr("line {0}").format(number)
        if entry.among_files and named:
            text = f"{short_file_name(file)}:{number}"
        return escape(text) if entry.previous else self._line_link(file, line, text)

    def _line_link(self, file: str, line: int, text: str) -> str:
        self.places.append((file, line))
        return _link(f"line:{len(self.places) - 1}", text)

    def _pairs(self, values: Mapping[str, str]) -> str:
        rows = "".join(_pair(literal(name), value) for name, value in values.items())
        return rows and f'<table width="100%" cellspacing="0">{rows}</table>'

    def _section(self, heading: str, body: str, note: str = "") -> str:
        note = note and f'<span class="muted"> · {note}</span>'
        return body and f'<p class="section"><b>{heading}</b>{note}</p>{body}'


def _without_folder(message: str) -> str:
    """A compiler's message with only the name of its file, as the pane is narrow."""
    return _FOLDER.sub("", message[:2000])


def _pair(name: str, value: str) -> str:
    """A table row for a name and its value. A value with a very long word goes under the name."""
    if any(len(word) > _LONGEST_WORD_BESIDE for word in unescape(_TAG.sub("", value)).split()):
        return (
            f'<tr><td class="name" colspan="2">{name}</td></tr>'
            f'<tr><td class="value" colspan="2" style="padding-left: 12px">'
            f"<code>{value}</code></td></tr>"
        )
    return (
        f'<tr><td class="name" width="36%">{name}</td>'
        f'<td class="value" width="64%"><code>{value}</code></td></tr>'
    )


def _list(items: list[tuple[str, str]]) -> str:
    rows = "".join(
        f'<tr><td class="marker" width="20">{marker}</td><td class="item">{text}</td></tr>'
        for marker, text in items
    )
    return rows and f'<table cellspacing="0">{rows}</table>'


def _link(target: str, text: str) -> str:
    return f'<a href="{escape(target)}">{escape(text)}</a>'


def _source(source: str) -> str:
    """A source as a link if it is a web address: a shared signature may name any scheme."""
    from viewer.report.outline import is_link  # the writers are not needed for the first screen

    if not is_link(source):
        return escape(source)
    shown = source.partition("://")[2].rstrip("/")
    return _link(source, shown if len(shown) <= 46 else f"{shown[:26]}…{shown[-18:]}")
