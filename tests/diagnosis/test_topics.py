import pytest

from viewer.bundled import read_bundled
from viewer.diagnosis.topics import FILE, topic_of


@pytest.mark.parametrize("row", read_bundled(FILE)["topics"], ids=lambda row: row["name"])
def test_each_topic_wins_its_examples(row):
    assert set(row) <= {"name", "priority", "reason", "match", "unless", "examples"}
    assert {topic_of(each).name for each in row["examples"]} == {row["name"]}


@pytest.mark.parametrize(
    "text",
    [
        "See https://stackoverflow.com/q/1 for more",
        "The event queue overflowed",
        "Using CPU affinity 0-7",
        "The finance table is empty",
        "The oldest checkpoint will be removed",
    ],
)
def test_a_word_in_another_sense_gives_no_topic(text):
    assert topic_of(text) is None
