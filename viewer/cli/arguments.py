"""The grammar of the command line, and its help."""

from argparse import (
    REMAINDER,
    ArgumentParser,
    ArgumentTypeError,
    Namespace,
    RawDescriptionHelpFormatter,
)
from collections.abc import Sequence
from pathlib import Path

from viewer import __version__
from viewer.cli.language import use_language
from viewer.language import LANGUAGES, Message, language_for, listed, tr, translated
from viewer.report.formats import Format

CLEANED_LOG = "log"

_WITH_VALUE = ("--signatures", "--baseline", "--language")  # they may stand before a job's name
_PATH_HELP = Message("a file, a folder, an archive, or - for standard input")

_WINDOW_EPILOG = Message("""\
commands (each has its own --help):
  summary       print what failed and why, ready for a bug report
  run           run a command and follow its output
  signatures    list or check the rules that give diagnoses

examples:
  faultlens build.log                    open the window on the cause of the failure
  faultlens run -- ninja all             watch a build as it runs
  kubectl logs -f trainer | faultlens -  follow a pipe
  faultlens summary build.log            the same answer, in the terminal
""")

_SUMMARY_EPILOG = Message("""\
examples:
  faultlens summary build.log
  faultlens summary build.log -o report.md
  faultlens summary logs/ --format json
  faultlens summary new.log --baseline good.log --fail-on error
  faultlens summary train.log --format log -o cleaned.log

exit status: 0 a summary was made, 1 --fail-on found a problem, 2 the job could not be done
""")

_RUN_EPILOG = Message("""\
examples:
  faultlens run -- python train.py --epochs 3
  faultlens run --no-window -- ninja all
""")

_SIGNATURES_EPILOG = Message("""\
examples:
  faultlens signatures list
  faultlens signatures check my-signatures/
""")


def parse(arguments: Sequence[str]) -> Namespace:
    """The options of a command line. `job` is "window", "summary", "run" or "signatures".

    This also chooses the language, which the help and the complaints already need.
    """
    job, rest = _split_job(list(arguments))
    use_language(_language_in(job, rest))
    options = _PARSERS[job](rest)
    options.job = job
    return options


def _language_in(job: str, arguments: list[str]) -> str | None:
    """The value of --language, before the command line is parsed."""
    parser = ArgumentParser(add_help=False, allow_abbrev=False)
    for name in _WITH_VALUE:
        parser.add_argument(name, nargs="?")
    if job == "run":
        parser.add_argument("command", nargs=REMAINDER)  # whose flags are its own
    return language_for([parser.parse_known_args(arguments)[0].language or ""])


def _language(name: str) -> str:
    if language := language_for([name]):
        return language
    raise ArgumentTypeError(tr("choose one of {0}", listed(LANGUAGES)))


def _split_job(arguments: list[str]) -> tuple[str, list[str]]:
    # Subparsers cannot do this: the window has no command word, and options may precede one.
    at = 0
    while at < len(arguments) and arguments[at].startswith("--") and arguments[at] != "--":
        at += 2 if arguments[at] in _WITH_VALUE else 1
    if at < len(arguments) and arguments[at] in ("summary", "run", "signatures"):
        return arguments[at], arguments[:at] + arguments[at + 1 :]
    return "window", arguments


def _parser(name: str, usage: str, description: str, epilog: str) -> ArgumentParser:
    parser = ArgumentParser(
        prog=name,
        usage=f"{name} {usage}",
        description=description,
        epilog=translated(epilog),
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"faultlens {__version__}",
        help=tr("show program's version number and exit"),
    )
    parser.add_argument(
        "--signatures",
        action="append",
        default=[],
        type=Path,
        metavar="DIR",
        help=tr("a folder of more signatures; may be given several times"),
    )
    parser.add_argument(
        "--language",
        type=_language,
        metavar="NAME",
        help=tr("en or zh_CN (default: that of the locale; JSON is English without this)"),
    )
    return parser


