import pytest

from viewer.model import Level
from viewer.vendors.lines import record_of


@pytest.mark.parametrize(
    "text",
    [
        "E       assert 2 == 3",
        "E   ValueError: no such layer",
        'E     File "a.py", line 1',
        "I tried again, and it failed",
        "I/O error: the disk is full",
        "W = torch.randn(3)",
        "E None of the above",
    ],
)
def test_a_letter_that_is_no_level_stays_in_the_message(text):
    assert (record_of(text).level, record_of(text).message) == (Level.NONE, text)
