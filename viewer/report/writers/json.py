"""The summary as JSON, to the schema in resources/report/summary.schema.json."""

import json
from dataclasses import asdict

from viewer.model import Cut, Diagnosis, Differences, ExcerptLine, Occurrence, Problem
from viewer.report.content import Content

SCHEMA = 1


def write_json(content: Content) -> str:
    analysis = content.analysis
    document = {
        "schema": SCHEMA,
        "run": asdict(analysis.run),
        "earlier_runs": [asdict(run) for run in analysis.earlier_runs],
        "inputs": [asdict(item) for item in analysis.inputs],
        "command": content.command or None,
        "environment": dict(analysis.environment),
        "problems": [_problem(problem, content.known) for problem in analysis.problems],
        "marks": [asdict(each) for each in content.marks],
        "baseline": None if content.known is None else _baseline(content),
        "redacted": content.redactor and dict(content.redactor.counts),
        "notices": content.notices,
    }
    # ASCII, so that no terminal or encoding on the way can act on the log's text or damage it.
    return json.dumps(document, indent=2) + "\n"


def _baseline(content: Content) -> dict[str, object]:
    found = content.analysis.differences or Differences()
    return {
        "changed": {name: {"old": old, "new": new} for name, (old, new) in content.changed.items()},
        "lines_compared": content.analysis.differences is not None,
        "settings": [asdict(each) for each in found.settings],
        "only_here": [asdict(each) for each in found.only_here],
        "only_in_baseline": [asdict(each) for each in found.only_in_baseline],
        "more": {
            "settings": found.more_settings,
            "only_here": found.more_here,
            "only_in_baseline": found.more_in_baseline,
        },
        "doubt": content.doubt,
    }


def _problem(problem: Problem, known: frozenset[str] | None) -> dict[str, object]:
    return {
        "fingerprint": problem.fingerprint,
        "severity": problem.severity,
        "vendor": problem.vendor,
        "title": problem.title,
        "cause": asdict(problem.cause),
        "count": problem.count,
        "occurrences": [_occurrence(item) for item in problem.occurrences],
        "facts": dict(problem.facts),
        "diagnosis": problem.diagnosis and _diagnosis(problem.diagnosis),
        "new": None if known is None else problem.fingerprint not in known,
        "streams": problem.streams,
        "runners_up": [asdict(cause) for cause in problem.runners_up],
        "excerpt": [_excerpt_item(item) for item in problem.excerpt],
        "earlier_run": problem.earlier_run,
        "members": [_problem(member, known) for member in problem.members],
        "variants": [asdict(variant) for variant in problem.variants],
        "follow_ons": [asdict(cause) for cause in problem.follow_ons],
        "location": problem.location and asdict(problem.location),
        "test": problem.test,
        "stable_id": problem.stable_id or problem.fingerprint,
        "consequences": [_occurrence(item) for item in problem.consequences],
        "is_last_line": problem.is_last_line,
    }


def _diagnosis(diagnosis: Diagnosis) -> dict[str, object]:
    return {
        "id": diagnosis.id,
        "explanation": diagnosis.explanation,
        "fixes": diagnosis.fixes,
        "confidence": diagnosis.confidence,
        "sources": diagnosis.sources,
        "reproduced": diagnosis.reproduced,
    }


def _occurrence(item: Occurrence) -> dict[str, object]:
    return {
        "file": item.file,
        "first_line": item.first_line,
        "last_line": item.last_line,
        "stream": item.stream,
        "cause_line": item.cause_line,
        "time": item.time,
    }


def _excerpt_item(item: ExcerptLine | Cut) -> dict[str, object]:
    if isinstance(item, Cut):
        return {"cut": item.lines, "label": item.label}
    return {"line": item.line, "text": item.text}
