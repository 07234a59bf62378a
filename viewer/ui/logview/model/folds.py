"""A log's blocks, which of them are folded, and the lines that this hides."""

from __future__ import annotations

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterable, Iterator
from enum import Enum, auto

from viewer.model import Block, BlockKind
from viewer.ui.logview.model.lineset import (
    PAGE,
    LineSet,
    in_ranges,
    pages_of,
    ranges_bits,
    span_bits,
)

# A fold of these kinds is shown as a description. Other folds keep their first line in view.
SUMMARISED = frozenset({BlockKind.DETAIL, BlockKind.PROGRESS, BlockKind.REPEAT})
PROBLEM_KINDS = frozenset({BlockKind.ERROR, BlockKind.WARNING, BlockKind.REPEAT})
# Blocks of these kinds share their lines with others, which may even reach out of them.
ENCLOSING = frozenset({BlockKind.GROUP, BlockKind.RECORD})
_FOLDABLE = SUMMARISED | PROBLEM_KINDS | ENCLOSING
_MAX_CHAINS = 2048


class Preset(Enum):
    """The rule for folding the blocks that the user has not folded or unfolded singly."""

    NOISE = auto()
    ALL = auto()
    NONE = auto()


def head(block: Block) -> int:
    """A block's first line, which is also the row of its fold."""
    return block.ranges[0][0]


def tail(block: Block) -> int:
    """A block's last line."""
    return block.ranges[-1][1]


def foldable(block: Block) -> bool:
    return block.kind in _FOLDABLE and head(block) < tail(block)


