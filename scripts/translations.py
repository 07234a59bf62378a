"""Bring the translation files up to date with the English. See docs/languages.md.

python scripts/translations.py                  the window, the messages, and translated YAML files
python scripts/translations.py FILE.yaml ...    only these, which need no translation yet
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import polib

from viewer.diagnosis.authoring.translations import texts_of
from viewer.diagnosis.translations import translation_file
from viewer.language import ENGLISH, LANGUAGES, po_files

ROOT = Path(__file__).resolve().parent.parent
KEYWORDS = ("Message", "_Series", "plural:2,3")
HEADER = {
    "Project-Id-Version": "Faultlens",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
}


def modules(*, of_window):
    """The source files of the window, or all the others."""
    found = sorted(path.relative_to(ROOT) for path in (ROOT / "viewer").rglob("*.py"))
    return [path.as_posix() for path in found if (path.parts[1] == "ui") is of_window]


def run(*command):
    subprocess.run([str(each) for each in command], cwd=ROOT, check=True)


def qt_tool(name):
    return Path(sys.executable).with_name(f"pyside6-{name}")


def update_window(ts_file):
    options = ("-silent", "-no-obsolete", "-locations", "none", "-disable-heuristic", "similartext")
    run(qt_tool("lupdate"), *options, *modules(of_window=True), "-ts", ts_file)
    run(qt_tool("lrelease"), "-silent", "-nounfinished", ts_file)


def update_messages(po_file):
    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder, "messages.pot")
        keywords = ("--keyword", *(f"--keyword={each}" for each in KEYWORDS))
        options = ("--add-comments=Translators", "--add-location=file", "--no-wrap")
        command = ("xgettext", *keywords, *options, "--from-code=UTF-8", "-o", template)
        run(*command, "--keyword=tr", *modules(of_window=False))
        run(*command, "--join-existing", *modules(of_window=True))  # whose `tr` is Qt's
        options = ("--quiet", "--update", "--backup=none", "--no-fuzzy-matching", "--no-wrap")
        run("msgmerge", *options, "--add-location=file", po_file, template)
    entries = po_files.read(po_file)
    entries[:] = [each for each in entries if not each.obsolete]
    del entries.metadata["POT-Creation-Date"]  # or every update would change the file
    entries.wrapwidth = 0
    entries.save(str(po_file), newline="\n")


def update_yaml(file, language):
    """Write a PO file with every text of a YAML file, and the translations that still hold."""
    path = translation_file(file, language)
    known = po_files.read(path).translated_entries() if path.exists() else []
    translations = {each.msgid: each.msgstr for each in known}
    entries = polib.POFile(wrapwidth=0)
    entries.metadata = {**HEADER, "Language": language}
    for text, owner in texts_of(file).items():
        entries.append(polib.POEntry(msgid=text, msgstr=translations.get(text, ""), comment=owner))
    path.parent.mkdir(exist_ok=True)
    entries.save(str(path), newline="\n")


def main(names):
    for language in LANGUAGES.keys() - {ENGLISH}:
        files = [Path(name).resolve() for name in names]
        if not files:
            update_window(ROOT / "resources" / "translations" / f"window_{language}.ts")
            update_messages(po_files.messages_file(language))
            bundled = (ROOT / "signatures").rglob("*.yaml")
            files = [each for each in bundled if translation_file(each, language).exists()]
        for file in files:
            update_yaml(file, language)


if __name__ == "__main__":
    main(sys.argv[1:])
