import random

import pytest

from viewer.records.envelopes.line_map import LineMap


@pytest.mark.parametrize("seed", range(30))
def test_a_line_of_the_file_leads_to_its_first_text_or_the_nearest(seed):
    rng, line_map, number, late = random.Random(seed), LineMap(), 1, []
    for _ in range(40):
        match rng.choice(["each", "spread", "again", "skip", "part", "joined"]):
            case "each":
                line_map.add_each(number, count := rng.randint(1, 4))
                number += count
            case "spread":
                line_map.add_from(number, rng.randint(1, 3))
                number += 1
            case "again":  # as in a notebook
                for _ in range(3):
                    line_map.add_from(number, 1)
                number += 1
            case "skip":
                number += rng.randint(1, 3)
            case "part":
                late.append(number)
                number += 1
            case "joined" if late:
                line_map.add_from(late.pop(rng.randrange(len(late))), rng.randint(1, 2))
    lines = range(1, line_map.lines + 1)
    for wanted in range(number + 3):
        distances = [abs(line_map.file_line(line) - wanted) for line in lines]
        assert line_map.text_line(wanted) == distances.index(min(distances)) + 1
