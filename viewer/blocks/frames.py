"""Decides which frames of a stack stay in view and which are folded."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from viewer.blocks.types import Section
from viewer.language import Message
from viewer.model import BlockKind

NATIVE = Message("native frames")
FRAMES = Message("frames")
LIBRARY_FRAMES = Message("library frames")
_MOST_IN_VIEW = 10


class Frame(NamedTuple):
    """Lines `first` to `last` of a stack.

    `folds_as` is empty for a frame that stays in view. A key frame is one of the user's own, or one
    of the innermost in a native stack that belong to no runtime.
    """

    first: int
    last: int
    name: str
    folds_as: str
    is_key_frame: bool = False


def frame_sections(frames: Sequence[Frame]) -> list[Section]:
    """A fold for each run of dull frames, and stress on the key frames."""
    sections = []
    for label, group in groupby(_without_the_middle(frames), key=lambda frame: frame.folds_as):
        run = list(group)
        if label and len(run) > 1:
            what = _with_count(len(run), label)
            sections.append(
                Section(BlockKind.DETAIL, run[0].first, run[-1].last, what, has_count=True)
            )
        elif not label:
            key_frames = (frame for frame in run if frame.is_key_frame)
            sections += [
                Section(BlockKind.TELLING, frame.first, frame.last) for frame in key_frames
            ]
    return sections


@lru_cache(maxsize=1024)
def _with_count(count: int, label: str) -> str:
    # Translators: a count of stack frames and their kind, as in "9 interpreter frames".
    return Message("{0:d} {1}", count, label)


def _without_the_middle(frames: Sequence[Frame]) -> list[Frame]:
    """The frames with the middle of a deep or recursive stack folded."""
    shown = [index for index, frame in enumerate(frames) if not frame.folds_as]
    if len(shown) <= _MOST_IN_VIEW + 2:
        return list(frames)
    start, end = shown[_MOST_IN_VIEW // 2], shown[-_MOST_IN_VIEW // 2]
    middle = [frame._replace(folds_as=FRAMES) for frame in frames[start:end]]
    return [*frames[:start], *middle, *frames[end:]]


def native_frames(spans: Sequence[tuple[int, int, str, str]]) -> list[Frame]:
    """Frames from (first, last, name, kind), innermost first.

    `kind` names the fold that a frame belongs in. The first three without one are the key frames.
    """
    frames: list[Frame] = []
    wanted = 3
    for first, last, name, kind in spans:
        if not kind and wanted:
            wanted -= 1
            frames.append(Frame(first, last, name, "", is_key_frame=True))
        else:
            # Start-up code below an interpreter's frames is not worth a fold of its own.
            follows_on = frames[-1].folds_as if frames and kind == NATIVE else ""
            frames.append(Frame(first, last, name, follows_on or kind or NATIVE))
    return frames


def key_frame_names(frames: Sequence[Frame]) -> tuple[str, ...]:
    """The names of the key frames."""
    return tuple(frame.name for frame in frames if frame.is_key_frame)
