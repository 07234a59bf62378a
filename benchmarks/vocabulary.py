"""Seeded words, names and messages for the generated logs."""

import random
import string
from itertools import accumulate

NOUNS = ["graph", "tensor", "kernel", "stream", "layer", "weight", "buffer", "node", "tactic"]
_PLAIN = """
    the of to for in with from on is at by and not using after will be all no as was
    model device memory batch step epoch loss size time file input output shape type rank
    cache config data dataset loader worker process thread queue pool block format engine
    version path value index token sample shard group module library driver runtime plugin
    loading saving running building reading writing starting creating checking waiting found
    set done ready enabled skipped selected allocated registered default total average best
    checkpoint optimizer gradient precision schedule network channel socket port host limit
    cuda torch python onnx nccl gpu cpu npu float32 int64 true false none
"""
_SYLLABLES = [a + b + c for a in "bdfgklmnprstvz" for b in "aeiou" for c in ("", "n", "r", "x")]
_INVENTED = 3000
# A blank for each kind of value, as often as it is wanted.
_BLANKS = ["{count}"] * 4 + ["{ratio}"] * 3 + ["{count} MB", "{ratio} ms", "0x{address}"]


class Vocabulary:
    """Plain and invented words, a few of them common and most of them rare."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        invented = ("".join(rng.choices(_SYLLABLES, k=rng.randint(2, 3))) for _ in range(_INVENTED))
        self._words = [*_PLAIN.split(), *NOUNS, *invented]
        self._weights = list(accumulate(1 / (rank + 10) for rank in range(len(self._words))))

    def words(self, fewest: int, most: int) -> list[str]:
        count = self._rng.randint(fewest, most)
        return self._rng.choices(self._words, cum_weights=self._weights, k=count)

    def word(self) -> str:
        return self.words(1, 1)[0]

    def name(self) -> str:
        """An identifier, in one of the usual styles."""
        words, joint = self.words(2, 3), self._rng.choice(["_", "_", ".", ""])
        return joint.join(words if joint else map(str.title, words))

    def path(self) -> str:
        return "/".join(self.words(2, 5))

    def sentence(self, fewest: int, most: int) -> str:
        return " ".join(self.words(fewest, most)).capitalize()

    def template(self) -> str:
        """A message with blanks to `fill`. Most are short, and a few are very long."""
        clauses = min(int(self._rng.paretovariate(1.7)), 25)
        joint = self._rng.choice([", ", " | ", " - ", "; ", " "])
        return joint.join(self._clause() for _ in range(clauses))

    def fill(self, template: str) -> str:
        """The template with a new value in each blank."""
        return "".join(
            text + (self._value(blank) if blank else "")
            for text, blank, _, _ in string.Formatter().parse(template)
        )

    def _clause(self) -> str:
        rng = self._rng
        blank = rng.choice(["{name}", "/{path}"] if rng.random() < 0.06 else _BLANKS)
        if rng.random() < 0.3:
            return f"{self.name()}={blank}"
        return f"{self.sentence(1, 6)}{rng.choice([': ', ' '])}{blank}"

    def _value(self, blank: str) -> str:
        match blank:
            case "count":
                return str(int(10 ** self._rng.uniform(0, 4)))
            case "ratio":
                return f"{self._rng.expovariate(0.3):.4f}"
            case "address":
                return f"7f{self._rng.getrandbits(28):07x}000"
            case "path":
                return self.path()
        return self.name()
