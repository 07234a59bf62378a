"""An analysis as a summary that can be pasted into a bug report."""

from collections.abc import Collection, Sequence

from viewer.language import ENGLISH, LANGUAGES, Message, listed, speaking
from viewer.model import Analysis, FaultlensError, MarkedLine
from viewer.report.content import prepare
from viewer.report.formats import Format
from viewer.report.redaction.redactor import Redactor
from viewer.report.writers.html import write_html
from viewer.report.writers.json import write_json
from viewer.report.writers.markdown import write_markdown
from viewer.report.writers.text import write_text


def render(
    analysis: Analysis,
    format: Format,
    *,
    redact: bool | Redactor = True,
    baseline: Analysis | None = None,
    colour: bool = False,
    only: Collection[str] | None = None,
    members: bool = False,
    advice: bool = True,
    command: Sequence[str] = (),
    marks: Sequence[MarkedLine] = (),
    language: str = ENGLISH,
) -> str:
    """The summary in one format. `colour` is for text on a terminal.

    `only` chooses problems by fingerprint: the summary counts the others, and a problem that is
    picked alone from several is shown in full even if it is no error. `members` lists the
    members of each group and the messages of each problem, as HTML and JSON always do. Without
    `advice`, no diagnosis is given. `command` is the one whose output was analysed, and `marks`
    are lines to quote. `language` is "en" or "zh_CN", whatever the locale; the second needs an
    analysis that was made `translatable`. A new `Redactor` may be given as `redact`, to choose
    what is hidden and to learn what was.
    """
    members = members or format is Format.HTML
    if language not in LANGUAGES:
        raise FaultlensError(
            Message("There is no language {0}: choose {1}.", language, listed(LANGUAGES))
        )
    with speaking(language):
        content = prepare(
            analysis,
            redact=redact,
            baseline=baseline,
            only=only,
            members=members,
            advice=advice,
            command=command,
            marks=marks,
        )
        match format:
            case Format.TEXT:
                return write_text(content, colour=colour)
            case Format.MARKDOWN:
                return write_markdown(content)
            case Format.HTML:
                return write_html(content)
            case Format.JSON:
                return write_json(content)
