"""What each release wrote or accepted still works.

A folder here is named after a released commit and was made with it. Its files never change.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from viewer.diagnosis.catalogue import load_catalogue
from viewer.ui.settings import load_settings, save_settings, settings_path

RELEASES = sorted(each.parent for each in Path(__file__).parent.glob("*/program.py"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def python(folder, *arguments):
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", timeout=120)


def without_additions(now, then):
    """`now` without the keys that `then` lacks, since a later release may add fields."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_additions(now[key], then[key]) for key in then.keys() & now.keys()}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


def without_wording(fields):
    """A JSON object in which `why` only counts its sentences, whose words may be improved."""
    if "why" in fields:
        fields["why"] = [each.endswith(".") for each in fields["why"]]
    return fields


def test_its_api_program_prints_the_same(release):
    result = python(release, "program.py")
    assert (result.stdout, result.stderr) == ((release / "program.txt").read_text(), "")


def test_its_summary_command_gives_the_same_fields_and_status(release):
    flags = ["--signatures", "signatures", "--baseline", os.devnull, "--fail-on", "error"]
    result = python(release, "-m", "viewer", "summary", "job.log", "--format", "json", *flags)
    stored = json.loads((release / "summary.json").read_text(), object_hook=without_wording)
    summary = json.loads(result.stdout, object_hook=without_wording)
    assert result.returncode == 1
    assert without_additions(summary, stored) == stored


def test_its_signature_file_passes_the_check(release):
    result = python(release, "-m", "viewer", "signatures", "check", "signatures")
    assert (result.returncode, result.stderr) == (0, "")
    assert "3 signatures" in result.stdout


def test_its_signature_ids_can_still_be_overridden(release):
    released = set((release / "signature-ids.txt").read_text().split())
    assert released - {each.id for each in load_catalogue().signatures} == set()


def test_its_settings_are_loaded_and_saved_whole(release):
    shutil.copy(release / "settings.json", settings_path())
    settings, complaint = load_settings()
    settings_path().unlink()
    save_settings(settings)

    stored = json.loads((release / "settings.json").read_text())
    assert complaint is None
    assert without_additions(json.loads(settings_path().read_text()), stored) == stored
