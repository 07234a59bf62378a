"""The summary as one HTML page that loads nothing and runs nothing."""

from viewer import __version__
from viewer.bundled import RESOURCES
from viewer.language import current_language, tr
from viewer.report import plots
from viewer.report.content import Content
from viewer.report.differences import FEW_DIFFERENCES
from viewer.report.entry import Limits
from viewer.report.outline import code_spans, is_link, outline

_LIMITS = Limits(in_full=3, errors=1000, entries=500, excerpt=12_000, width=1000)


def write_html(content: Content) -> str:
    import jinja2  # takes as long to import as a small log takes to analyse

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(RESOURCES / "report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template("summary.html.jinja").render(
        few=2 * FEW_DIFFERENCES,
        page=outline(content, _LIMITS),
        figures=list(map(plots.figure_of, content.analysis.plots)),
        box=plots,
        code_spans=code_spans,
        is_link=is_link,
        words=_words(),
        language=current_language().replace("_", "-"),
    )


def _words() -> dict[str, str]:
    """The page's own words, which stand here for xgettext to find."""
    return {
        "command": tr("Command"),
        "earlier_runs": tr("Earlier runs"),
        "environment": tr("Environment"),
        "changed_since_the_baseline": tr("Changed since the baseline"),
        "files": tr("Files"),
        "ranks": tr("Ranks"),
        "excerpt": tr("Excerpt"),
        "facts": tr("Facts"),
        "what_to_try": tr("What to try"),
        "sources": tr("Sources"),
        "what_happened": tr("What happened"),
        "why_this_line": tr("Why this line"),
        "numbers": tr("Numbers"),
        "faultlens_summary": tr("Faultlens summary"),
        "made_by": tr("Made by Faultlens {0}.", __version__),
        "more": tr("More"),
    }
