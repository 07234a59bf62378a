import pytest

from viewer.diagnosis.cache import cached
from viewer.diagnosis.catalogue import load_catalogue
from viewer.model import FaultlensError
from viewer.scan.patterns import compiled, encode
from viewer.system.user_folders import signatures_dir


def write(path, *entries):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("signatures:\n" + "".join(f"- {{title: T, {entry}}}\n" for entry in entries))


def users(catalogue, line):
    return [signature.id for signature in catalogue.matching(line) if signature.user]


def test_the_built_in_signatures_load_without_faults():
    catalogue = load_catalogue()
    assert catalogue.faults == ()
    assert catalogue.matching("ninja: build stopped: subcommand failed.")
    assert catalogue.matching("All tests passed.") == ()


def test_a_line_matches_what_trying_every_signature_gives():
    catalogue = load_catalogue()
    for line in [each.examples[0].splitlines()[-1] for each in catalogue.signatures[::20]]:
        tried = (
            each for each in catalogue.signatures if compiled(each.match).found_in(encode(line))
        )
        assert catalogue.matching(line) == tuple(tried)


def test_precedence_owes_nothing_to_the_order_of_files(tmp_path):
    entries = [
        "id: also, match: quux, also: [x]",
        "id: longer, match: quux failed",
        "id: short-a, match: quux",
        "id: short-b, match: quux",
        "id: broad, match: quux failed badly, broad: true",
    ]
    for name, order in (("up", entries), ("down", entries[::-1])):
        for number, entry in enumerate(order):
            write(tmp_path / name / f"{number}.yaml", entry)
        found = users(load_catalogue([tmp_path / name]), "quux failed badly")
        assert found == ["also", "longer", "short-a", "short-b", "broad"]


def test_a_users_signature_comes_before_a_built_in_one():
    write(signatures_dir() / "mine.yml", "id: mine, match: ninja, broad: true")
    best, *others = load_catalogue().matching("ninja: build stopped: subcommand failed.")
    assert best.id == "mine"
    assert others


def test_an_id_is_replaced_by_the_user_and_then_by_a_named_folder(tmp_path):
    built_in = load_catalogue().signatures
    taken = built_in[0].id
    write(signatures_dir() / "a.yaml", f"id: {taken}, match: mine")
    write(tmp_path / "deep" / "a.yaml", f"id: {taken}, match: team")
    for folders, match in (([], "mine"), ([tmp_path], "team")):
        catalogue = load_catalogue(folders)
        assert [each.match for each in catalogue.signatures if each.id == taken] == [match]
        assert (len(catalogue.signatures), catalogue.faults) == (len(built_in), ())


def test_an_id_in_two_files_is_a_fault_and_the_same_one_stays(tmp_path):
    for first, second in ("ab", "ba"):
        write(tmp_path / f"{first}.yaml", "id: twice, match: quux")
        write(tmp_path / f"{second}.yaml", "id: twice, match: quux failed")
        catalogue = load_catalogue([tmp_path])
        assert users(catalogue, "quux") == []
        (fault,) = catalogue.faults
        assert fault.reason == f"duplicate id 'twice', also at {tmp_path / second}.yaml:2"


def test_a_broken_file_leaves_the_others_loaded(tmp_path):
    write(tmp_path / "good.yaml", "id: good, match: quux")
    (tmp_path / "broken.yaml").write_text("signatures: [")
    (tmp_path / ".#good.yaml").write_text("an editor's lock file: [")
    catalogue = load_catalogue([tmp_path])
    assert users(catalogue, "quux") == ["good"]
    assert [fault.file for fault in catalogue.faults] == [str(tmp_path / "broken.yaml")]


def test_a_file_reached_twice_is_read_once(tmp_path):
    write(tmp_path / "a.yaml", "id: once, match: quux")
    (tmp_path / "loop").symlink_to(tmp_path)
    catalogue = load_catalogue([tmp_path, tmp_path / "a.yaml"])
    assert (users(catalogue, "quux"), catalogue.faults) == (["once"], ())


def test_a_missing_folder_is_an_error(tmp_path):
    with pytest.raises(FaultlensError, match="nowhere does not exist"):
        load_catalogue([tmp_path / "nowhere"])


class TestCache:
    @pytest.fixture(autouse=True)
    def source(self, tmp_path, monkeypatch):
        monkeypatch.setenv("FAULTLENS_CACHE_DIR", str(tmp_path / "cache"))
        self.file = tmp_path / "table.yaml"
        self.file.write_text("one")
        self.builds = 0

    def read(self):
        def build():
            self.builds += 1
            return [self.file.read_text()]

        return cached("table", [self.file], build)

    def test_it_is_built_once_and_again_after_a_change(self):
        assert (self.read(), self.read(), self.builds) == (["one"], ["one"], 1)
        self.file.write_text("three")
        assert self.read() == ["three"]

    @pytest.mark.parametrize(
        "damage", [lambda data: data[:-3], lambda data: data.replace(b'"one"', b'"two"')]
    )
    def test_damage_is_ignored(self, tmp_path, damage):
        self.read()
        (entry,) = (tmp_path / "cache").iterdir()
        entry.write_bytes(damage(entry.read_bytes()))
        assert (self.read(), self.builds) == (["one"], 2)

    def test_a_folder_that_cannot_be_written_only_costs_time(self, tmp_path):
        (tmp_path / "cache").write_text("a file in the way")
        assert (self.read(), self.read(), self.builds) == (["one"], ["one"], 2)
