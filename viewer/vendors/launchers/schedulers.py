"""How Slurm, LSF, PBS, Grid Engine and systemd report the end of a job."""

import re

from viewer.blocks.helpers import detail, find, run_end, single
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message

_KILLS = (
    r"^TERM_[A-Z_]+: [Jj]ob (?:killed|exited|removed)",
    r"=>> PBS: job killed: ",
    r"job [\d.]+ (?:exceeded hard wallclock time|exceeds job hard limit)",
)
_ENDS = (
    r"^Exited with (?:exit code|signal termination)",
    r"\.(?:service|scope): Failed with result '",
)
_SLURM_KILL = r"\*\*\* (?:JOB|STEP) \S+ ON \S+ CANCELLED AT \S+ DUE TO "
_SLURM_REPORT = re.compile(f".*{_SLURM_KILL}|srun: Job step aborted")
_RULE = re.compile(r"-{60}$")
_LONGEST_SCRIPT = 200

_JOB_KILLED = Message("job killed")
_LINES_OF_SCRIPT = Message("lines of the job's script")
_JOB_SCRIPT = Message("job script")


def _read_slurm_kill(lines: Lines) -> BlockMatch:
    """Slurm gives its reason once for the job, and once for each step that was running."""
    end = run_end(lines, 1, _SLURM_REPORT)
    return BlockMatch(_JOB_KILLED, end, Fatality.FATAL, [CandidateLine(0, Rank.ERROR)])


def _read_script(lines: Lines) -> BlockMatch | None:
    """The job's script, which LSF quotes in its report. No word in it is a message."""
    rule = find(lines, 1, _RULE, _LONGEST_SCRIPT)
    if rule is None:
        return None
    sections = detail(1, rule, _LINES_OF_SCRIPT)
    return BlockMatch(_JOB_SCRIPT, rule + 1, Fatality.WARNED, sections=sections)


TOOLCHAIN = Toolchain(
    vendor="launchers",
    recognisers=(
        *(Recogniser(each, single(_JOB_KILLED, Rank.ERROR, Fatality.FATAL)) for each in _KILLS),
        *(
            Recogniser(each, single(Message("job ended"), Rank.WRAPPER, Fatality.FATAL))
            for each in _ENDS
        ),
        Recogniser(_SLURM_KILL, _read_slurm_kill),
        Recogniser(r"^# LSBATCH: User input", _read_script),
    ),
)