def _parse_mixed(parser: ArgumentParser, arguments: list[str]) -> Namespace:
    # Intermixed parsing lets options stand between paths, but it loses the meaning of "--".
    if "--" in arguments:
        return parser.parse_args(arguments)
    return parser.parse_intermixed_args(arguments)


def _window(arguments: list[str]) -> Namespace:
    parser = _parser(
        "faultlens",
        "[options] [PATH ...]\n       faultlens {summary,run,signatures} ...",
        tr("Open a log and see what failed, which line says why, and what to do about it."),
        _WINDOW_EPILOG,
    )
    parser.add_argument("paths", nargs="*", metavar="PATH", help=translated(_PATH_HELP))
    parser.add_argument("--baseline", metavar="GOOD_LOG", help=tr("compare with a run that worked"))
    parser.set_defaults(command=None)
    return _parse_mixed(parser, arguments)


def _summary(arguments: list[str]) -> Namespace:
    parser = _parser(
        "faultlens summary",
        "[options] PATH [PATH ...]",
        tr("Print what failed and why, redacted and ready for a bug report."),
        _SUMMARY_EPILOG,
    )
    parser.add_argument("paths", nargs="+", metavar="PATH", help=translated(_PATH_HELP))
    parser.add_argument(
        "--format",
        choices=[*map(str, Format), CLEANED_LOG],
        help=tr("text, unless the extension of -o says otherwise; log is the whole log, cleaned"),
    )
    parser.add_argument(
        "--merge",
        action="store_true",
        help=tr("with --format log: one log in time order, each line with its source"),
    )
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help=tr("write to FILE, never over an input")
    )
    parser.add_argument(
        "--members", action="store_true", help=tr("list every member of a group, and every variant")
    )
    parser.add_argument(
        "--no-advice", dest="advice", action="store_false", help=tr("leave out diagnoses and fixes")
    )
    parser.add_argument(
        "--no-redact",
        dest="redact",
        action="store_false",
        help=tr("keep user names, host names, addresses and secrets"),
    )
    parser.add_argument(
        "--baseline", metavar="GOOD_LOG", help=tr("mark what is new since a run that worked")
    )
    parser.add_argument(
        "--fail-on",
        choices=["error", "warning"],
        help=tr("exit with 1 on a problem this bad or worse; with --baseline, only on a new one"),
    )
    parser.add_argument(
        "--encoding",
        metavar="NAME",
        help=tr("the logs' encoding, such as gbk (default: detect it)"),
    )
    return _parse_mixed(parser, arguments)


def _run(arguments: list[str]) -> Namespace:
    parser = _parser(
        "faultlens run",
        "[options] -- CMD [ARG ...]",
        tr("Run a command and follow its output."),
        _RUN_EPILOG,
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--no-window",
        action="store_true",
        help=tr(
            "pass the output through, print the summary to standard error, and exit as CMD did"
        ),
    )
    where.add_argument("--baseline", metavar="GOOD_LOG", help=tr("compare with a run that worked"))
    parser.add_argument("command", nargs=REMAINDER, metavar="CMD", help=tr("the command to run"))
    parser.set_defaults(paths=[])
    options = parser.parse_args(arguments)
    if options.command[:1] == ["--"]:
        del options.command[0]
    if not options.command:
        parser.error(tr("name the command to run, as in: faultlens run -- ninja all"))
    return options


def _signatures(arguments: list[str]) -> Namespace:
    parser = _parser(
        "faultlens signatures",
        "[options] list | check [PATH ...]",
        tr("List the signatures, or check signature files against their own examples."),
        _SIGNATURES_EPILOG,
    )
    parser.add_argument("action", choices=["list", "check"])
    parser.add_argument(
        "paths",
        nargs="*",
        default=[],
        metavar="PATH",
        help=tr("files or folders to check (default: every signature in use)"),
    )
    options = _parse_mixed(parser, arguments)
    if options.action == "list" and options.paths:
        parser.error(tr("list takes no PATH; add a folder with --signatures DIR"))
    return options


_PARSERS = {"window": _window, "summary": _summary, "run": _run, "signatures": _signatures}
