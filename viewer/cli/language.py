"""The language of the command line, argparse's own words included."""

import argparse

from viewer.language import ENGLISH, Message, language_for, set_language, translated
from viewer.system.locales import preferred_locales

# Python ships no translations of these. They stand here for xgettext to find.
_OF_ARGPARSE = (
    Message("usage: "),
    Message("options"),
    Message("positional arguments"),
    Message("show this help message and exit"),
    Message("%(prog)s: error: %(message)s\n"),
    Message("argument %(argument_name)s: %(message)s"),
    Message("unrecognized arguments: %s"),
    Message("the following arguments are required: %s"),
    Message("expected one argument"),
    Message("not allowed with argument %s"),
    Message("invalid choice: %(value)r (choose from %(choices)s)"),
)


def use_language(chosen: str | None) -> None:
    """Speak the language that the user chose, or else that of the locale."""
    set_language(chosen or language_for(preferred_locales()) or ENGLISH)
    words: dict[str, str] = {each: translated(each) for each in _OF_ARGPARSE}
    # argparse asks gettext's global domain, which goes by the environment alone.
    vars(argparse)["_"] = lambda text: words.get(text, text)
