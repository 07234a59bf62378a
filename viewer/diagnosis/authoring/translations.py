"""Finding the texts of a YAML file that can be translated, and checking their translations."""

from collections.abc import Iterator
from pathlib import Path

from viewer.bundled import read_bundled
from viewer.diagnosis import codes, topics
from viewer.diagnosis.loader import load_file
from viewer.diagnosis.placeholders import literal
from viewer.diagnosis.signature import Fault, quoted
from viewer.diagnosis.translations import translation_file
from viewer.language import LANGUAGES, Message, po_files


def texts_of(file: Path) -> dict[str, str]:
    """Each text of a signature file or table, with the id or name that first has it."""
    if file in codes.table_files():
        found = [(literal(text), label) for text, label in codes.texts_of(file)]
    elif file == topics.FILE:
        rows = read_bundled(file)["topics"]
        found = [(literal(row[key]), row["name"]) for row in rows for key in ("name", "reason")]
    else:
        loaded = load_file(file)
        found = [
            (text, each.id)
            for each in loaded.signatures
            for text in (each.title, each.explanation, *(fix.text for fix in each.fixes))
        ]
        found += [(literal(each.says), each.means.value) for each in loaded.phrases]
    texts: dict[str, str] = {}
    for text, owner in found:
        if text:
            texts.setdefault(text, owner)
    return texts


def check_translations(file: Path) -> Iterator[Fault]:
    """The translations of a file for which English stands in: stale ones, and flawed ones."""
    for po_file in filter(Path.is_file, (translation_file(file, each) for each in LANGUAGES)):
        try:
            entries = po_files.read(po_file)
        except (OSError, ValueError) as error:
            yield Fault(str(po_file), 1, Message("cannot be read ({0})", error))
            continue
        texts = texts_of(file)
        for entry in (each for each in entries if each.msgstr and not each.obsolete):
            if entry.fuzzy or entry.msgid not in texts:
                reason = Message("the translation of {0} is stale", quoted(entry.msgid))
            elif flaw := po_files.flaw_in(entry):
                reason = Message(
                    "{0} must be in both the English and its translation", quoted(flaw)
                )
            else:
                continue
            yield Fault(str(po_file), entry.linenum or 1, reason)
