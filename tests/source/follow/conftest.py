import pytest

from viewer.source.follow.followed_file import Origin
from viewer.source.follow.follower import Follower
from viewer.source.follow.tail import Restart
from viewer.source.follow.updates import Began, Happened, Left, Refused, Text
from viewer.source.names import input_paths
from viewer.source.spool import Spool


class Reader:
    """What a window would know."""

    def __init__(self, path, spool):
        self.follower = Follower(spool, None)
        self.follower.add(*input_paths([path]), Origin.NAMED)
        self.texts, self.began, self.previous, self.said = {}, {}, [], []

    def catch_up(self):
        self.follower.poll()
        while self.follower.busy:
            for update in self.follower.step():
                match update:
                    case Began(name, new_run=new_run):
                        if new_run:
                            self.previous.append(self.texts[name])
                        self.texts[name], self.began[name] = b"", update
                    case Text(name, data):
                        self.texts[name] += data
                    case Left(name, renamed):
                        text = self.texts.pop(name)
                        self.previous += [] if renamed else [text]
                    case Happened(text) | Refused(text):
                        self.said.append(text)
        return self.texts


@pytest.fixture
def follow():
    readers = []
    with Spool() as spool:

        def start(path):
            readers.append(Reader(path, spool))
            readers[-1].catch_up()
            return readers[-1]

        yield start
        for reader in readers:
            reader.follower.close()


@pytest.fixture
def log(tmp_path):
    path = tmp_path / "logs" / "run.log"
    path.parent.mkdir()
    path.write_bytes(b"first\n")
    return path


@pytest.fixture
def drain():
    """Everything that a `Tail` has to give, with a bar at each change."""

    def read_all(followed):
        read = b""
        while (data := followed.read()) or followed.behind:
            read += b"|" if isinstance(data, Restart) else data
        return read

    return read_all
