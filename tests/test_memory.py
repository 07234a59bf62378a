import gc
import weakref

from viewer.model import Block, BlockKind
from viewer.system.memory import hide_from_collector


def test_hidden_blocks_are_still_freed():
    class Label(str):
        pass

    inner = Block(BlockKind.DETAIL, ((2, 3),), Label("frames"))
    blocks = [Block(BlockKind.ERROR, ((1, 4),), children=(inner,))]
    label = weakref.ref(inner.label)
    hide_from_collector(blocks * 2)
    gc.collect()
    assert not any(map(gc.is_tracked, (blocks[0], blocks[0].children, inner)))
    assert label() == "frames"
    del blocks, inner
    assert label() is None
