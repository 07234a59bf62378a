"""A healthy log that is as varied as real ones, and costs about as much for each megabyte.

The shares follow real healthy logs joined end to end: half of the lines are under 70 bytes and one
in a hundred is over 500, a few in a hundred have escapes or are redrawn, and about one warns.
"""

import random
from collections.abc import Callable, Iterator

from clock import ASCEND_TIME, CLOCK, DATE, GLOG_TIME, ISO_TIME, MILLI, TENSORRT_TIME, Clock
from vocabulary import Vocabulary

_PASSAGES_PER_PROGRAM = 40
_KINDS_OF_WARNING = 150
# The headers of an ordinary line and of a warning, and how many programs write them.
_HEADERS = {
    ("", "Warning: "): 9,
    ("  ", "WARNING: "): 3,
    (f"{ISO_TIME} - {{word}} - INFO - ", f"{ISO_TIME} - {{word}} - WARNING - "): 2,
    (f"[{DATE} {CLOCK}.{MILLI}] [info] ", f"[{DATE} {CLOCK}.{MILLI}] [warning] "): 2,
    (f"[{TENSORRT_TIME}] [V] [TRT] ", f"[{TENSORRT_TIME}] [W] [TRT] "): 2,
    (f"I{GLOG_TIME} {{pid}} {{word}}.cc:88] ", f"W{GLOG_TIME} {{pid}} {{word}}.cc:97] "): 1,
    (
        f"[INFO] GE({{pid}},python3):{ASCEND_TIME} [{{word}}.cc:51]{{pid}} ",
        f"[WARNING] GE({{pid}},python3):{ASCEND_TIME} [{{word}}.cc:64]{{pid}} ",
    ): 0.5,
    (f"[rank0]: {ISO_TIME} INFO ", f"[rank0]: {ISO_TIME} WARNING "): 0.5,
    ("\x1b[36m({word} pid={pid})\x1b[0m ", "\x1b[33m({word} pid={pid})\x1b[0m WARNING "): 1,
}
# Healthy logs hold the words of failure too.
_ALARMING = ["error_rate", "max_errors", "failed_count", "fail_fast", "timeout", "abort_after"]


class _Program:
    """One program's output: passages of several sorts, in its own header and words."""

    def __init__(self, rng: random.Random, vocabulary: Vocabulary, warnings: list[str]) -> None:
        self._rng, self._vocabulary = rng, vocabulary
        self._warnings = rng.sample(warnings, 4)
        headers = rng.choices(list(_HEADERS), list(_HEADERS.values()))[0]
        own = {"word": vocabulary.word(), "pid": rng.randrange(1000, 99_999)}
        self._info, self._warn = (header.format(**own) for header in headers)
        self._templates = [vocabulary.template() for _ in range(12)]

    def passage(self) -> Iterator[str]:
        """Some lines of one sort, unstamped and without their ends."""
        sorts: dict[Callable[[], Iterator[str]], float] = {
            self._loop: 62,
            self._remarks: 16,
            self._settings: 4,
            self._table: 2,
            self._bars: 12,
            self._warning: 34,
            self._chinese: 1,
            self._dump: 1,
        }
        return self._rng.choices(list(sorts), list(sorts.values()))[0]()

    def _some(self, most: int) -> range:
        return range(self._rng.randint(1, most))

    def _loop(self) -> Iterator[str]:
        templates = self._rng.sample(self._templates, self._rng.randint(1, 5))
        if self._rng.random() < 0.04:
            templates.append(f"{self._rng.choice(_ALARMING)}={{count}}")
        for _ in self._some(30):
            yield from (self._info + self._vocabulary.fill(each) for each in templates)

    def _remarks(self) -> Iterator[str]:
        for _ in self._some(8):
            yield self._info + self._vocabulary.fill(self._vocabulary.template())
        yield ""

    def _setting(self) -> str:
        value = self._rng.choice(["True", "False", "None", "{count}", "{ratio}", "'{name}'"])
        name = self._rng.choice(_ALARMING) if self._rng.random() < 0.02 else "{name}"
        return self._vocabulary.fill(f"'{name}': {value}")

    def _settings(self) -> Iterator[str]:
        for _ in self._some(30):
            yield f"{'    ' * self._rng.randint(1, 3)}{self._setting()},"

    def _dump(self) -> Iterator[str]:
        yield f"{self._info}{{{', '.join(self._setting() for _ in self._some(150))}}}"

    def _table(self) -> Iterator[str]:
        columns = self._rng.randint(2, 7)
        rule = "+" + "-" * 28 + "+------------" * columns + "+"
        yield rule
        for _ in self._some(20):
            cells = (f" {self._rng.random():10.4f} |" for _ in range(columns))
            yield f"| {self._vocabulary.name():26} |{''.join(cells)}"
        yield rule

    def _bars(self) -> Iterator[str]:
        rng, label = self._rng, self._vocabulary.sentence(1, 2)
        start, end = ("\x1b[32m", "\x1b[0m\x1b[K") if rng.random() < 0.2 else ("", "")
        for _ in self._some(24):
            total = min(int(rng.paretovariate(0.9)), 4000)
            yield "".join(
                f"\r{start}{label}: {100 * done // total:3}%|{'█' * (10 * done // total):10}| "
                f"{done}/{total} [{_minutes(done)}<{_minutes(total - done)}, "
                f"{rng.uniform(0.9, 1.1):.2f}it/s]{end}"
                for done in range(1, total + 1)
            )

    def _warning(self) -> Iterator[str]:
        warning = self._vocabulary.fill(self._rng.choice(self._warnings))
        if self._rng.random() < 0.25:
            category = self._rng.choice(["UserWarning", "FutureWarning", "DeprecationWarning"])
            yield f"/opt/venv/lib/{self._vocabulary.path()}.py:214: {category}: {warning}"
            yield "  warnings.warn("
        else:
            yield self._warn + warning

    def _chinese(self) -> Iterator[str]:
        label = "".join(chr(self._rng.randrange(0x4E00, 0x6000)) for _ in range(6))
        for _ in self._some(30):
            yield self._vocabulary.fill(f"{label}: {{ratio}}")


def _minutes(seconds: int) -> str:
    return f"{seconds // 60:02}:{seconds % 60:02}"


def varied(rng: random.Random) -> Iterator[str]:
    """One program's output after another's. Each piece is a passage."""
    vocabulary, clock = Vocabulary(rng), Clock(rng)
    warnings = [f"{vocabulary.sentence(5, 20)} ({{count}})" for _ in range(_KINDS_OF_WARNING)]
    # Viewers choose a format from the first lines, and read no times if those have none.
    yield "".join(clock.stamp(f"{ISO_TIME} INFO {vocabulary.sentence(3, 9)}\n") for _ in range(20))
    while True:
        program = _Program(rng, vocabulary, warnings)
        for _ in range(_PASSAGES_PER_PROGRAM):
            yield "".join(clock.stamp(line) + "\n" for line in program.passage())