class Layer:
    """A set of top-level blocks, indexed by page.

    The lines that each preset hides are stored, so "fold all" walks no blocks.
    """

    def __init__(self) -> None:
        self.by_page: dict[int, list[Block]] = {}  # ordered by head
        self.reach: dict[int, int] = {}  # the longest distance from head to tail on each page
        self.hidden = {preset: LineSet() for preset in Preset}
        self.lines = {kind: LineSet() for kind in PROBLEM_KINDS}

    def add(self, block: Block) -> set[int]:
        """Add a block, and return its pages."""
        start, end = head(block), tail(block)
        if start // PAGE == end // PAGE:
            pages = {start // PAGE}
        else:
            pages = {page for first, last in block.ranges for page in pages_of(first, last)}
        for page in pages:
            blocks = self.by_page.setdefault(page, [])
            if blocks and head(blocks[-1]) > start:
                insort(blocks, block, key=head)
            else:
                blocks.append(block)
            self.reach[page] = max(self.reach.get(page, 0), end - start)
        if block.kind in PROBLEM_KINDS:
            for first, last in block.ranges:
                self.lines[block.kind].add(first, last)
        self._hide(block, Preset.ALL, _FOLDABLE)
        self._hide(block, Preset.NOISE, SUMMARISED)
        return pages

    def spanning(self, line: int) -> Iterator[Block]:
        """The blocks on the line's page that start at or before it and end at or after it."""
        blocks = self.by_page.get(line // PAGE)
        if blocks:
            start = bisect_left(blocks, line - self.reach[line // PAGE], key=head)
            for block in blocks[start : bisect_left(blocks, line + 1, key=head)]:
                if block.ranges[-1][1] >= line:
                    yield block

    def _hide(self, block: Block, preset: Preset, kinds: frozenset[BlockKind]) -> None:
        if block.kind in kinds:
            start = head(block) + 1
            for first, last in block.ranges:
                self.hidden[preset].add(max(first, start), last)
        else:
            for child in block.children:
                self._hide(child, preset, kinds)


class Folds:
    """A log's blocks, and which are folded.

    The user's choice is stored by first line and kind, so it still applies once a block has grown.
    Top-level blocks share no lines, so groups and records are kept in layers of their own.
    """

    def __init__(self) -> None:
        self._settled = Layer()
        self._provisional = Layer()
        self._enclosing = Layer()
        self._provisional_enclosing = Layer()
        self._has_enclosing = True
        self._causes: list[int] = []  # of errors, in order
        self._provisional_blocks: tuple[Block, ...] = ()
        self._preset = Preset.NOISE
        self._choices: dict[tuple[int, BlockKind], bool] = {}
        self._chosen_heads: list[int] = []
        self._whole_lines: set[int] = set()
        self._hidden: dict[int, int] = {}
        self._changed: set[int] = set()
        # Among interleaved streams, many blocks span each line and must be tried.
        self._chains: dict[int, list[Block]] = {}

    def add(self, block: Block) -> None:
        self._chains.clear()
        layer = self._enclosing if block.kind in ENCLOSING else self._settled
        self._touch(layer.add(block))

    def set_provisional(self, blocks: tuple[Block, ...]) -> None:
        if blocks == self._provisional_blocks:
            return
        self._chains.clear()
        self._touch(self._provisional.by_page)
        # An open group may span the whole log, and changes no row unless it is folded.
        self._touch_folded(self._provisional_blocks)
        self._provisional, self._provisional_enclosing = Layer(), Layer()
        self._provisional_blocks = blocks
        for block in blocks:
            layer = self._provisional_enclosing if block.kind in ENCLOSING else self._provisional
            layer.add(block)
        self._touch(self._provisional.by_page)
        self._touch_folded(blocks)

    def set_causes(self, lines: Iterable[int]) -> None:
        """Name the lines that cause errors. A group that holds one does not start folded."""
        earlier, self._causes = self._causes, sorted(lines)
        for page in {line // PAGE for line in set(earlier).symmetric_difference(self._causes)}:
            for block in self._enclosing_on(page):
                if block.starts_folded:
                    self._touch(pages_of(head(block), tail(block)))

    def allow_enclosing(self, allowed: bool) -> None:
        """Say whether groups and records count as blocks, for a filter that drops their titles."""
        if allowed != self._has_enclosing:
            self._has_enclosing = allowed
            self._chains.clear()
            self._hidden.clear()

    def set_preset(self, preset: Preset) -> None:
        """Fold by rule, forgetting single choices."""
        self._preset = preset
        self._choices.clear()
        self._chosen_heads.clear()
        self._whole_lines.clear()
        for layer in (
            self._settled,
            self._provisional,
            self._enclosing,
            self._provisional_enclosing,
        ):
            self._touch(layer.by_page)

    def set_folded(self, block: Block, folded: bool) -> None:
        if (head(block), block.kind) not in self._choices:
            insort(self._chosen_heads, head(block))
        self._choices[head(block), block.kind] = folded
        self._touch(pages_of(head(block), tail(block)))

    def is_folded(self, block: Block) -> bool:
        if not foldable(block):
            return False
        by_rule = self._preset is Preset.ALL or (
            self._preset is Preset.NOISE and self._starts_folded(block)
        )
        return self._choices.get((head(block), block.kind), by_rule)

    def set_whole(self, line: int) -> None:
        self._whole_lines.add(line)
        self._touch([line // PAGE])

    def is_whole(self, line: int) -> bool:
        """Whether a long line is to be shown with nothing left out."""
        return self._preset is Preset.NONE or line in self._whole_lines

    def reveal(self, line: int) -> None:
        """Open every fold that keeps the line's text out of view."""
        for block in self.chain(line):
            if self.is_folded(block) and (block.kind in SUMMARISED or head(block) != line):
                self.set_folded(block, False)

    def chain(self, line: int) -> list[Block]:
        """The blocks that hold a line, the outermost first."""
        if line in self._chains:
            return self._chains[line]
        if len(self._chains) > _MAX_CHAINS:
            self._chains.clear()
        chain = self._chains[line] = []
        blocks: Iterable[Block] = self._top_level(line)
        while block := next((one for one in blocks if _holds(one, line)), None):
            chain.append(block)
            blocks = block.children
        if enclosing := self._enclosing_at(line):
            # The sort is stable, so an error stays outside a record that has the very same lines.
            chain += enclosing
            chain.sort(key=lambda block: (head(block), -tail(block)))
        return chain

    def across(self, line: int) -> Iterator[Block]:
        """The outermost folds that span the line, even if it belongs to another stream."""
        blocks = self._top_level(line) + self._enclosing_at(line)
        while blocks:
            block = blocks.pop()
            if self.is_folded(block):
                yield block
            else:
                blocks += (one for one in block.children if head(one) <= line <= tail(one))

    def hidden(self, page: int) -> int:
        """The lines of a page that lie inside a fold. The fold's own row is not among them."""
        if page not in self._hidden:
            bits = self._hidden_in(self._settled, page) | self._hidden_in(self._provisional, page)
            for block in filter(self.is_folded, self._enclosing_on(page)):
                bits |= span_bits(head(block) + 1, tail(block), page)
            self._hidden[page] = bits
        return self._hidden[page]

    def lines_on(self, page: int, kinds: Iterable[BlockKind]) -> int:
        """The lines of a page that belong to top-level blocks of some `PROBLEM_KINDS`."""
        bits = 0
        for kind in kinds:
            bits |= self._settled.lines[kind].page(page) | self._provisional.lines[kind].page(page)
        return bits

    def take_changes(self) -> set[int]:
        """The pages that changed since the last call."""
        changed, self._changed = self._changed, set()
        return changed

    def _top_level(self, line: int) -> list[Block]:
        return [*self._settled.spanning(line), *self._provisional.spanning(line)]

    @property
    def _enclosing_layers(self) -> tuple[Layer, ...]:
        return (self._enclosing, self._provisional_enclosing) if self._has_enclosing else ()

    def _enclosing_at(self, line: int) -> list[Block]:
        return [block for layer in self._enclosing_layers for block in layer.spanning(line)]

    def _enclosing_on(self, page: int) -> list[Block]:
        return [block for layer in self._enclosing_layers for block in layer.by_page.get(page, ())]

    def _starts_folded(self, block: Block) -> bool:
        if not block.starts_folded:
            return block.kind in SUMMARISED
        return bisect_left(self._causes, head(block)) == bisect_right(self._causes, tail(block))

    def _touch_folded(self, blocks: Iterable[Block]) -> None:
        for block in blocks:
            if block.kind in ENCLOSING and self.is_folded(block):
                self._touch(pages_of(head(block), tail(block)))

    def _touch(self, pages: Iterable[int]) -> None:
        for page in pages:
            self._changed.add(page)
            self._hidden.pop(page, None)

    def _hidden_in(self, layer: Layer, page: int) -> int:
        bits = layer.hidden[self._preset].page(page)
        reach = layer.reach.get(page, 0)
        if self._chosen_within(page * PAGE - reach, (page + 1) * PAGE + reach):
            for block in layer.by_page.get(page, ()):
                chosen = self._chosen_within(head(block), tail(block))
                if chosen and any(in_ranges(block.ranges, line) for line in chosen):
                    bits = bits & ~ranges_bits(block.ranges, page) | self._hidden_by(block, page)
        return bits

    def _chosen_within(self, first: int, last: int) -> list[int]:
        heads = self._chosen_heads
        return heads[bisect_left(heads, first) : bisect_right(heads, last)]

    def _hidden_by(self, block: Block, page: int) -> int:
        if self.is_folded(block):
            return ranges_bits(block.ranges, page) & ~span_bits(head(block), head(block), page)
        bits = 0
        for child in block.children:
            bits |= self._hidden_by(child, page)
        return bits


def _holds(block: Block, line: int) -> bool:
    ranges = block.ranges
    return ranges[0][0] <= line <= ranges[-1][1] and in_ranges(ranges, line)
