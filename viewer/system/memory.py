"""Keeps the allocator and the garbage collector from slowing work on a large log."""

from collections.abc import Iterable

from viewer.model import Block

_LARGE_BLOCK_BYTES = 4 << 20


def reuse_freed_memory() -> None:
    """Stop glibc from giving each chunk's buffers back to the system, only to fault them in again.

    It keeps twice the size of the largest block that it has seen freed.
    """
    bytes(_LARGE_BLOCK_BYTES)


def hide_from_collector(blocks: Iterable[Block]) -> None:
    """Spare the garbage collector some blocks, since walking 200,000 stalls the window.

    They are immutable, so they form no cycle, and are freed as usual. Python does the same for
    tuples of numbers.
    """
    import ctypes  # only the window needs it

    untrack = ctypes.pythonapi.PyObject_GC_UnTrack
    untrack.argtypes, untrack.restype = [ctypes.py_object], None
    for block in blocks:
        untrack(block)
        if block.children:
            untrack(block.children)
            hide_from_collector(block.children)
