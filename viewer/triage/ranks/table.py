"""Groups the processes of a job that ended alike, and names each group."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import groupby

from viewer.language import Message, listed
from viewer.model import RankEnd, RankGroup, RankState
from viewer.source.ranks import short_file_name
from viewer.triage.peer import Peer

_MOST_GROUPS = 8
_MOST_NAMED = 6
# From the finest to the coarsest. The first that makes few enough groups is used.
_KEYS: tuple[Callable[[Peer], Hashable], ...] = (
    lambda peer: (peer.state, peer.step, peer.template * (peer.state is RankState.SILENT)),
    lambda peer: (peer.state, peer.step),
    lambda peer: peer.state,
)


class Labels:
    """Names some processes of a job: by their ranks if those are distinct, or else by name."""

    def __init__(self, job: Sequence[Peer]) -> None:
        ranks = {each.end.rank for each in job}
        self._has_ranks = None not in ranks and len(ranks) == len(job)
        self._uses = Counter(_short_name(each.end) for each in job)

    def of(self, peers: Sequence[Peer]) -> str:
        """Such as "rank 5", "ranks 0-4, 6, 7" or "a1.log, a2.log"."""
        if not self._has_ranks:
            return listed([self._name(each.end) for each in peers[:2]], len(peers) - 2)
        runs = _runs(sorted(each.end.rank or 0 for each in peers))
        named = [f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs[:_MOST_NAMED]]
        numbers = listed(named, sum(map(len, runs[_MOST_NAMED:])))
        return Message("ranks {0}", numbers) if len(peers) > 1 else Message("rank {0}", numbers)

    def _name(self, end: RankEnd) -> str:
        if self._uses[_short_name(end)] == 1:
            return _short_name(end)
        return Message("{0} in {1}", end.name, end.files[0]) if end.stream else end.name


def groups_of(job: Sequence[Peer], suspects: Sequence[Peer], labels: Labels) -> list[RankGroup]:
    """The rows of the table: the suspects, then the smallest group first."""
    chosen = set(map(id, suspects))
    others = [each for each in job if id(each) not in chosen]
    return [
        RankGroup(labels.of(alike), tuple(each.end for each in alike), is_suspect)
        for peers, is_suspect in ((suspects, True), (others, False))
        for alike in sorted(_alike(peers), key=len)
    ]


def _alike(peers: Sequence[Peer]) -> Iterable[list[Peer]]:
    groups: defaultdict[Hashable, list[Peer]] = defaultdict(list)
    for key in _KEYS:
        groups.clear()
        for peer in peers:
            groups[key(peer)].append(peer)
        if len(groups) <= _MOST_GROUPS:
            break
    return groups.values()


def _short_name(end: RankEnd) -> str:
    return end.name if end.stream else short_file_name(end.name)


def _runs(ranks: Sequence[int]) -> list[list[int]]:
    """Sorted numbers as runs without a gap. Two neighbours read better apart."""
    runs: list[list[int]] = []
    for _, pairs in groupby(enumerate(ranks), key=lambda pair: pair[1] - pair[0]):
        run = [rank for _, rank in pairs]
        runs += [run] if len(run) > 2 else [[each] for each in run]
    return runs
