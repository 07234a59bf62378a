"""Following a set of logs: files, folders and the members of archives."""

import time
from collections import OrderedDict, deque
from collections.abc import Generator, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from viewer.language import Message
from viewer.source.folders import list_folder
from viewer.source.follow.followed_file import FollowedFile, Origin, Packed, Unreadable
from viewer.source.follow.updates import Began, Happened, Left, Refused, Update
from viewer.source.names import InputPath, natural_order
from viewer.source.notices import Notices, refusal
from viewer.source.packed.unpack import ArchiveMember, Unpacker
from viewer.source.spool import Spool, SpoolError, discard
from viewer.system.files import reason, unreadable
from viewer.text import replace_unprintable

# A large file must not hold up the others for long, but changing file costs the analysis time.
_PIECES_IN_A_TURN = 16


class _Unpacking(NamedTuple):
    container: str
    unpacker: Unpacker
    steps: Generator[ArchiveMember | None, None, None]


class Follower:
    """Follows a set of inputs, and reports their changes as updates.

    Call `step` while it is `busy`. `poll` and `mark_changed` find it more work.
    """

    def __init__(self, spool: Spool, codec: str | None) -> None:
        self._notices = Notices()
        self._notices_of: dict[str, Notices] = {}  # by path; they go when that file's content does
        self.poll_cost_s = 0.0
        self._spool = spool
        self._codec = codec
        self._logs: dict[str, FollowedFile] = {}  # by path
        self._names: dict[str, str] = {}  # the path whose text each name stands for
        self._folders: dict[InputPath, set[str]] = {}
        self._refused: list[InputPath] = []
        self._members: dict[str, list[str]] = {}  # by the path of their container
        self._unpacking: deque[_Unpacking] = deque()
        self._due: OrderedDict[str, None] = OrderedDict()  # paths to read, each once
        self._turn = 0  # pieces that the first of them has had
        self._pending: deque[Update] = deque()

    @property
    def notices(self) -> Notices:
        """What is skipped, cut or garbled in the inputs as they are now."""
        notices = Notices()
        for each in (self._notices, *self._notices_of.values()):
            notices.update(each)
        return notices

    @property
    def busy(self) -> bool:
        """Whether `step` has work."""
        return bool(self._due or self._unpacking or self._pending)

    @property
    def users_files(self) -> list[InputPath]:
        """The followed files that are not copies."""
        origins = (Origin.NAMED, Origin.FOLDER)
        return [log.input_path for log in self._logs.values() if log.origin in origins]

    def add(self, input_path: InputPath, origin: Origin) -> None:
        """Follow an input. A file need not exist yet, but its folder must."""
        try:
            if origin is Origin.NAMED and input_path.path.is_dir():
                self._folders[input_path] = set()
                self._scan(input_path)
                if not self._folders[input_path]:
                    self._pending.append(
                        Happened(Message("{0} has no files yet; waiting.", input_path.name))
                    )
                return
            input_path.path.parent.stat()
        except OSError as error:
            self._folders.pop(input_path, None)
            self._refused.append(input_path)
            self._pending.append(
                Refused(str(unreadable(replace_unprintable(str(input_path.path)), error)))
            )
        else:
            self._follow(input_path, origin)

    def replace(self, old: Path, input_path: InputPath) -> None:
        """Follow a command's new output in place of the last."""
        self._remove(str(old), announce=False)
        discard(old)
        self._follow(input_path, Origin.COMMAND).new_run = True

    def finish(self, path: Path) -> None:
        """Note that the writer of a spool file has ended."""
        if log := self._logs.get(str(path)):
            log.finish()
            self._due[str(path)] = None

    def reread(self, codec: str | None) -> None:
        """Read everything again."""
        self._codec = codec
        self._notices, self._notices_of = Notices(), {}
        for container in list(self._members):
            self._remove_members(container, renamed=True)
        for path, log in self._logs.items():
            log.reread(codec)
            self._due[path] = None
        refused, self._refused = self._refused, []
        for input_path in refused:
            self.add(input_path, Origin.NAMED)

    def mark_changed(self, paths: Iterable[str]) -> bool:
        """Queue changed files for reading. False if some path is unknown and needs a `poll`."""
        known = True
        for path in paths:
            if path in self._logs:
                self._due[path] = None
            else:
                known = False
        return known

    def poll(self) -> None:
        """Check every folder and file, and queue those that may have changed."""
        started = time.thread_time()
        for input_path, before in self._folders.items():
            try:
                self._scan(input_path)
            except OSError:
                if before:
                    self._pending.append(
                        Happened(Message("{0} has gone; waiting for it.", input_path.name))
                    )
                self._reconcile(input_path, {})
        for path, log in self._logs.items():
            if log.may_have_changed():
                self._due[path] = None
        self.poll_cost_s = time.thread_time() - started

    def step(self) -> Iterator[Update]:
        """Read one piece of one log, and unpack one piece of one archive."""
        if self._unpacking:
            self._unpack()
        yield from self._take_pending()
        if self._due:
            path = next(iter(self._due))
            del self._due[path]
            yield from self._read(path, self._logs[path])

    def progress(self) -> tuple[int, int]:
        """The number of bytes read, and the total known so far."""
        unpackers = [unpacking.unpacker for unpacking in self._unpacking]
        if unpackers:
            return sum(each.position for each in unpackers), sum(each.size for each in unpackers)
        done = sum(log.tail.offset for log in self._logs.values())
        return done, done + sum(self._logs[path].unread for path in self._due)

    def close(self) -> None:
        """Close the files that are held open. Spool files stay readable."""
        for log in self._logs.values():
            log.tail.close()

    def _take_pending(self) -> Iterator[Update]:
        while self._pending:
            yield self._pending.popleft()

    def _follow(self, input_path: InputPath, origin: Origin) -> FollowedFile:
        path = str(input_path.path)
        self._remove(path)
        log = self._logs[path] = FollowedFile(input_path, origin, self._spool, self._codec)
        self._due[path] = None
        return log

    def _read(self, path: str, log: FollowedFile) -> Iterator[Update]:
        try:
            for update in log.step():
                if isinstance(update, Packed):
                    self._start_unpacking(path, log.input_path, update.new_run)
                elif isinstance(update, Unreadable):
                    if log.origin is Origin.FOLDER:
                        self._notices.skip(log.input_path.name, update.why)
                    else:
                        yield Refused(refusal(log.input_path.name, update.why))
                else:
                    if isinstance(update, Began):
                        self._remove_members(path, renamed=log.members_have_moved())
                        yield from self._take_pending()
                        self._notices.unskip(update.name)
                        self._names[update.name] = path
                    elif isinstance(update, Left):
                        self._names.pop(update.name, None)
                    yield update
        except SpoolError as error:
            # A piece is missing from the copy, so only `reread` can carry on.
            log.halt()
            yield Refused(str(error))
        if (encoding := log.undecodable_as) and path not in self._notices_of:
            self._notices_of[path] = Notices()
            self._notices_of[path].undecodable(log.input_path.name, encoding)
        self._turn = (self._turn + 1) % _PIECES_IN_A_TURN if log.has_more else 0
        if log.has_more:
            self._due[path] = None
            self._due.move_to_end(path, last=not self._turn)

    def _scan(self, input_path: InputPath) -> None:
        self._reconcile(input_path, list_folder(input_path, self._notices))

    def _reconcile(self, input_path: InputPath, files: dict[str, str]) -> None:
        before = self._folders[input_path]
        for path in before - files.keys():
            self._remove(path)
        for path in sorted(files.keys() - before, key=natural_order):
            if path not in self._logs:
                self._follow(InputPath(Path(path), files[path], f"{files[path]}/"), Origin.FOLDER)
        self._folders[input_path] = set(files)

    def _remove(self, path: str, *, announce: bool = True, renamed: bool = False) -> None:
        if (log := self._logs.pop(path, None)) is None:
            return
        self._due.pop(path, None)
        self._remove_members(path, renamed=log.members_have_moved())
        name = log.input_path.name
        self._notices.unskip(name)
        if self._names.get(name) == path:
            del self._names[name]
            if announce:
                self._pending.append(Left(name, renamed or log.has_moved()))
        log.close()

    def _remove_members(self, container: str, *, renamed: bool) -> None:
        self._notices_of.pop(container, None)
        for unpacking in [each for each in self._unpacking if each.container == container]:
            unpacking.steps.close()
            self._unpacking.remove(unpacking)
        for path in self._members.pop(container, []):
            self._remove(path, renamed=renamed)
            discard(Path(path))

    def _start_unpacking(self, path: str, input_path: InputPath, new_run: bool) -> None:
        self._remove_members(path, renamed=not new_run)
        notices = self._notices_of[path] = Notices()
        try:
            unpacker = Unpacker(input_path, self._spool, notices, self._codec)
        except OSError as error:
            notices.skip(input_path.name, reason(error))
            return
        self._members[path] = []
        self._unpacking.append(_Unpacking(path, unpacker, unpacker.steps()))

    def _unpack(self) -> None:
        container, _, steps = self._unpacking[0]
        members, log = self._members[container], self._logs[container]
        try:
            member = next(steps)
        except (StopIteration, SpoolError, OSError) as end:
            self._unpacking.popleft()
            if members:
                self.finish(Path(members[-1]))
            notices = self._notices_of[container]
            if isinstance(end, OSError) and log.origin is Origin.FOLDER:
                notices.skip(log.input_path.name, reason(end))
            elif isinstance(end, OSError):
                self._pending.append(Refused(refusal(log.input_path.name, reason(end))))
            elif isinstance(end, SpoolError):
                self._pending.append(Refused(str(end)))
            elif not members and log.origin is not Origin.FOLDER:
                self._pending.append(Refused(notices.nothing_in(log.input_path.name)))
            if not notices.sentences():
                del self._notices_of[container]
            return
        if member:
            if members:
                self.finish(Path(members[-1]))
            members.append(str(member.path))
            self._follow(InputPath(member.path, member.name), Origin.COPY)
        elif members:
            self._due[members[-1]] = None
