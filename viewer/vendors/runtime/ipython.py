"""IPython's traceback, as its terminal and notebooks print it.

    ValueError                                Traceback (most recent call last)
    Cell In[1], line 2
          1 import model
    ----> 2 model.build("")

    ValueError: the template is empty

It prints a syntax error in Python's own layout, which `python` reads.
"""

import re

from viewer.blocks.frames import Frame
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank, Section
from viewer.language import Message
from viewer.model import BlockKind
from viewer.vendors.runtime.python import EXCEPTION, START, add_frames, frame_at, read_exception

_HEADING = r"(?P<type>[A-Za-z_][\w.]*) *Traceback \(most recent call last\)$"
_FRAME = re.compile(
    r"(?:Cell In ?\[\d+\],? line \d+|Input In \[\d+\]|<ipython-input-[\w-]+>"
    r"|File (?P<new>[^\"]+?)(?::|, line )\d+"  # from IPython 8
    r"|(?P<old><[^>]+>|\S.*?\.p[xy][xdi]?c?)(?= in ))"
    r"(?:,? in (?P<function><[^>]*>|[\w.<>]+)(?:\(.*)?)?$"
)
# The arrow shortens as the number grows, and at five digits it is taken for a quotation mark.
_SOURCE = re.compile(r"(?P<arrow>-+> +)?\d+(?: |$)|\(\.\.\.\)")
_LEFT_OUT = re.compile(r"\[\.\.\. skipping |\.\.\. last \d+ frames repeated|\d+ frames$")
# Wrapped lines, the values of variables, and source that reads like progress and is withheld.
_MOST_OTHER_LINES = 12

_TRACEBACK = Message("traceback")


def _read_traceback(lines: Lines) -> BlockMatch | None:
    heading = re.match(_HEADING, lines[0].message)
    frames: list[Frame] = []
    arrows: dict[int, int] = {}  # the line that was running, by its frame's first line
    exception = None
    index = end = 1 if heading else 0
    while index - end < _MOST_OTHER_LINES and START not in (text := lines[index].message):
        if _LEFT_OUT.match(text):
            end = index + 1
        elif source := _SOURCE.match(text):
            end = index + 1
            if frames:
                frames[-1] = frames[-1]._replace(last=index)
            if frames and source["arrow"]:
                arrows[frames[-1].first] = index
        elif text.partition(":")[0] == heading["type"] if heading else EXCEPTION.match(text):
            exception = index
            break
        elif frame := _FRAME.match(text):
            frames.append(frame_at(index, frame["new"] or frame["old"] or "", frame["function"]))
            end = index + 1
        index += 1
    if not (heading or arrows):
        return None
    block = BlockMatch(_TRACEBACK, end, Fatality.RAISED)
    add_frames(block, frames)
    block.sections = _with_arrows_stressed(block.sections, arrows)
    if exception is not None:
        read_exception(lines, exception, block)
    elif heading:
        block.candidates = [CandidateLine(0, Rank.VAGUE)]  # it names the exception at least
        block.joins_next = True
    else:
        block.joins_previous = True
    return block


def _with_arrows_stressed(sections: list[Section], arrows: dict[int, int]) -> list[Section]:
    """The sections, with stress on a key frame's name and running line, not on all its source."""
    result = []
    for section in sections:
        if section.kind is BlockKind.TELLING:
            stressed = dict.fromkeys((section.first, arrows.get(section.first, section.first)))
            result += [Section(BlockKind.TELLING, at, at) for at in stressed]
        elif section.kind is not BlockKind.SOURCE:
            result.append(section)
    return result


TOOLCHAIN = Toolchain(
    vendor="python",
    recognisers=(
        Recogniser(f"^{_HEADING}", _read_traceback),
        # Each frame is a trigger, as a traceback may outrun the context window of its heading.
        Recogniser(r"^Cell In ?\[\d|^Input In \[\d|^<ipython-input-", _read_traceback),
        Recogniser(r'^File [^"]+\.pyx?:\d+, in ', _read_traceback),
        Recogniser(r"^\S.*\.pyx? in (?:<[\w :]+>|[\w.]+\()", _read_traceback),
    ),
)
