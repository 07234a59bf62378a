"""`faultlens signatures list` and `faultlens signatures check`."""

import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from viewer.diagnosis import topics
from viewer.diagnosis.authoring.check import check_evidence, check_phrase
from viewer.diagnosis.authoring.translations import check_translations
from viewer.diagnosis.catalogue import Catalogue, load_catalogue, real_path, signature_files
from viewer.diagnosis.codes import table_files
from viewer.diagnosis.signature import Fault
from viewer.engine.examples import check_examples, matches_an_example
from viewer.language import Message, listed, plural, tr, translated
from viewer.model import FaultlensError
from viewer.text import escape_unprintable


def list_signatures(folders: Sequence[Path]) -> int:
    """Print one line for each signature in force."""
    catalogue = load_catalogue(folders)
    for fault in catalogue.faults:
        print(tr("warning: {0}", str(fault)), file=sys.stderr)
    signatures = sorted(catalogue.signatures, key=lambda each: (each.vendor, each.id))
    width = min(max((len(each.id) for each in signatures), default=0), 48)
    print(f"{'ID':{width}}  {'ROLE':11}  {'FROM':8}  TITLE")
    for each in signatures:
        owner = "user" if each.user else "built-in"
        row = f"{each.id:{width}}  {each.role:11}  {owner:8}  {each.wording(each.title)}"
        print(escape_unprintable(row).rstrip())
    return 0


def check_signatures(paths: Sequence[str | Path], folders: Sequence[Path]) -> int:
    """Check the files in `paths`, or else every file in force. The status is 1 on a fault."""
    places = [Path(path) for path in paths]
    catalogue = load_catalogue([*folders, *places])
    unreadable: list[Fault] = []
    chosen = {real_path(file) for file in signature_files(places, unreadable)}
    if places and not chosen and not unreadable:
        raise FaultlensError(Message("There is no .yaml file in {0}.", listed(map(str, places))))

    @cache
    def wanted(file: str) -> bool:
        return not places or real_path(file) in chosen

    faults = {*unreadable, *(fault for fault in catalogue.faults if wanted(fault.file))}
    notes: set[Fault] = set()
    checked = Catalogue(each for each in catalogue.signatures if wanted(each.file))
    faults.update(fault for each in checked.signatures for fault in check_evidence(each))
    for signature in catalogue.signatures:
        if not wanted(signature.file) and not matches_an_example(signature, checked):
            continue
        for found in check_examples(signature, catalogue):
            if isinstance(found, Fault):
                if wanted(found.file):
                    faults.add(found)
            elif wanted(found.loser.file) or wanted(found.winner.file):
                (notes if found.allowed else faults).add(found.fault)
    phrases = [each for each in catalogue.phrases if wanted(each.file)]
    faults.update(fault for each in phrases for fault in check_phrase(each))
    files = {each.file for each in checked.signatures} | {each.file for each in phrases}
    for file in (*map(Path, files), *(() if places else [*table_files(), topics.FILE])):
        faults.update(check_translations(file))
    for note in sorted(notes):
        print(tr("note: {0}", str(note)))
    for fault in sorted(faults):
        print(translated(str(fault)))
    signatures = plural(len(checked.signatures), "1 signature", "{0} signatures")
    if phrases:
        signatures = listed([signatures, plural(len(phrases), "1 phrase", "{0} phrases")])
    count = sum(len(each.examples) for each in checked.signatures) + sum(
        len(each.examples) for each in phrases
    )
    examples = plural(count, "1 example", "{0} examples")
    outcome = plural(len(faults), "1 fault", "{0} faults") if faults else Message("no faults")
    print(tr("Checked {0} and {1}: {2}.", signatures, examples, outcome))
    return 1 if faults else 0
